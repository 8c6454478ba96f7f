// Which Python a suite runs in, and what else about it changes no file of the tree.
import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { shortHash } from '../../../system/hash.ts';
import { runProgram } from '../../../system/process.ts';
import { findPrograms } from '../../../system/programs.ts';
import { shellLine } from '../../../system/shell.ts';
import { foldersUp } from '../../scripts/step.ts';
import type { Invocation, Support } from '../runner.ts';
import { type Input, type Memory, stampOf } from '../selection/memory.ts';
import { fromRanges } from '../selection/ranges.ts';
import { isOnPath, succeeded } from '../toolchain/launch.ts';

const IS_WINDOWS = process.platform === 'win32';
const IN_VIRTUALENV = IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python';
const PROJECT_MANAGER = /^(uv|poetry|pipenv|pdm|hatch)$/;
const VARIABLES = ['PYTHONPATH', 'PYTHONWARNINGS', 'PYTEST_ADDOPTS', 'DJANGO_SETTINGS_MODULE', 'TZ'];
/** What pytest, or a tool that starts it, may read before any of the project's code runs. */
const START_UP_FILES = [
  'pyproject.toml',
  'setup.cfg',
  'tox.ini',
  'pytest.ini',
  '.pytest.ini',
  'pytest.toml',
  '.pytest.toml',
  'uv.lock',
  '.python-version',
];
const INSPECTION_MS = 20_000;

/** A member of a workspace uses the one at the workspace's root. */
export function virtualenvOf(root: string, { cwd }: Pick<SuiteConfig, 'cwd'>): string | undefined {
  const candidates = foldersUp(cwd).flatMap((folder) => ['.venv', 'venv'].map((name) => resolve(root, folder, name)));
  return candidates.find((folder) => existsSync(join(folder, IN_VIRTUALENV)));
}

/** The project's own interpreter, as far as it shows without starting anything. */
export function pythonFor(root: string, cwd: string): string {
  const environment = virtualenvOf(root, { cwd });
  if (environment) return join(environment, IN_VIRTUALENV);
  return IS_WINDOWS ? 'python' : 'python3';
}

/** The same, as a word of a shell line. */
export function pythonOf(root: string, { cwd }: SuiteConfig): string {
  return shellLine('', [pythonFor(root, cwd)]);
}

/** A command that starts with plain `python3` means the project's Python. */
export function inProjectPython(command: string, root: string, suite: SuiteConfig): string {
  return command.replace(/^python3(?= )/, () => pythonOf(root, suite));
}

/** The suite's `command`, where the project's own goes through a tool that chooses the environment. */
export function managedCommand({ launcher }: Invocation, words: string[]): string | undefined {
  const start = launcher.findIndex((word) => PROJECT_MANAGER.test(word));
  if (start < 0) return undefined;
  const end = launcher.findIndex((word) => /^(coverage|\S*python[\d.]*)$/.test(word));
  return shellLine('', [...launcher.slice(start, end < 0 ? undefined : end), ...words]);
}

/** `command` must succeed if the runner is installed. */
export async function inspectPython(
  root: string,
  suite: SuiteConfig,
  command: string,
  missing: string,
): Promise<Support> {
  const env = { ...suite.env, PYTHONDONTWRITEBYTECODE: '1' };
  const result = await runProgram({ command, cwd: resolve(root, suite.cwd), env, timeoutMs: INSPECTION_MS });
  const lack = !succeeded(result) && { missing: missingManager(suite) ?? missing };
  return { tests: true, coverage: true, selection: 'by function run', ...lack };
}

/** Without it, there is no telling whether the runner is installed. */
export function missingManager(suite: SuiteConfig): string | undefined {
  const [program = ''] = suite.command?.split(' ') ?? [];
  return PROJECT_MANAGER.test(program) && !isOnPath(program, suite)
    ? `${program} is not installed. Install it, or set the suite's "command".`
    : undefined;
}

/** Differs when a runner that started now would differ from one that is waiting. */
export function startUpStampOf(root: string, suite: SuiteConfig, memory: Memory): unknown {
  // pytest looks for its config above each path that it is given.
  const given = suite.args.map((arg) => posix.join(suite.cwd, arg.replace(/^--[\w-]+=/, '')));
  const folders = new Set([suite.cwd, ...given].flatMap(foldersUp));
  const configs = [...given, ...[...folders].flatMap((folder) => START_UP_FILES.map((name) => `${folder}/${name}`))];
  const used = fromRanges(memory.suite.inputs).flatMap((number) => memory.inputs[number] ?? []);
  const inputs = [
    ...configs.map((path): Input => `data:${path}`),
    ...used.filter((input) => !input.startsWith('code:')),
  ];
  return [suite, surroundingsOf(root, suite), inputs.map((input) => stampOf(root, input))];
}

/** Each key completes "… changed". The probe itself watches the installed packages. */
export function surroundingsOf(root: string, suite: SuiteConfig): Record<string, string> {
  const digest = (value: unknown): string => shortHash(JSON.stringify(value));
  const settings = foldersUp(suite.cwd).map((folder) => stampOf(root, `data:${folder}/.env`));
  return {
    'the Python in use': digest(
      virtualenvOf(root, suite) ?? ['python3', 'pytest'].map((name) => findPrograms(name, root)[0]),
    ),
    'the environment': digest([VARIABLES.map((name) => process.env[name]), settings]),
  };
}
