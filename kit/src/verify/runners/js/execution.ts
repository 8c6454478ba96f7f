import { existsSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isInside, readBytesIfPresent, relativePosix } from '../../../system/files.ts';
import { isGroupAlive, killProcessGroup } from '../../../system/process.ts';
import { tieGroup, untieGroup } from '../../../system/reaper.ts';
import { isWithin } from '../../scripts/step.ts';
import { isJavaScript } from '../../source/index.ts';
import {
  type Change,
  type Execution,
  type RunEnd,
  type Selection,
  type SuiteContext,
  type SuiteRun,
  type UnitResult,
  WHOLE_SUITE,
} from '../runner.ts';
import { asMemory, type Memory } from '../selection/memory.ts';
import type { Basis, Recorder } from '../selection/recorder.ts';
import { addReaders } from '../selection/shared-process.ts';
import { isAnotherPackages, surroundingsOf } from '../selection/surroundings.ts';
import type { Lineup, Trace } from '../selection/trace.ts';
import { EventLog } from './event-log.ts';
import { cachePointer, type Plan, type Request, type TestEvent } from './protocol.ts';
import type { Supervisor } from './supervisor.ts';
import { cacheNameFor, handCacheOn, openCache } from './transform-cache.ts';

/** Events are looked for at a hundredth of the time waited so far, within these bounds. */
const POLL_MS = { least: 2, most: 50 };
const TEARDOWN_MS = 10_000;

/** One check of a suite whose tests run in Node, under the probe. */
export class JsExecution implements Execution {
  readonly #context: SuiteContext;
  readonly #plan: Plan;
  readonly #supervisor: Supervisor;
  readonly #events: EventLog;
  readonly #compiled: Set<string> | undefined;
  readonly #surroundings: Record<string, string>;
  /** Every unit that has finished in this execution. */
  readonly #results: Record<string, UnitResult> = {};
  /** Groups that tests started. One that ends is forgotten at once, since a long suite outlasts its id. */
  readonly #detached = new Set<number>();
  #moduleCache: string | undefined;
  #blindSpot: string | undefined;
  #basis: Basis | undefined;
  #recorder: Recorder | undefined;
  /** Adds to the selection the units that fresh records show to be affected too, and gives them. */
  #addReaders: ((after: Memory) => string[]) | undefined;
  /** The units that have run here and share module state. A failure in one may need the others to show again. */
  #sharing: string[] = [];
  /** Whether they also have an order, and some of them ran without all that come before. */
  #ranOutOfOrder = false;

  /** `folder` is given where a process that reports there has been started already. */
  constructor(
    context: SuiteContext,
    createSupervisor: (plan: Plan) => Supervisor,
    folder = mkdtempSync(join(realpathSync(context.tempFolder), 'run-')),
  ) {
    const root = realpathSync(context.root);
    this.#context = context;
    this.#plan = { root, liveRoot: context.liveRoot && realpathSync(context.liveRoot), folder };
    this.#events = new EventLog(folder);
    this.#supervisor = createSupervisor(this.#plan);
    this.#compiled = this.#supervisor.hasNoLoader ? context.compiled : undefined;
    this.#surroundings = surroundingsOf(root, context.suite);
  }

  async select(changes: readonly Change[]): Promise<Selection> {
    const { earlier } = this.#context;
    const memory = asMemory(earlier?.memory);
    if (!earlier || !memory) return { all: 'there is no record of what each test runs' };
    if (WHOLE_SUITE in memory.units) return { all: 'the suite can only run as a whole' };
    if (memory.blindSpot) return { all: memory.blindSpot };
    const files = new Set([...this.#context.files, ...changes.map(({ path }) => path)]);
    const generated = Object.keys(memory.units).find(
      (unit) => !files.has(unit) && existsSync(join(this.#plan.root, unit)),
    );
    if (generated) return { all: `${generated} is generated, so any change may bring new tests` };
    this.#useCache(await this.#cacheAfter(memory, changes));
    const candidates = this.#mayBeNewUnits(memory, changes);
    if (candidates.length > 0 || changes.some(({ path }) => memory.inputs.includes(`code:${path}`)))
      this.#supervisor.warm();
    // This runner, and any that is about to start in a copy, load while the edits are parsed.
    await setImmediate();
    const { choose } = await import('../selection/select.ts');
    const { JAVASCRIPT, widenToSharers } = await import('../selection/javascript.ts');
    const situation = {
      language: JAVASCRIPT,
      root: this.#plan.root,
      memory,
      results: earlier.units,
      surroundings: this.#surroundings,
      changes: changes.filter(({ path }) => !isAnotherPackages(path, this.#context.suite.cwd, memory)),
      compiled: this.#compiled,
    };
    const { selection, edits } = choose(situation);
    if ('all' in selection) return selection;
    const added = await this.#unitsAmong(candidates);
    if (!added) return { all: 'the runner could not list its test files' };
    for (const unit of added.units) selection.units.set(unit, 'is new');
    widenToSharers(selection.units, [...memory.sharing, ...(added.sharing ?? [])], changes);
    const paths = changes.map(({ path }) => path);
    addReaders(selection.units, memory, memory, paths);
    this.#addReaders = (after) => {
      const known = selection.units.size;
      addReaders(selection.units, memory, after, paths);
      return [...selection.units.keys()].slice(known);
    };
    this.#basis = { memory, changes, edits, selected: [...selection.units.keys()] };
    // Files that share a process must run together, for one may spoil what another needs.
    const isDivisible = !memory.sharing.some((unit) => selection.units.has(unit));
    return { ...selection, isDivisible, movesRecords: edits.size > 0 };
  }

  async run(asked: readonly string[] | 'all'): Promise<SuiteRun> {
    const isRepeat =
      asked !== 'all' && asked.some((unit) => this.#sharing.includes(unit) && failuresIn(this.#results[unit]) > 0);
    if (!isRepeat) return this.#runWithReaders(asked);
    // It may have failed only for want of the files before it.
    if (this.#ranOutOfOrder) return this.#runOnce(asked, true);
    const [company, failed] = [this.#sharing, asked.map((unit) => failuresIn(this.#results[unit]))];
    const alone = await this.#runOnce(asked);
    const failsAlone = asked.every((unit, at) => failuresIn(alone.units[unit]) >= (failed[at] ?? 0));
    return failsAlone ? alone : this.#runOnce([...new Set([...company, ...asked])]);
  }

  /** A unit may turn out to write to module state that others read. They then run with it. */
  async #runWithReaders(asked: Request['units']): Promise<SuiteRun> {
    const run = await this.#runOnce(asked);
    const memory = run.end.kind === 'finished' ? asMemory(run.memory) : undefined;
    if (asked === 'all' || !memory) return run;
    const readers = this.#addReaders?.(memory).filter((unit) => !(unit in run.units)) ?? [];
    return readers.length > 0 ? this.#runWithReaders([...asked, ...readers]) : run;
  }

  async #runOnce(asked: Request['units'], withEarlier = false): Promise<SuiteRun> {
    const idle = asked !== 'all' && asked.length === 0;
    // Unless they were selected, nothing says that the modules would be transformed as they were last time.
    if (asked === 'all' || (!this.#basis && Object.keys(this.#results).length === 0)) this.#useCache(undefined);
    if (!idle) this.#send({ kind: 'run', units: asked, known: !!this.#basis, withEarlier });
    const blindSpot = asked === 'all' && !this.#plan.liveRoot ? this.#testProbe() : undefined;
    const recorder = await this.#recorderFor(asked);
    const units: Record<string, UnitResult> = {};
    const started = new Map<string, { test?: string; at: number }>();
    let planned: readonly string[] | undefined;
    let readLiveSource = false;
    const onEvent = (event: TestEvent): void => {
      if (event.type === 'planned') {
        planned = event.units;
        // Mocha has loaded each file by now, and has yet to run any.
        if (event.ordered) started.clear();
        this.#sharing = [...new Set([...this.#sharing, ...(event.sharing ?? [])])];
        this.#ranOutOfOrder ||= !!event.ordered && asked !== 'all' && !withEarlier && this.#leavesOutSome(event.units);
        recorder?.plan(asked === 'all' ? [] : asked, event);
      } else if (event.type === 'started') {
        started.set(event.unit, event);
      } else if (event.type === 'trace') {
        recorder?.add(event);
        for (const { file } of event.trace.scripts) this.#compiled?.add(relativePosix(this.#plan.root, file));
        readLiveSource ||= this.#readsLiveSource(event.trace);
      } else if (event.type === 'result') {
        units[event.unit] = event.result;
        started.delete(event.unit);
        this.#context.progress(Object.keys(units).length, planned?.length);
      }
    };
    const end = (idle ? { kind: 'finished' as const } : await this.#follow(onEvent)) ?? {
      kind: 'timed-out',
      running: [...started].map(([unit, { test, at }]) => ({ unit, test, ms: Date.now() - at })),
      unfinished: (planned ?? (asked === 'all' ? undefined : asked))?.filter((unit) => !units[unit]),
    };
    // Whatever state a crash left, a second run starts clean.
    if (end.kind !== 'finished') this.#supervisor.stop();
    if (this.#plan.liveRoot) return { end, units, readLiveSource };
    Object.assign(this.#results, units);
    // A whole run that never learnt its units has nothing for the next one to build on.
    const recorded = planned || asked !== 'all' ? recorder?.finish(this.#results) : undefined;
    if (recorded) recorded.memory.moduleCache = basename(this.#moduleCache ?? '');
    if (recorded && blindSpot) this.#blindSpot = await blindSpot;
    if (recorded) recorded.memory.blindSpot = this.#blindSpot;
    const limit =
      this.#supervisor.limit ?? (this.#blindSpot && `${this.#blindSpot}, so every change runs the whole suite.`);
    return { end, units, ...recorded, limit };
  }

  start(): void {
    this.#supervisor.warm();
  }

  async close(): Promise<void> {
    if (this.#supervisor.needsClosing()) {
      this.#send({ kind: 'close', units: [] });
      await this.#follow(() => {}, Date.now() + TEARDOWN_MS);
    }
    this.#supervisor.stop();
    this.#drain();
    this.#events.close();
    for (const pid of this.#detached) killProcessGroup(pid);
  }

  /** Every change of Node brings a whole run, so that is when the probe is tried. */
  async #testProbe(): Promise<string | undefined> {
    return (await import('./self-test.ts')).findBlindSpot(this.#context);
  }

  #leavesOutSome(planned: readonly string[]): boolean {
    return Object.keys(this.#context.earlier?.units ?? {}).some((unit) => !planned.includes(unit));
  }

  /** The last run's cache still serves after files are added, if no import in it may now lead elsewhere. */
  async #cacheAfter(memory: Memory, changes: readonly Change[]): Promise<string | undefined> {
    const { files, cacheFolder, liveRoot } = this.#context;
    const added = changes.filter(({ kind }) => kind === 'added');
    if (added.length === 0 || liveRoot) return memory.moduleCache;
    const { mayRedirectImports } = await import('../selection/unseen-imports.ts');
    if (mayRedirectImports({ root: this.#plan.root, memory, changes })) return memory.moduleCache;
    return handCacheOn(cacheFolder, memory.moduleCache, files, new Set(added.map(({ path }) => path)));
  }

  /** A server that has started with another cache has to start again. */
  #useCache(earlier: string | undefined): void {
    const { files, cacheFolder, liveRoot } = this.#context;
    if (liveRoot) return;
    const folder = openCache(cacheFolder, cacheNameFor(files, earlier));
    if (folder === this.#moduleCache) return;
    this.#supervisor.stop();
    this.#moduleCache = folder;
    writeFileSync(cachePointer(this.#plan.folder), folder);
  }

  /** Drops what is left of an earlier request. */
  #drain(): void {
    for (const event of this.#events.fresh()) if (event.type === 'detached') this.#watchGroup(event.pid);
  }

  #watchGroup(pid: number): void {
    this.#detached.add(pid);
    tieGroup(pid);
  }

  #forgetEndedGroups(): void {
    for (const pid of [...this.#detached].filter((group) => !isGroupAlive(group))) {
      this.#detached.delete(pid);
      untieGroup(pid);
    }
  }

  /** Undefined for a scratch run, and for a part of a suite whose other units are unknown. */
  async #recorderFor(asked: Request['units']): Promise<Recorder | undefined> {
    const { root, liveRoot } = this.#plan;
    if (liveRoot || (asked !== 'all' && (this.#recorder || !this.#basis))) return this.#recorder;
    const { Recorder } = await import('../selection/recorder.ts');
    const { Coverage } = await import('../selection/coverage.ts');
    const scripts = this.#moduleCache ?? this.#plan.folder;
    const project = {
      root,
      files: new Set(this.#context.files),
      surroundings: this.#surroundings,
      meter: new Coverage(root, (source) => readBytesIfPresent(join(scripts, `${source}.js`))?.toString() ?? ''),
    };
    this.#recorder = new Recorder(project, asked === 'all' ? undefined : this.#basis);
    return this.#recorder;
  }

  #mayBeNewUnits(memory: Memory, changes: readonly Change[]): string[] {
    const extensions = new Set(Object.keys(memory.units).map((unit) => extname(unit)));
    const { cwd } = this.#context.suite;
    const staysInFolder = Object.keys(memory.units).every((unit) => isWithin(cwd, unit));
    return changes
      .filter(({ path }) => !staysInFolder || isWithin(cwd, path))
      .filter(({ path }) => !(path in memory.units) && (isJavaScript(path) || extensions.has(extname(path))))
      .filter(({ kind, after }) => kind === 'added' || after()?.includes('import.meta.vitest'))
      .map(({ path }) => path);
  }

  /** Undefined if the runner fails to say. */
  async #unitsAmong(candidates: string[]): Promise<Lineup | undefined> {
    if (candidates.length === 0) return { units: [] };
    let lineup: Lineup | undefined;
    this.#send({ kind: 'list', units: candidates });
    await this.#follow((event) => {
      if (event.type === 'planned') lineup = event;
    });
    return lineup;
  }

  #readsLiveSource({ scripts, read, opened }: Trace): boolean {
    const { root, liveRoot } = this.#plan;
    const files = [...scripts.map(({ file }) => file), ...read, ...opened];
    return (
      !!liveRoot && files.some((file) => isInside(liveRoot, file) && !isInside(root, file) && extname(file) !== '')
    );
  }

  #send(request: Request): void {
    this.#drain();
    this.#supervisor.send(request);
  }

  /** Undefined at the deadline. */
  async #follow(onEvent: (event: TestEvent) => void, deadline = this.#context.deadline): Promise<RunEnd | undefined> {
    const started = performance.now();
    do {
      await sleep(Math.min(POLL_MS.least + (performance.now() - started) / 100, POLL_MS.most));
      this.#forgetEndedGroups();
      for (const event of this.#events.fresh()) {
        this.#supervisor.observe?.(event);
        if (event.type === 'ended') return event.end;
        if (event.type === 'detached') this.#watchGroup(event.pid);
        onEvent(event);
      }
    } while (Date.now() < deadline && !this.#context.signal?.aborted);
    this.#supervisor.stop();
    return undefined;
  }
}

function failuresIn(result: UnitResult | undefined): number {
  return (result?.tests.filter(({ status }) => status === 'failed').length ?? 0) + (result?.error ? 1 : 0);
}
