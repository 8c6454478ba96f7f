// What both the installer and the hook must know of Hermes. The hook loads this, so it imports no parser.
import { join, resolve } from 'node:path';
import { readTextIfPresent } from '../system/files.ts';

/** Hermes ends a shell hook then, whatever its settings say. */
export const HERMES_MOST_SECONDS = 300;
const DEFAULT_CALLBACK_SECONDS = 30;

export function hermesFolder(): string {
  const { HERMES_HOME, LOCALAPPDATA, HOME = '' } = process.env;
  return resolve(HERMES_HOME || (LOCALAPPDATA ? join(LOCALAPPDATA, 'hermes') : join(HOME, '.hermes')));
}

/** How long Hermes waits for a hook's answer. One that comes after `plugins.hook_callback_timeout` is lost in silence. */
export function hermesPatience(): number {
  const config = readTextIfPresent(join(hermesFolder(), 'config.yaml')) ?? '';
  const setting = /^[^#\n]*\bhook_callback_timeout: *["']?(\d+(?:\.\d+)?)/m.exec(config)?.[1];
  // Zero lifts the limit.
  return Math.min(Number(setting ?? DEFAULT_CALLBACK_SECONDS) || HERMES_MOST_SECONDS, HERMES_MOST_SECONDS);
}
