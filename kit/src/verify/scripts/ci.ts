// The programs that a CI file runs, and whether each one's failure fails the run.
import { parse } from 'yaml';
import { isRecord, member } from '../../data/json.ts';
import { attempt } from '../../system/errors.ts';
import type { Project, Step } from './step.ts';
import { stepsOf } from './steps.ts';

const NEVER = /^(\$\{\{)?\s*false\s*(\}\})?$/;
const EXPRESSION = /\$\{\{.*?\}\}/g;

export function ciSteps(path: string, project: Project): Step[] {
  const file: unknown = attempt(() => parse(project.read(path) ?? '', { logLevel: 'error', merge: true }));
  const jobs = member(file, 'jobs') ?? file;
  return Object.values(isRecord(jobs) ? jobs : {}).flatMap((job) => {
    const steps = member(job, 'steps');
    const usualFolder = member(member(member(job, 'defaults'), 'run'), 'working-directory');
    return (Array.isArray(steps) ? steps : [job]).flatMap((step) => {
      const lines = [member(step, 'run') ?? member(step, 'script') ?? []].flat().join('\n');
      const folder = String(member(step, 'working-directory') ?? usualFolder ?? '.');
      // Both hosts stop a script at its first failure.
      const programs = stepsOf(`set -e\n${lines.replace(EXPRESSION, '$$VALUE')}`, folder, project);
      const isHeard = !(isUnheard(job) || isUnheard(step)) || isReadLater(step, project.read(path));
      return isHeard ? programs : programs.map((program): Step => ({ ...program, fate: 'ignored' }));
    });
  });
}

function isUnheard(part: unknown): boolean {
  const mayFail = member(part, 'continue-on-error') === true || member(part, 'allow_failure') === true;
  return mayFail || NEVER.test(String(member(part, 'if')));
}

/** A step may be let fail so that a later one can report on it, and fail in its place. */
function isReadLater(step: unknown, text = ''): boolean {
  return text.includes(`steps.${member(step, 'id')}.outcome`);
}
