// The parts of a run's state. A frame is one pass through one flow, and a task is one visit to a step or one map item.
import type { Address, EntryOf, Failure, Ref, Vote } from './events.ts';
import type { Exit, Graph, Vertex } from './graph.ts';
import type { Flow, Step } from './model.ts';
import type { Load, Loads } from './slots.ts';
import type { Walk } from './walk.ts';

/** An artifact, as the log knows it. */
export interface Result {
  address: Address;
  step: Step;
  sha256: string;
  visit: number;
  archived: boolean;
}

export interface Frame {
  /** The flow's key in the procedure. */
  file: string;
  flow: Flow;
  graph: Graph;
  walk: Walk;
  /** The step or item that runs this flow, and the inputs that it gave. The main flow has neither. */
  owner?: Task;
  inputs?: Ref;
  /** The present visit to each step that has started. */
  tasks: Map<Vertex, Task>;
  /** Each step's newest result by id, archived or not. */
  results: Map<string, Result>;
  /** Step ids in the order that they wrote. */
  written: string[];
  feedback: Map<Vertex, Ref>;
  /** For each backward jump, a signature of the work at every time that it was taken. */
  revisits: Map<Exit, string[]>;
}

/** `open` waits for its items or its sub-flow. `written` and `skipped` have yet to be routed onward. */
export type TaskStatus = 'ready' | 'running' | 'waiting' | 'open' | 'written' | 'skipped' | 'failed' | 'done';

export interface Task {
  address: Address;
  frame: Frame;
  vertex: Vertex;
  step: Step;
  status: TaskStatus;
  /** The map that this is an item of, or else the task that runs its frame. */
  parent?: Task | undefined;
  /** Its position, if it is an item. */
  item?: number;
  map?: Items;
  /** What it asks of a map's slots, and for an item, how many of its tasks ask each thing. */
  load?: Load | undefined;
  loads?: Loads;
  /** For an item: the decision to go on without it, and the task that had failed. */
  leftOut?: { decision: EntryOf<'decided'>; failure: Failure | undefined };
  inner?: Frame;
  /** The digest of what it wrote. */
  sha256?: string;
  /** The rows of its decision table that gave that, from 1. */
  rows?: number[] | undefined;
  /** It, or a step that it is part of, is marked `mutates`. */
  mutates: boolean;
  permitted?: boolean;
  skipped?: boolean;
  retries: number;
  asked?: EntryOf<'asked'> & { votes: Vote[]; escalated: boolean };
  /** Its last failure or refusal. */
  failure?: Failure;
}

/** The items of a map. */
export interface Items {
  items: Ref;
  count: number;
  /** Those that have been started, in order. */
  tasks: Task[];
  /** How many have finished or been left out. */
  done: number;
  everSetAside: number;
  /** The steps that some item has got through, which are therefore not broken for all. */
  proven: Set<Step>;
  /** How many may be under way or waiting for the agent at once. */
  window: number | undefined;
  /** How many items have a task under each load. */
  loads: Loads;
  /** The task that wrote each file, by the digest of its name. Only an outermost map fills it. */
  writers: Map<string, Task>;
}

export function isSetAside({ status, asked }: Task): boolean {
  return status === 'waiting' && asked?.for === 'set-aside';
}

/** Where a task that failed or was interrupted takes up again. What it has finished is not done over. */
export function statusToResume({ skipped, sha256, map, inner }: Task): TaskStatus {
  if (skipped || sha256) return skipped ? 'skipped' : 'written';
  return (map && map.done < map.count) || (inner && !inner.walk.complete) ? 'open' : 'ready';
}

export function outermostMapOf({ parent }: Task): Task['map'] {
  return parent && (outermostMapOf(parent) ?? parent.map);
}

/** Whether a backward jump has been taken as often as it may be. */
export function isSpent({ revisits }: Frame, exit: Exit): boolean {
  return exit.back && (revisits.get(exit)?.length ?? 0) >= (exit.jump?.max_revisits ?? 0);
}

/** A task and everything inside it. */
export function* subtree(task: Task): Generator<Task> {
  yield task;
  for (const inner of task.map?.tasks ?? task.inner?.tasks.values() ?? []) yield* subtree(inner);
}

/** The result that a flow ends with. An approval only vouches for the work, so it counts if there is nothing else. */
export function finalResult({ graph, results, written }: Frame): Result | undefined {
  // Parallel strands finish in any order, and the answer must not depend on which.
  const order = graph.parallel
    ? graph.vertices.toSorted((a, b) => a.rank - b.rank).map(({ step }) => step.id)
    : written;
  const current = order.flatMap((id) => results.get(id) ?? []).filter(({ archived }) => !archived);
  return current.findLast(({ step }) => !step.approval) ?? current.at(-1);
}
