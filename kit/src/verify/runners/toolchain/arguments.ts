// Turns the words that start a runner into a suite.
import { basename } from 'node:path';
import type { RunnerName, SuiteDraft } from '../../../config/verify-config.ts';

/** `node_modules/.bin/jest` and `jest.js` are both `jest`. */
export function programName(word: string): string {
  return basename(word).replace(/\.([cm]?js|cmd|exe)$/, '');
}

/** Leaves out the flags that match: those in `valued` with their values, whether after `=` or a space. */
export function withoutFlags(args: readonly string[], bare: RegExp, valued: RegExp): string[] {
  const kept: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    const [flag = ''] = arg.split('=');
    if (valued.test(flag)) index += arg === flag ? 1 : 0;
    else if (!bare.test(flag)) kept.push(arg);
  }
  return kept;
}

export function draftOf(runner: RunnerName, args: string[], command?: string): SuiteDraft {
  return { runner, ...(command && { command }), ...(args.length > 0 && { args }) };
}
