// Finds a project's suites: first by following its own test commands, and then by the files that runners leave about.
import { join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { RUNNER_NAMES, type RunnerName, type SuiteDraft } from '../../config/verify-config.ts';
import { isTestPath } from '../rules/edits/test-side.ts';
import { PYTHON_RUNNERS, RUNNER_FILES } from '../runners/files.ts';
import { loadRunner } from '../runners/index.ts';
import type { Runner } from '../runners/runner.ts';
import { projectAt } from '../scripts/on-disk.ts';
import { isWithin, type Project, scriptsIn } from '../scripts/step.ts';
import { MAKEFILES } from '../scripts/steps.ts';
import { JUSTFILES } from '../scripts/tox-and-just.ts';
import { packageManagerAt, workspaceAround } from '../scripts/workspace.ts';
import { type Line, type Split, splitTestCommand } from './test-command.ts';

export interface Survey extends Split {
  project: Project;
  split(line: Line): Split;
}

const NOT_THE_PRODUCT =
  /(^|\/)(\.[^/]+|examples?|samples?|demos?|docs?|templates?|bench(marks?)?|fuzz|fixtures?|vendor|third_party)\//;
/** In the order in which one stands in for a missing `test` script. */
const TEST_SCRIPTS = ['test', 'tests', 'test:unit', 'test:ci', 'test:run', 'unit'];
/** The first that can be followed to its runners gives suites. Any other is offered, unless those run the same. */
const OWN_COMMANDS = [
  { command: 'make test', files: MAKEFILES, sign: /^test\s*:(?!=)/m },
  { command: 'just test', files: JUSTFILES, sign: /^@?test( [^:\n]*)?:(?!=)/m },
  {
    command: 'tox',
    files: ['tox.ini', 'tox.toml', 'pyproject.toml'],
    sign: /^\[(testenv|(tool\.tox\.)?env_run_base|tool\.tox)\]/m,
  },
  { command: 'nox', files: ['noxfile.py'], sign: /test/ },
  { command: 'composer test', files: ['composer.json'], sign: /"test"\s*:\s*(\[|"(?![\w/@ ]*phpunit"))/ },
  { command: 'bin/rails test', files: ['test/test_helper.rb'], sign: /rails\/test_help/ },
  { command: 'bundle exec rake test', files: ['Rakefile'], sign: /TestTask/ },
];

export async function detectSuites(root: string, files: Iterable<string>): Promise<SuiteDraft[]> {
  return (await surveyProject(root, files)).suites;
}

export async function surveyProject(root: string, files: Iterable<string>): Promise<Survey> {
  const project = projectAt(root, [...files]);
  const runners = new Map(await Promise.all(RUNNER_NAMES.map(async (name) => [name, await loadRunner(name)] as const)));
  const split = (line: Line): Split => splitTestCommand(line, project, [...runners.values()]);
  const survey: Survey = { project, split, suites: [], leftOut: [], scripts: [] };
  const commanded = followPackageScripts(survey);
  const own = OWN_COMMANDS.filter(({ files, sign }) => files.some((name) => sign.test(project.read(name) ?? ''))).map(
    ({ command }) => ({ line: { command, cwd: '.' }, parts: split({ command, cwd: '.' }) }),
  );
  const followed = own.find(({ parts }) => !isOpaque(parts));
  if (followed) add(survey, followed.parts);
  for (const [name, runner] of runners) detectByFiles(survey, root, [name, runner], commanded);

  // A registry's scripts look like pytest's, and would run twice.
  const registered = survey.suites.flatMap(({ runner, cwd }) => (runner === 'registry' ? [cwd] : []));
  survey.suites = survey.suites.filter(
    ({ runner, cwd }) => !PYTHON_RUNNERS.includes(runner) || !registered.includes(cwd),
  );
  for (const { line, parts } of own.filter((each) => each !== followed)) {
    if (survey.suites.length === 0) add(survey, parts);
    else survey.leftOut.push(line);
  }
  return { ...survey, suites: named(survey.suites) };
}

/** Whether a path is among examples, documents or other people's code. */
export function isAside(path: string): boolean {
  return NOT_THE_PRODUCT.test(path);
}

/** The line that a person would type to run one of a package's scripts. */
export function scriptLine(project: Project, cwd: string, name: string): Line {
  const manager = packageManagerAt(project, cwd);
  // `bun test` is Bun's own runner.
  return { command: `${manager} ${name === 'test' && manager !== 'bun' ? '' : 'run '}${name}`, cwd };
}

/** Gives the folders that have a test command. A workspace whose root has one has chosen which packages are tested. */
function followPackageScripts(survey: Survey): string[] {
  const { project } = survey;
  const members = workspaceAround(project, '.').members.map(({ folder }) => folder);
  const commanded: string[] = [];
  for (const folder of new Set(['.', ...members, ...foldersWith(project, ['package.json'])])) {
    const workspace = workspaceAround(project, folder);
    const isChosenFor = workspace.members.length > 0 && commanded.includes(workspace.root.folder);
    const own = isChosenFor ? undefined : testCommandOf(survey, folder);
    if (!own) continue;
    // The runner of a folder above may collect these tests too. If it does not, bootstrap names them.
    const isCovered = ({ runner }: SuiteDraft): boolean =>
      !members.includes(folder) &&
      survey.suites.some((outer) => isAbove(outer, folder) && (!runner || outer.runner === runner));
    add(survey, { ...own, suites: own.suites.filter((suite) => !isCovered(suite)) });
    if (own.suites.length > 0) commanded.push(folder);
  }
  return commanded;
}

function testCommandOf({ project, split }: Survey, folder: string): Split | undefined {
  const scripts = scriptsIn(project.read(posix.join(folder, 'package.json')));
  const lines = TEST_SCRIPTS.filter((name) => name in scripts).map((name) => scriptLine(project, folder, name));
  const hasNx = project.read(posix.join(folder, 'nx.json')) !== undefined;
  const splits = [...lines, ...(hasNx ? [{ command: 'npx nx run-many -t test', cwd: folder }] : [])].map(split);
  return splits.find(({ suites }) => suites.length > 0) ?? splits[0];
}

function detectByFiles(
  { project, suites }: Survey,
  root: string,
  [name, runner]: [RunnerName, Runner],
  commanded: string[],
): void {
  const { manifests } = RUNNER_FILES[name];
  // A package's scripts say more than a runner that happens to be installed or configured beside them.
  const scripted = manifests.includes('package.json') ? commanded : [];
  for (const cwd of ['.', ...foldersWith(project, manifests)]) {
    // Python's runners find the same tests, so a project that names one is not also given another.
    const covers = ({ runner: other, cwd: outer = '.' }: SuiteDraft): boolean =>
      (other === name || (PYTHON_RUNNERS.includes(other) && PYTHON_RUNNERS.includes(name))) &&
      isWithin(outer, cwd) &&
      (outer === cwd || (runner.reaches?.(join(root, outer), join(root, cwd)) ?? true));
    const isScripted = scripted.some((folder) => isWithin(folder, cwd) || isWithin(cwd, folder));
    const suite = isScripted || suites.some(covers) ? undefined : runner.detect(join(root, cwd));
    const folder = posix.join(cwd, suite?.cwd ?? '.');
    if (suite) suites.push({ ...suite, ...(folder !== '.' && { cwd: folder }) });
  }
}

/** The subfolders that hold one of these files, outer before inner. */
function foldersWith({ paths }: Project, names: readonly string[]): string[] {
  const found = paths.filter((path) => names.includes(posix.basename(path)) && !isTestPath(path) && !isAside(path));
  return [...new Set(found.map((path) => posix.dirname(path)))].filter((folder) => folder !== '.').sort();
}

function isAbove({ cwd = '.' }: SuiteDraft, folder: string): boolean {
  return isWithin(cwd, folder);
}

function isOpaque({ suites }: Split): boolean {
  return suites.length > 0 && suites.every(({ runner }) => !runner);
}

function add(survey: Survey, { suites, leftOut, scripts }: Split): void {
  const addNew = <T>(list: T[], items: T[]): void => {
    for (const item of items) if (!list.some((other) => isDeepStrictEqual(item, other))) list.push(item);
  };
  addNew(survey.suites, suites);
  addNew(survey.leftOut, leftOut);
  survey.scripts.push(...scripts);
}

/** Two suites of one runner in one folder are told apart by their arguments. */
function named(suites: SuiteDraft[]): SuiteDraft[] {
  return suites.map((suite) => {
    const { runner, cwd, args = [] } = suite;
    const hasTwin = suites.some((other) => other !== suite && other.runner === runner && other.cwd === cwd);
    if (!runner || !hasTwin || args.length === 0) return suite;
    return { name: [runner, ...args, ...(cwd ? ['in', cwd] : [])].join(' '), ...suite };
  });
}
