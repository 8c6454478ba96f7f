import { closeSync, copyFileSync, existsSync, mkdtempSync, openSync, readSync, writeFileSync } from 'node:fs';
import { delimiter, join, posix, resolve } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { readTextIfPresent } from '../../../system/files.ts';
import { distFile } from '../../../system/kit.ts';
import type { ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Change, RunEnd, Selection, SuiteContext, SuiteRun } from '../runner.ts';
import { freshBytecode } from '../toolchain/bytecode.ts';
import { crashed, folderOf, isOnPath, launch, wasNotFound } from '../toolchain/launch.ts';
import { LineReader } from '../toolchain/output.ts';
import { anyMentions } from '../toolchain/packages.ts';
import { fileOfUnit } from '../toolchain/units.ts';
import { PytestEvents } from './events.ts';

export const INSTALL_PYTEST =
  'pytest is not installed. Install it in the project\'s environment, or set the suite\'s "command".';
export const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const PYTHON = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
const POLL_MS = 250;
const LONGEST_EVENT = 2 ** 22;
/** pytest's statuses for all passed, some failed, and none collected. */
const ORDERLY = [0, 1, 5];

/** How to start pytest: as configured, in the project's virtualenv, or from the PATH. */
export function pytestCommand(root: string, suite: SuiteConfig): string {
  if (suite.command) return suite.command;
  const environment = virtualenvOf(root, suite);
  if (environment) return shellLine('', [join(environment, PYTHON), '-m', 'pytest']);
  return isOnPath('pytest', suite) ? 'pytest' : 'python3 -m pytest';
}

/** The project's own interpreter, as far as it shows without starting anything. */
export function pythonFor(root: string, cwd: string): string {
  const environment = virtualenvOf(root, { cwd });
  return environment ? join(environment, PYTHON) : process.platform === 'win32' ? 'python' : 'python3';
}

function virtualenvOf(root: string, { cwd }: Pick<SuiteConfig, 'cwd'>): string | undefined {
  const candidates = [cwd, '.'].flatMap((folder) => ['.venv', 'venv'].map((name) => resolve(root, folder, name)));
  return candidates.find((folder) => existsSync(join(folder, PYTHON)));
}

/** Python can import or read anything at run time, so only a change to test files that nothing else names is narrow. */
export function select({ root, files, earlier }: SuiteContext, changes: readonly Change[]): Selection {
  const units = new Map<string, string>();
  for (const { path, kind } of changes) {
    if (!TEST_FILE.test(path) || (kind !== 'added' && !earlier?.units[path]))
      return { all: `any test may use ${path}` };
    const module = posix.parse(path).name;
    const others = files.filter((file) => file.endsWith('.py') && file !== path);
    const isShared =
      others.some((file) => posix.parse(file).name === module) ||
      anyMentions(root, others, new RegExp(`(?<!def )\\b${module.replace(/\W/g, '.')}\\b`));
    if (isShared) return { all: `other files may use ${path}` };
    units.set(path, `was ${kind}`);
  }
  return { units };
}

export async function runPytest(context: SuiteContext, units: readonly string[] | 'all'): Promise<SuiteRun> {
  const folder = mkdtempSync(join(context.tempFolder, 'pytest-'));
  const env = prepare(context, folder, units);
  const command = shellLine(pytestCommand(context.liveRoot ?? context.root, context.suite), [
    ...['-p', 'sopkit_pytest', ...context.suite.args],
    ...['-o', `cache_dir=${join(folder, 'cache')}`, '--continue-on-collection-errors', '--maxfail=0', '--color=no'],
  ]);
  const events = new PytestEvents(context);
  const stopFollowing = follow(join(folder, 'events'), events, context);
  const result = await launch(context, { command, env }).finally(stopFollowing);
  const end = endOf(context, result, events);
  return {
    end,
    units: end.kind === 'unavailable' ? {} : events.finished,
    ...(context.liveRoot
      ? { readLiveSource: events.readLiveSource }
      : end.kind === 'finished' && { lines: events.lines }),
  };
}

/** Fills `folder` with the plugin and its instructions, and gives the environment that finds them. */
function prepare(
  context: SuiteContext,
  folder: string,
  units: readonly string[] | 'all',
): Record<string, string | undefined> {
  const { root, liveRoot, suite, cacheFolder } = context;
  copyFileSync(distFile('sopkit_pytest.py'), join(folder, 'sopkit_pytest.py'));
  copyFileSync(distFile('sopkit_trace.py'), join(folder, 'sitecustomize.py'));
  writeFileSync(join(folder, 'events'), '');
  // An error in a folder's conftest.py is a unit too, and takes the whole suite to see again.
  const files = units === 'all' ? [] : units.map(fileOfUnit);
  const isPartial = units !== 'all' && files.every((file) => posix.extname(file));
  if (isPartial) writeFileSync(join(folder, 'wanted'), JSON.stringify(files.map((file) => join(root, file))));
  const environment = liveRoot && virtualenvOf(liveRoot, suite);
  return {
    ...freshBytecode(context),
    // With the suite's own folder, as `python -m pytest` has it.
    PYTHONPATH: [folder, suite.env.PYTHONPATH ?? process.env.PYTHONPATH, folderOf(context)]
      .filter(Boolean)
      .join(delimiter),
    PYTHONDONTWRITEBYTECODE: undefined,
    HYPOTHESIS_STORAGE_DIRECTORY: join(cacheFolder, 'hypothesis'),
    SOPKIT_ROOT: root,
    SOPKIT_LIVE_ROOT: liveRoot,
    SOPKIT_EVENTS: join(folder, 'events'),
    SOPKIT_WANTED: isPartial ? join(folder, 'wanted') : undefined,
    // Left alone, uv and Poetry would install the scratch copy, or make a new environment for it.
    ...(liveRoot && { UV_NO_SYNC: '1' }),
    ...(environment && { VIRTUAL_ENV: environment, UV_PROJECT_ENVIRONMENT: environment }),
  };
}

/** Reads the file as it grows. The function that it returns reads the rest and stops. */
function follow(file: string, events: PytestEvents, context: SuiteContext): () => void {
  const descriptor = openSync(file, 'r');
  const reader = new LineReader((line) => events.add(line), LONGEST_EVENT);
  const buffer = Buffer.alloc(65_536);
  const catchUp = (): void => {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      reader.write(buffer.subarray(0, size));
    }
    const done = Object.keys(events.finished).length;
    context.progress(done, done + events.unfinished.length);
  };
  const timer = setInterval(catchUp, POLL_MS);
  return () => {
    clearInterval(timer);
    catchUp();
    closeSync(descriptor);
  };
}

function endOf(context: SuiteContext, result: ProgramResult, events: PytestEvents): RunEnd {
  const { status, running, unfinished } = events;
  if (result.kind === 'timed-out') return { kind: 'timed-out', running, ...(unfinished.length > 0 && { unfinished }) };
  if (
    status === undefined &&
    (wasNotFound(result) || /No module named pytest$|pytest: command not found/m.test(result.tail))
  ) {
    return { kind: 'unavailable', message: INSTALL_PYTEST };
  }
  const errors = Object.values(events.finished).map(({ error }) => error?.message ?? '');
  const missing = missingDependency(context, status === undefined ? result.tail : errors.join('\n'));
  if (missing)
    return { kind: 'unavailable', message: `${missing} is not installed. Install the project's dependencies.` };
  if (status !== undefined && ORDERLY.includes(status) && unfinished.length === 0) return { kind: 'finished' };
  const [last] = running;
  return crashed('pytest', result, last ? `during ${last.test} in ${last.unit}` : 'before its tests finished');
}

/** A module that the project declares and does not hold. Once the suite has run here, losing one is a failure. */
function missingDependency({ root, files, earlier }: SuiteContext, output: string): string | undefined {
  const module = /No module named '(\w+)'/.exec(output)?.[1];
  const hasRun = Object.values(earlier?.units ?? {}).some(({ tests }) => tests.length > 0);
  if (!module || hasRun || files.some((file) => file.replace(/\.py$/, '').split('/').includes(module)))
    return undefined;
  const manifests = files.filter((file) => /(pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|Pipfile)$/.test(file));
  const declared = manifests.map((file) => readTextIfPresent(join(root, file))).join('\n');
  return declared.toLowerCase().replaceAll('-', '_').includes(module.toLowerCase()) ? module : undefined;
}
