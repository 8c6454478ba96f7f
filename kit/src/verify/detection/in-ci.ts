// What a project's CI says of tests that have no command of their own. Pure.
import type { RunnerName, SuiteDraft } from '../../config/verify-config.ts';
import type { Runner } from '../runners/runner.ts';
import { ciSteps } from '../scripts/ci.ts';
import { isCiFile } from '../scripts/ci-files.ts';
import { programOf } from '../scripts/programs.ts';
import type { Project } from '../scripts/step.ts';
import { invocationOf } from './test-command.ts';

/** These may run the tests in some other way, which sopkit cannot read. */
const UNFOLLOWED = /^(nox|tox|hatch|inv(oke)?|gulp|docker(-compose)?)$/;

/** For each folder where CI runs one of the `wanted` runners in just one way, that way. Several are shards or special cases. */
export function suitesInCi(
  project: Project,
  runners: readonly Runner[],
  wanted: readonly (RunnerName | undefined)[],
): Map<string, SuiteDraft> {
  const ways = new Map<string, Map<string, SuiteDraft | undefined>>();
  for (const step of project.paths.filter(isCiFile).flatMap((path) => ciSteps(path, project))) {
    // CI sets its tools up in a way of its own, so only the runner's arguments carry over.
    const invocation = { ...invocationOf(step, project), launcher: [] };
    const suite = runners.map((runner) => runner.recognise({ ...invocation, isComputed: false })).find(Boolean);
    if (!wanted.includes(suite?.runner) && !UNFOLLOWED.test(programOf(step))) continue;
    const isLiteral = !!suite && !/[$`]/.test(JSON.stringify(suite)) && invocation.words.length === step.words.length;
    const known = ways.get(step.folder) ?? new Map();
    ways.set(step.folder, known.set(isLiteral ? JSON.stringify(suite) : '', isLiteral ? suite : undefined));
  }
  return new Map(
    [...ways].flatMap(([folder, known]) => {
      const [suite] = known.values();
      return suite && known.size === 1 ? [[folder, suite] as const] : [];
    }),
  );
}
