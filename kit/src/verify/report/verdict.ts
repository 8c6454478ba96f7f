import { Exit, type ExitCode } from '../../system/errors.ts';
import { type Finding, isFailure } from '../rules/finding.ts';

export const VERDICTS = ['passed', 'failed', 'health', 'unchecked'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const EXIT_CODES: Record<Verdict, ExitCode> = {
  passed: Exit.done,
  failed: Exit.failed,
  health: Exit.health,
  unchecked: Exit.unchecked,
};

export function verdictOf(red: number, findings: Finding[], unchecked: number): Verdict {
  if (red > 0 || findings.some(isFailure)) return 'failed';
  if (findings.length > 0) return 'health';
  return unchecked > 0 ? 'unchecked' : 'passed';
}
