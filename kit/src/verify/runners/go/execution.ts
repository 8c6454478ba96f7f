import { existsSync, mkdtempSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import type { ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Change, Execution, RunEnd, Selection, SuiteContext, SuiteRun, UnitResult } from '../runner.ts';
import { crashed, launch, wasNotFound } from '../toolchain/launch.ts';
import { codeLinesIn, LineTally, readLines } from '../toolchain/line-tally.ts';
import { LineReader, tellingEnd } from '../toolchain/output.ts';
import { GoEvents } from './events.ts';
import { type GoPackage, goCommand, listPackages, select, splitArgs } from './packages.ts';
import { buildsProgram, withCounters, writeProfile } from './programs.ts';

export const INSTALL_GO = 'Go is not installed, or is not on the PATH. Get it from https://go.dev/dl/.';
const CANNOT_DOWNLOAD =
  /^.*(dial tcp|module lookup disabled|reading https?:|Get "https?:|toolchain not available|requires go >=).*/m;
const TEXT_OR_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g;

export class GoExecution implements Execution {
  readonly #context: SuiteContext;
  #listing: ReturnType<typeof listPackages> | undefined;

  constructor(context: SuiteContext) {
    this.#context = context;
  }

  async select(changes: readonly Change[]): Promise<Selection> {
    const packages = await this.#list();
    return Array.isArray(packages) ? select(this.#context, packages, changes) : { all: 'go list failed' };
  }

  async run(units: readonly string[] | 'all'): Promise<SuiteRun> {
    const context = this.#context;
    const packages = await this.#list();
    if (!Array.isArray(packages)) return { end: listingEnd(packages), units: {} };
    const chosen = packages.filter(({ isTested, folder }) => isTested && (units === 'all' || units.includes(folder)));
    if (chosen.length === 0) return { end: { kind: 'finished' }, units: {}, lines: {} };

    const isCounting = !context.liveRoot && chosen.some((each) => buildsProgram(context, each, packages));
    let { end, results, profiles } = await this.#test(chosen, isCounting);
    // A program with counters can behave otherwise, as when it warns that it has nowhere to write them.
    const doubtful = chosen.filter(({ folder }) => !hasPassed(results[folder]));
    if (isCounting && doubtful.length > 0 && end.kind !== 'timed-out') {
      const plain = await this.#test(doubtful, false);
      const passed = Object.entries(results).filter(([, result]) => hasPassed(result));
      [end, results, profiles] = [
        plain.end,
        { ...Object.fromEntries(passed), ...plain.results },
        [...profiles, ...plain.profiles],
      ];
    }
    return {
      end,
      units: end.kind === 'unavailable' ? {} : results,
      ...(end.kind === 'finished' && profiles.length > 0 && { lines: await readProfiles(context, profiles, packages) }),
      ...(context.liveRoot && { readLiveSource: namesLiveTree(context) }),
    };
  }

  close(): void {}

  /** `isCounting` also measures the programs that the tests build. */
  async #test(
    chosen: GoPackage[],
    isCounting: boolean,
  ): Promise<{ end: RunEnd; results: SuiteRun['units']; profiles: string[] }> {
    const context = this.#context;
    const folder = mkdtempSync(join(context.tempFolder, 'go-'));
    const [profile, ofPrograms] = [join(folder, 'cover.out'), join(folder, 'programs.out')];
    const coverage = context.liveRoot ? [] : ['-coverpkg=./...', `-coverprofile=${profile}`];
    const counters = isCounting ? await withCounters(context, folder) : undefined;
    // The result cache does not see what a test reads through another process.
    const flags = ['-json', '-count=1', ...coverage, ...(counters?.flags ?? []), ...splitArgs(context.suite).flags];
    const command = shellLine(goCommand(context.suite), [
      'test',
      ...chosen.map(({ importPath }) => importPath),
      ...flags,
    ]);
    const events = new GoEvents(context, chosen);
    const add = (line: string): void => events.add(line);
    const readers = { stdout: new LineReader(add), stderr: new LineReader(add) };
    const result = await launch(context, {
      command,
      env: counters?.env,
      onOutput: (chunk, stream) => readers[stream].write(chunk),
    });

    const end = endOf(result, events, chosen);
    if (counters && end.kind === 'finished') await writeProfile(context, folder, ofPrograms);
    return { end, results: events.units, profiles: [profile, ofPrograms].filter((file) => existsSync(file)) };
  }

  #list(): ReturnType<typeof listPackages> {
    this.#listing ??= listPackages(this.#context);
    return this.#listing;
  }
}

function hasPassed(result: UnitResult | undefined): boolean {
  return !!result && !result.error && result.tests.every(({ status }) => status !== 'failed');
}

function listingEnd(result: ProgramResult): RunEnd {
  if (result.kind === 'timed-out') return { kind: 'timed-out', running: [] };
  if (wasNotFound(result)) return { kind: 'unavailable', message: INSTALL_GO };
  return missingModules(result.tail) ?? crashed('go list', result, 'and gave no packages');
}

function endOf(result: ProgramResult, { units, running }: GoEvents, chosen: GoPackage[]): RunEnd {
  const unfinished = chosen.map(({ folder }) => folder).filter((unit) => !units[unit]);
  if (result.kind === 'timed-out') return { kind: 'timed-out', running, unfinished };
  if (unfinished.length > 0)
    return missingModules(result.tail) ?? crashed('go test', result, 'before its tests finished');
  const builds = Object.values(units).flatMap(({ tests, error }) => (tests.length === 0 && error ? error.message : []));
  return missingModules(builds.filter((text) => /^\S+\.go:\d+:\d+: /.test(text)).join('\n')) ?? { kind: 'finished' };
}

function missingModules(output: string): RunEnd | undefined {
  const line = CANNOT_DOWNLOAD.exec(output)?.[0];
  if (!line) return undefined;
  return {
    kind: 'unavailable',
    message: `Go could not get what the module needs. Run \`go mod download\`. ${tellingEnd(line)}`,
  };
}

/** Each row of a profile is `import/path/file.go:line.column,line.column statements count`. */
async function readProfiles(
  { root }: SuiteContext,
  profiles: string[],
  packages: GoPackage[],
): Promise<SuiteRun['lines']> {
  const folders = new Map(packages.map(({ importPath, folder }) => [importPath, folder]));
  const tally = new LineTally();
  const addRow = (row: string): void => {
    const [, owner = '', name = '', first, last, count] =
      /^(.*)\/(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)$/.exec(row) ?? [];
    const folder = folders.get(owner);
    if (!folder) return;
    const file = posix.join(folder, name);
    for (let line = Number(first); line <= Number(last); line++) tally.add(file, line, count !== '0');
  };
  for (const profile of profiles) await readLines(profile, addRow);
  return tally.toLines((file) => codeLinesIn(withoutLongTexts(readTextIfPresent(join(root, file)) ?? '')));
}

/** A profile's ranges take in every line of a text such as a program's usage, though none of them is code. */
function withoutLongTexts(source: string): string {
  return source.replace(TEXT_OR_COMMENT, (text) => (text.includes('\n') ? text.replace(/[^\n]+/g, '') : text));
}

/** A `replace` or `use` with an absolute path leads out of a scratch copy. */
function namesLiveTree({ root, liveRoot = root, files, suite }: SuiteContext): boolean {
  const manifests = files.filter((file) => /(^|\/)go\.(mod|work)$/.test(file));
  const texts = manifests.map((file) => readTextIfPresent(join(root, file)));
  return [...texts, suite.env.GOWORK ?? process.env.GOWORK].some((text) => text?.includes(liveRoot));
}
