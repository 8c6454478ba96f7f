// Finds a project's suites: first by following its own test commands, and then by the files that runners leave about.
import { join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { RUNNER_NAMES, type RunnerName, type SuiteDraft } from '../../config/verify-config.ts';
import { isTestPath } from '../rules/edits/test-side.ts';
import { areRivals, PYTHON_RUNNERS, RUNNER_FILES } from '../runners/files.ts';
import { loadRunner } from '../runners/index.ts';
import type { Runner } from '../runners/runner.ts';
import { projectAt } from '../scripts/on-disk.ts';
import { isWithin, type Project } from '../scripts/step.ts';
import { workspaceAround } from '../scripts/workspace.ts';
import { suitesInCi } from './in-ci.ts';
import { nodeSuiteOf } from './node-tests.ts';
import { testCommandsAt, testScriptsAt } from './own-commands.ts';
import { throughManager } from './python.ts';
import { type Line, type Split, splitTestCommand } from './test-command.ts';

export interface Survey extends Split {
  project: Project;
  split(line: Line): Split;
}

const NOT_THE_PRODUCT =
  /(^|\/)(\.[^/]+|examples?|samples?|demos?|docs?|templates?|bench(marks?)?|fuzz|fixtures?|vendor|third_party)\//;

export async function detectSuites(root: string, files: Iterable<string>): Promise<SuiteDraft[]> {
  return (await surveyProject(root, files)).suites;
}

/** With `read`, the commands that are followed are those of another version of the project. */
export async function surveyProject(root: string, files: Iterable<string>, read?: Project['read']): Promise<Survey> {
  const runners = new Map(await Promise.all(RUNNER_NAMES.map(async (name) => [name, await loadRunner(name)] as const)));
  return new Surveyor(root, { ...projectAt(root, [...files]), ...(read && { read }) }, runners).survey();
}

/** Whether a path is among examples, documents or other people's code. */
export function isAside(path: string): boolean {
  return NOT_THE_PRODUCT.test(path);
}

class Surveyor {
  readonly #root: string;
  readonly #project: Project;
  readonly #runners: ReadonlyMap<RunnerName, Runner>;
  readonly #found: Split = { suites: [], leftOut: [], scripts: [] };
  /** The folders whose package scripts have given suites. */
  readonly #scripted: string[] = [];
  #inCi: Map<string, SuiteDraft> | undefined;

  constructor(root: string, project: Project, runners: ReadonlyMap<RunnerName, Runner>) {
    this.#root = root;
    this.#project = project;
    this.#runners = runners;
  }

  survey(): Survey {
    const [project, found] = [this.#project, this.#found];
    const members = workspaceAround(project, '.').members.map(({ folder }) => folder);
    this.#followScripts('.');
    const unfollowed = this.#followCommands('.');
    for (const folder of new Set([...members, ...foldersWith(project, ['package.json'])])) this.#followScripts(folder);
    const manifests = Object.values(RUNNER_FILES).flatMap((files) => files.manifests);
    this.#detectByFiles('.');
    for (const folder of foldersWith(project, manifests)) {
      this.#followCommands(folder);
      this.#detectByFiles(folder);
    }
    this.#detectNodeTests();
    // A registry's scripts look like pytest's, and would run twice.
    const registered = found.suites.flatMap(({ runner, cwd }) => (runner === 'registry' ? [cwd] : []));
    found.suites = found.suites.filter(
      ({ runner, cwd }) => !PYTHON_RUNNERS.includes(runner) || !registered.includes(cwd),
    );
    for (const line of unfollowed) {
      if (found.suites.length === 0) this.#add(this.#split(line));
      else found.leftOut.push(line);
    }
    return { ...found, suites: named(found.suites), project, split: (line) => this.#split(line) };
  }

  #split(line: Line): Split {
    const parts = splitTestCommand(line, this.#project, [...this.#runners.values()]);
    return { ...parts, suites: parts.suites.map((suite) => throughManager(suite, this.#root, this.#project)) };
  }

  /** A workspace whose root has a test script has chosen which packages are tested. */
  #followScripts(folder: string): void {
    const { root, members } = workspaceAround(this.#project, folder);
    if (members.length > 0 && this.#scripted.includes(root.folder)) return;
    const isReached = this.#found.scripts.some((script) => script.folder === folder);
    if (isReached && this.#found.suites.some(({ cwd }) => cwd === folder)) return void this.#scripted.push(folder);
    const splits = testScriptsAt(this.#project, folder).map((line) => this.#split(line));
    const own = splits.find(({ suites }) => suites.length > 0) ?? splits[0];
    if (!own) return;
    // The runner of a folder above may collect these tests too. If it does not, bootstrap names them.
    const isCollected = ({ runner }: SuiteDraft): boolean =>
      !members.some((one) => one.folder === folder) &&
      this.#found.suites.some(
        ({ runner: outer, cwd = '.' }) => isWithin(cwd, folder) && (runner ? outer === runner : isForScripts(outer)),
      );
    this.#add({ ...own, suites: own.suites.filter((suite) => !isCollected(suite)) });
    if (own.suites.length > 0) this.#scripted.push(folder);
  }

  /** The first command that can be followed to its runners gives suites. Gives the others, which can only be offered. */
  #followCommands(folder: string): Line[] {
    const lines = testCommandsAt(this.#project, folder);
    for (const line of lines) {
      const parts = this.#split(line);
      if (!parts.suites.some(({ runner }) => runner)) continue;
      const isNew = ({ runner, cwd = '.' }: SuiteDraft): boolean => folder === '.' || !this.#isCovered(runner, cwd);
      this.#add({ ...parts, suites: parts.suites.filter(isNew) });
      return lines.filter((other) => other !== line);
    }
    return lines;
  }

  #detectByFiles(cwd: string): void {
    const has = (name: string): boolean => this.#project.read(posix.join(cwd, name)) !== undefined;
    // A package's scripts say more than a runner that happens to be installed or configured beside them.
    const isScripted = this.#scripted.some((folder) => isWithin(folder, cwd) || isWithin(cwd, folder));
    for (const [name, runner] of this.#runners) {
      const isLikely = cwd === '.' || RUNNER_FILES[name].manifests.some(has);
      if (!isLikely || (isScripted && isForScripts(name)) || this.#isCovered(name, cwd)) continue;
      const suite = (PYTHON_RUNNERS.includes(name) && this.#suiteInCi(cwd)) || runner.detect(join(this.#root, cwd));
      const folder = posix.join(cwd, suite?.cwd ?? '.');
      const placed = suite && { ...suite, ...(folder !== '.' && { cwd: folder }) };
      if (placed) this.#found.suites.push(throughManager(placed, this.#root, this.#project));
    }
  }

  /** Only where nothing else may run them. CI knows best how, if it runs them. */
  #detectNodeTests(): void {
    if (this.#found.suites.some(({ runner }) => isForScripts(runner))) return;
    const byFiles = nodeSuiteOf(this.#project, isAside);
    if (byFiles)
      this.#found.suites.push(suitesInCi(this.#project, [...this.#runners.values()], ['node']).get('.') ?? byFiles);
  }

  #suiteInCi(cwd: string): SuiteDraft | undefined {
    if (!this.#project.paths.some((path) => path.endsWith('.py') && isWithin(cwd, path))) return undefined;
    this.#inCi ??= suitesInCi(this.#project, [...this.#runners.values()], PYTHON_RUNNERS);
    return this.#inCi.get(cwd);
  }

  /** Whether a suite that has been found already runs the tests that `runner` would find in `folder`. */
  #isCovered(runner: RunnerName | undefined, folder: string): boolean {
    const reaches = (outer: string): boolean =>
      (runner && this.#runners.get(runner))?.reaches?.(join(this.#root, outer), join(this.#root, folder)) ?? true;
    return this.#found.suites.some(
      ({ runner: other, cwd = '.' }) =>
        areRivals(other, runner) && isWithin(cwd, folder) && (cwd === folder || reaches(cwd)),
    );
  }

  #add({ suites, leftOut, scripts }: Split): void {
    const addNew = <T>(list: T[], items: T[]): void => {
      for (const item of items) if (!list.some((other) => isDeepStrictEqual(item, other))) list.push(item);
    };
    addNew(this.#found.suites, suites);
    addNew(this.#found.leftOut, leftOut);
    this.#found.scripts.push(...scripts);
  }
}

/** Whether it may run the tests of a JavaScript package. A mere command, which has no runner, may run any. */
function isForScripts(runner: RunnerName | undefined): boolean {
  return !runner || RUNNER_FILES[runner].manifests.includes('package.json');
}

/** The subfolders that hold one of these files, outer before inner. */
function foldersWith({ paths }: Project, names: readonly string[]): string[] {
  const found = paths.filter((path) => names.includes(posix.basename(path)) && !isTestPath(path) && !isAside(path));
  return [...new Set(found.map((path) => posix.dirname(path)))].filter((folder) => folder !== '.').sort();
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
