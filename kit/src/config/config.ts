import * as z from 'zod/mini';
import { UserError } from '../system/errors.ts';
import { findJsonFault } from '../system/json-fault.ts';
import { checkShape, describeProblem } from '../system/shape.ts';
import { flowConfigShape } from './flow-config.ts';
import { CONFIG_FILE } from './paths.ts';
import { policyInForce, readHeldPolicy, readPolicyFile } from './policy.ts';
import { verifyConfigSchema } from './verify-config.ts';

export const configSchema = z.strictObject({
  $schema: z.optional(z.string()),
  verify: z.prefault(verifyConfigSchema, {}),
  ...flowConfigShape,
});

export type Config = z.output<typeof configSchema>;

/** The config that applies now, which during an agent's turn is the one that the turn found. Defaults if none. */
export function loadConfig(root: string): Config {
  return parseConfig(policyInForce(root) ?? '{}');
}

/** As the last prompt found it, whoever asks. */
export function heldConfig(root: string): Config {
  return parseConfig(readHeldPolicy(root)?.text ?? readPolicyFile(root) ?? '{}');
}

export function parseConfig(text: string): Config {
  const shaped = checkShape(configSchema, parseJson(text.replace(/^\uFEFF/, '')));
  if (shaped.ok) return shaped.value;
  throw new UserError(shaped.problems.map((problem) => `${CONFIG_FILE}: ${describeProblem(problem)}`).join('\n'));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim() ? text : '{}');
  } catch (error) {
    const { line, reason } = findJsonFault(text, error);
    throw new UserError(`${CONFIG_FILE}:${line}: not valid JSON: ${reason}.`);
  }
}
