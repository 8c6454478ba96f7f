// Keeps the project's vitest loaded, and serves requests to run tests.
import { isAbsolute, posix } from 'node:path';
import { relativePosix } from '../../../system/files.ts';
import { listSome } from '../../../system/text.ts';
import { probeFor } from '../js/probe/probe.ts';
import { emit, readPlan, type ServerOptions } from '../js/protocol.ts';
import { serve, untilNeeded } from '../js/server.ts';
import type { RunEnd } from '../runner.ts';
import type { Lineup } from '../selection/trace.ts';
import type { FileTask, Project, Specification, TaskError, Vitest } from './api.ts';
import { collect, fileOf } from './collect.ts';
import { loadVitest, sharesModules, startVitest } from './configure.ts';
import { isOnlyAModule, suiteWideModules, unbundleOwnSource } from './module-graph.ts';
import { describeError, isFinished, unitResult } from './results.ts';
import { SpareWorkers } from './spare-workers.ts';

const plan = readPlan();
const spares = new SpareWorkers(plan);
const probe = probeFor(plan, {
  direct: /^(vite|vitest|vite-node|rolldown-vite|tinypool)$/,
  loaders: /^tsx$/,
  crawlers: /^(tsconfck|vite-tsconfig-paths)$/,
  onlyCompiles: true,
});
const expectWorkers = (count: number): void => probe.unwatched(() => spares.expect(count));
/** One worker more than the first run needs is ready if a failure has to be confirmed. While the agent works, it would hold memory for minutes. */
const sparesFor = ({ isAhead, isCrowded }: ServerOptions): number => (isAhead || isCrowded ? 0 : 1);
const projectOf = (specification: Specification): Project => specification.project ?? (specification[0] as Project);
const unitOf = (file: string): string => relativePosix(plan.root, file);
/** For each test file of the current run, how many projects run it. */
let expected = new Map<string, number>();
/** Vitest keeps the files of earlier runs until it has collected them again. */
let stale = new Set<FileTask>();

void serve(plan, async (options) => {
  const reporter = {
    onTaskUpdate(packs: [id: string][]): void {
      for (const [id] of packs) {
        const task = vitest.state.idMap.get(id);
        if (task && 'filepath' in task && report(vitest, task.filepath as string)) reportSuiteInputs(vitest);
      }
    },
  };
  expectWorkers(1 + sparesFor(options));
  const loaded = await loadVitest(options);
  const spare = sparesFor(await untilNeeded(plan));
  expectWorkers(1 + spare);
  const { vitest, filters } = await startVitest(loaded, plan, options, reporter);
  await unbundleOwnSource(vitest, (file) => probe.scope.holds(file));
  const configs = vitest.projects.map(({ config }) => config);

  return async (request) => {
    if (request.kind === 'close') return vitest.close().then(() => ({ kind: 'finished' }));
    probe.files.paused = true;
    const specifications = await collect(vitest, plan.root, filters, request);
    probe.files.paused = false;
    expected = new Map();
    for (const file of specifications.map(fileOf)) expected.set(file, (expected.get(file) ?? 0) + 1);
    emit(plan, { type: 'planned', ...lineupOf(specifications) });
    if (request.kind === 'list') return { kind: 'finished' };
    // What the config loads natively can change only by way of a whole run.
    if (request.units === 'all') probe.reportShared(probe.scripts.loadedFiles());
    stale = new Set(vitest.state.getFiles());
    await vitest.cache.stats?.populateStats(vitest.config.root, specifications);
    specifications.sort((a, b) => (fileOf(a) < fileOf(b) ? -1 : 1));
    spares.prepareFor(specifications.map((each) => projectOf(each).config.environment));
    // In a copy, any run may be followed by another.
    expectWorkers(specifications.length + (stale.size === 0 || plan.liveRoot ? spare : 0));
    if (specifications.length > 0) await vitest.runFiles(specifications, request.units === 'all');
    const hasGlobalSetup = [vitest.config, ...configs].some(({ globalSetup }) => globalSetup.length > 0);
    if (request.units === 'all' && hasGlobalSetup) probe.reportShared(probe.scripts.loadedFiles());
    reportSuiteInputs(vitest);
    return conclude(vitest);
  };
});

function lineupOf(specifications: Specification[]): Lineup {
  const unitsOf = (some: Specification[]): string[] => [...new Set(some.map(fileOf))].map(unitOf);
  const isTypeTest = ({ pool }: Specification): boolean => pool === 'typescript';
  const shares = (one: Specification): boolean => !isTypeTest(one) && sharesModules(projectOf(one).config);
  return {
    units: unitsOf(specifications),
    sharing: unitsOf(specifications.filter(shares)),
    typeTests: unitsOf(specifications.filter(isTypeTest)),
  };
}

/** False if the file has not finished in every project. */
function report(vitest: Vitest, path: string): boolean {
  const files = vitest.state.getFiles([path]).filter((file) => !stale.has(file));
  if (files.length !== expected.get(path) || !files.every(isFinished)) return false;
  const unhandled = vitest.state.getUnhandledErrors().filter((error) => originOf(vitest, error) === path);
  emit(plan, { type: 'result', unit: unitOf(path), result: unitResult(plan.root, files, unhandled) });
  return true;
}

/** Sent as the run goes, so that a run which meets its deadline has told all that its finished units depend on. */
function reportSuiteInputs(vitest: Vitest): void {
  const trace = probe.take();
  const opened = trace.opened.filter((file) => !expected.has(file) && !isOnlyAModule(vitest, file));
  emit(plan, { type: 'trace', trace: { ...trace, opened: [...opened, ...suiteWideModules(vitest)] } });
}

/** The test file that an unhandled error came from, if vitest knows. */
function originOf(vitest: Vitest, error: TaskError): string {
  const path = error.VITEST_TEST_PATH ?? '';
  return isAbsolute(path) ? path : posix.join(vitest.config.root, path);
}

function conclude(vitest: Vitest): RunEnd {
  const unfinished = [...expected.keys()].filter((path) => !report(vitest, path)).map(unitOf);
  const errors = expected.size > 0 ? vitest.state.getUnhandledErrors() : [];
  const stray = errors.find((error) => !expected.has(originOf(vitest, error)));
  if (!stray && unfinished.length === 0) return { kind: 'finished' };
  const lost = unfinished.length > 0 ? `${listSome(unfinished, 3)} did not finish.` : '';
  return { kind: 'crashed', message: `${lost}\n${stray ? describeError(plan.root, stray).message : ''}`.trim() };
}
