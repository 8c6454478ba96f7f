import { policyInForce, readHeldPolicy, readPolicyFile } from './policy.ts';
import { type Config, parseConfig } from './schema.ts';

/** The config that applies now, which during an agent's turn is the one that the turn found. Defaults if none. */
export function loadConfig(root: string): Config {
  return parseConfig(policyInForce(root) ?? '{}');
}

/** As the last prompt found it, whoever asks. */
export function heldConfig(root: string): Config {
  return parseConfig(readHeldPolicy(root)?.text ?? readPolicyFile(root) ?? '{}');
}
