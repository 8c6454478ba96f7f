import { statSync } from 'node:fs';
import glob from 'fast-glob';
import { messageOf } from '../../../system/errors.ts';
import { describeEnding, type Program, type ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import { type SuiteContext, type SuiteRun, type TestResult, WHOLE_SUITE } from '../runner.ts';
import { freshBytecode } from '../toolchain/bytecode.ts';
import { crashed, folderOf, launch, projectPath, succeeded, wasNotFound } from '../toolchain/launch.ts';
import { LineTally } from '../toolchain/line-tally.ts';
import { failure, tellingEnd } from '../toolchain/output.ts';
import { Locator } from './locate.ts';
import { readCoverage, readJunit } from './reports.ts';

/** `onOutput` takes the output in place of the log. */
export async function runCommand(context: SuiteContext, onOutput?: Program['onOutput']): Promise<SuiteRun> {
  const { suite } = context;
  const command = shellLine(suite.command ?? '', suite.args);
  const [freshJunit, freshCoverage] = [watchReports(context, suite.junit), watchReports(context, suite.coverage)];
  const started = Date.now();
  // Under CI, runners neither watch for changes nor write snapshots.
  const result = await launch(context, {
    command,
    env: { CI: suite.env.CI ?? 'true', ...freshBytecode(context) },
    onOutput,
    quiet: !!onOutput,
  });
  const ms = Date.now() - started;

  if (result.kind === 'timed-out')
    return { end: { kind: 'timed-out', running: [{ unit: WHOLE_SUITE, ms }] }, units: {} };
  if (wasNotFound(result)) {
    const message = `\`${command}\` needs a program that is not installed. ${tellingEnd(result.tail)}`;
    return { end: { kind: 'unavailable', message }, units: {} };
  }
  const locator = new Locator(context);
  const tests = suite.junit ? await readTests(context, freshJunit(), locator) : [];
  if (typeof tests === 'string') return { end: crashed(`\`${command}\``, result, tests), units: {} };

  const explained = succeeded(result) || tests.some(({ status }) => status === 'failed');
  const lines = await readLines(freshCoverage(), locator);
  return {
    end: { kind: 'finished' },
    units: { [WHOLE_SUITE]: { tests, ms, ...(!explained && { error: exitFailure(command, result, locator) }) } },
    ...(lines && { lines }),
  };
}

/** Notes the reports that are there now. The function that it returns lists those written since. */
function watchReports(context: SuiteContext, pattern: string | undefined): () => string[] {
  const options = {
    cwd: folderOf(context),
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
  };
  const list = (): string[] =>
    pattern ? glob.sync(pattern, { ...options, ignore: ['**/node_modules/**', '**/.git/**'] }).sort() : [];
  const stampOf = (file: string): bigint | undefined =>
    statSync(file, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  const before = new Map(list().map((file) => [file, stampOf(file)]));
  return () => list().filter((file) => stampOf(file) !== before.get(file));
}

/** The tests, or what is wrong with the reports. */
async function readTests(context: SuiteContext, reports: string[], locator: Locator): Promise<TestResult[] | string> {
  if (reports.length === 0) return `and wrote no report at ${context.suite.junit}`;
  const results: TestResult[][] = [];
  for (const report of reports) {
    try {
      results.push(await readJunit(report, locator));
    } catch (error) {
      return `and left ${projectPath(context, report)} unreadable (${messageOf(error)})`;
    }
  }
  const tests = results.flat();
  return tests.length > 0 ? tests : 'and reported no tests';
}

async function readLines(reports: string[], locator: Locator): Promise<SuiteRun['lines']> {
  const tally = new LineTally();
  try {
    for (const report of reports) await readCoverage(report, locator, tally);
  } catch {
    // A part of a report would show tested lines as untested. With none, the gate says that it could not measure.
    return undefined;
  }
  const lines = tally.toLines();
  return Object.keys(lines).length > 0 ? lines : undefined;
}

function exitFailure(command: string, result: ProgramResult, locator: Locator): ReturnType<typeof failure> {
  const message = `\`${command}\` ${describeEnding(result)}.\n${tellingEnd(result.tail)}`;
  return failure(message, locator.place(result.tail, undefined));
}
