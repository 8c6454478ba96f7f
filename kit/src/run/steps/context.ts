import type { Config } from '../../config/schema.ts';
import type { Produced } from '../../data/artifact.ts';
import type { Address } from '../../flow/events.ts';
import type { Outcome } from '../../flow/expression.ts';
import type { Step } from '../../flow/model.ts';
import type { Run } from '../ledger/run.ts';

/**
 * Stands in for a step, or for one item of a map. It is asked before anything runs or waits, and undefined lets the
 * step go ahead. Its output still goes through the step's gates. For an approval, a failure requests changes.
 */
export type Override = (visit: { address: Address; step: Step; input: unknown }) => Outcome<Produced> | undefined;

/** What carrying out a step needs. */
export interface Context {
  run: Run;
  config: Config;
  signal: AbortSignal;
  override?: Override | undefined;
}

const DEFAULT_TIMEOUT_SECONDS = 600;
/** A longer delay makes `setTimeout` fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function timeoutMsOf({ timeout = DEFAULT_TIMEOUT_SECONDS }: Step): number {
  return Math.min(timeout * 1000, LONGEST_TIMER_MS);
}
