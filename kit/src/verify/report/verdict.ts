import { Exit, type ExitCode } from '../../system/errors.ts';

export const VERDICTS = ['passed', 'failed', 'health', 'unchecked'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const EXIT_CODES: Record<Verdict, ExitCode> = {
  passed: Exit.done,
  failed: Exit.failed,
  health: Exit.health,
  unchecked: Exit.unchecked,
};
