// How a Python project's lockfile says that its tests must be started.
import { posix } from 'node:path';
import type { RunnerName, SuiteDraft } from '../../config/verify-config.ts';
import { findPrograms } from '../../system/programs.ts';
import { PYTHON_RUNNERS } from '../runners/files.ts';
import { virtualenvOf } from '../runners/python/environment.ts';
import { foldersUp, type Project } from '../scripts/step.ts';

/** These keep a project's environment outside its folder. */
const MANAGERS = { 'poetry.lock': 'poetry', 'Pipfile.lock': 'pipenv' };
const USUAL_COMMANDS: Partial<Record<RunnerName, string>> = {
  pytest: 'pytest',
  unittest: 'python3 -m unittest',
  django: 'python3 manage.py test',
};

/** Where a Python suite's environment can only be found through the tool that made it, the suite starts through that tool. */
export function throughManager(suite: SuiteDraft, root: string, project: Project): SuiteDraft {
  const { runner = 'command', cwd = '.' } = suite;
  const command = suite.command ?? USUAL_COMMANDS[runner] ?? '';
  const isUnmanaged = PYTHON_RUNNERS.includes(runner) && /^(python3|pytest)\b/.test(command);
  if (!isUnmanaged || virtualenvOf(root, { cwd })) return suite;
  const [, manager] =
    Object.entries(MANAGERS).find(
      ([lockfile, program]) =>
        foldersUp(cwd).some((folder) => project.paths.includes(posix.join(folder, lockfile))) &&
        findPrograms(program, root).length > 0,
    ) ?? [];
  return manager ? { ...suite, command: `${manager} run ${command.replace(/^python3/, 'python')}` } : suite;
}
