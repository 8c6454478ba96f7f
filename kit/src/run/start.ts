import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { RUN_FORMAT, type Start } from '../flow/events.ts';
import { MOST_FIX_RETRIES, readLimits } from '../loop/limits.ts';
import { startedByAgent } from '../system/actor.ts';
import { UserError } from '../system/errors.ts';
import { makePrivateFolder, relativePosix } from '../system/files.ts';
import { sha256 } from '../system/hash.ts';
import { carryOn, type ResumeOptions } from './advance.ts';
import { inheritSpentBudget } from './budget.ts';
import { holdRun, type OperateOn, withRun } from './driver.ts';
import { gatherInputs } from './inputs.ts';
import { EventLog } from './ledger/event-log.ts';
import { checkRunId, holdsRun, newRunId } from './ledger/locations.ts';
import { INPUTS_FILE, PROCEDURE_FILE, Run } from './ledger/run.ts';
import type { Manifest } from './manifest.ts';
import { describeProblems, type Plan } from './plan.ts';
import { answersOf, REUSE_FILE } from './steps/reuse.ts';

export interface StartOptions extends ResumeOptions {
  /** Values by name. A file is its path from `cwd`. */
  inputs?: Record<string, unknown> | undefined;
  /** For a file or folder input, by name: a copy that was made earlier, which is read in its place. */
  standIns?: Record<string, string> | undefined;
  cwd?: string | undefined;
  /** An id that is taken resumes that run, provided that its SOP and inputs are the same. */
  runId?: string | undefined;
  /** Where to put the run's folder, in place of `.sopkit/runs`. */
  runsFolder?: string | undefined;
  maxFixRetries?: number | undefined;
  stallWindow?: number | undefined;
  labels?: Record<string, string> | undefined;
  /** A table or folder, from `cwd`: the SOP runs once for each row or file. */
  each?: string | undefined;
  /** How to read that table, by the keys of `read-table`. */
  read?: Record<string, unknown> | undefined;
  /** The folder of a run whose answers may be taken over. */
  reuse?: string | undefined;
}

/** Pins a plan and its inputs in a new run, and drives it. With `override`, the run is a rehearsal. */
export async function startRun(plan: Plan, options: StartOptions = {}): Promise<Manifest> {
  if (plan.problems.length > 0) throw new UserError(describeProblems(plan.problems));
  const { each, read, inputs = {}, cwd = process.cwd() } = options;
  if (read && each === undefined) throw new UserError('--read says how to read the table of --each. Give that too.');
  if (each === undefined) return start(plan, options);
  const wrapped = await (await import('./batch/each.ts')).planEach(plan, resolve(cwd, each), inputs, read);
  return start(wrapped.plan, { ...options, inputs: wrapped.inputs });
}

async function start(plan: Plan, options: StartOptions): Promise<Manifest> {
  const { root, procedure } = plan;
  const id = checkRunId(options.runId ?? newRunId());
  const { copies, pinned, sources, identity } = pin(plan, options);
  const dir = join(options.runsFolder ? resolve(options.runsFolder) : ensureLocalFolder(root, 'runs'), id);

  const create = (operateOn: OperateOn): Promise<Manifest> | undefined => {
    if (holdsRun(dir)) return undefined;
    makePrivateFolder(dir);
    for (const [name, content] of copies) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content);
    }
    const log = new EventLog(dir);
    log.append({
      type: 'started',
      format: RUN_FORMAT,
      run_id: id,
      dir,
      root: relativePosix(dir, root),
      pinned,
      sources,
      identity,
      ...terms,
    });
    return operateOn(new Run(dir, { log, procedure }), (executor) => executor.drive());
  };
  const terms = termsOf(plan, identity, options, holdsRun(dir));
  return (
    (await holdRun(dir, options, create)) ??
    withRun(dir, options, (executor) => {
      if (executor.context.run.state.start.identity === identity) return carryOn(executor, options);
      throw new UserError(
        `Run ${id} exists, with another SOP or other inputs. Choose another id, or \`sopkit resume ${id}\`.`,
      );
    })
  );
}

function pin(
  plan: Plan,
  { inputs = {}, cwd = process.cwd(), standIns, reuse }: StartOptions,
): Pick<Start, 'pinned' | 'sources' | 'identity'> & { copies: Map<string, Buffer | string> } {
  const { values, files } = gatherInputs(plan, inputs, cwd, standIns);
  const sops = [...plan.sources].map(([source, bytes], index) => ({
    source,
    bytes,
    copy: `sop/${index ? `${index}-` : ''}${basename(source)}`,
  }));
  const copies = new Map<string, Buffer | string>([
    [PROCEDURE_FILE, JSON.stringify(plan.procedure)],
    [INPUTS_FILE, JSON.stringify(values)],
    ...[...sops, ...files].map(({ copy, bytes }) => [copy, bytes] as const),
  ]);
  if (reuse) copies.set(REUSE_FILE, answersOf(reuse));
  const pinned = Object.fromEntries([...copies].map(([name, content]) => [name, sha256(content)]));
  const sources = Object.fromEntries([...sops, ...files].map(({ source, copy }) => [source, pinned[copy] ?? '']));
  // By content alone, so that copying the SOP or an input to another name makes no new work.
  const isCopy = (value: unknown): value is string =>
    typeof value === 'string' && value.startsWith('inputs/') && copies.has(value);
  const contents = Object.values(values).flatMap((value): (string | unknown[])[] => {
    const paths = [value].flat();
    return paths.length > 0 && paths.every(isCopy) ? paths : [[value]];
  });
  const identity = sha256(
    JSON.stringify(
      [...sops.map(({ copy }) => copy), ...contents].map((part) => (typeof part === 'string' ? pinned[part] : part)),
    ),
  );
  return { copies, pinned, sources, identity };
}

/** The bounds and permissions that hold for the whole run. */
function termsOf(
  plan: Plan,
  identity: string,
  options: StartOptions,
  exists: boolean,
): Pick<
  Start,
  'max_fix_retries' | 'stall_window' | 'strikes' | 'allow_mutations' | 'rehearsal' | 'labels' | 'each' | 'reuses'
> {
  const limits = readLimits(process.env);
  const inherited = options.override || exists ? undefined : inheritSpentBudget({ ...plan, identity });
  const cap = Math.min(options.maxFixRetries ?? limits.maxFixRetries, inherited?.max_fix_retries ?? MOST_FIX_RETRIES);
  return {
    max_fix_retries: cap,
    stall_window: inherited?.stall_window ?? options.stallWindow ?? limits.stallWindow,
    strikes: inherited?.strikes ?? {},
    allow_mutations: options.allowMutations === true && !startedByAgent(),
    ...(options.override && { rehearsal: true }),
    ...(options.each !== undefined && { each: true }),
    ...(options.reuse && { reuses: basename(options.reuse) }),
    ...(options.labels && { labels: options.labels }),
  };
}
