import { distFile } from '../../../../system/kit.ts';
import { PLANTED_VARIABLE } from './protocol.ts';
import type { Switchboard } from './switchboard.ts';

/** More than any test needs. Its rounds end by passing. */
export const ENDLESS_RETRIES = 1e9;

/** Undefined in any run but one with planted bugs, which alone loads their code. */
export function findSwitchboard(): Switchboard | undefined {
  const folder = process.env[PLANTED_VARIABLE];
  if (!folder) return undefined;
  const file = distFile('switchboard.cjs');
  return process.getBuiltinModule('node:module').createRequire(file)(file).openSwitchboard(folder);
}
