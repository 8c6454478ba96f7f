import { Exit, type ExitCode } from '../system/errors.ts';

/** To look at runs succeeds, whatever their state, unless one was tampered with. */
export function exitCodeFor(runs: { tampered: string[] }[]): ExitCode {
  return runs.some(({ tampered }) => tampered.length > 0) ? Exit.failed : Exit.done;
}
