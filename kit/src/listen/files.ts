// Files are compared from one look to the next. Unlike the system's notices, that works on network shares and mounts,
// tells a rename from a new file, and finds what changed while nothing listened.
import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { resolve } from 'node:path';
import glob from 'fast-glob';
import { isRecord } from '../data/json.ts';
import { MOST } from '../flow/model.ts';
import type { Trigger, TriggerOf } from '../flow/triggers.ts';
import { newEvent } from '../run/triggers/event.ts';
import { globsOf } from '../run/triggers/match.ts';
import { statOf } from '../system/files.ts';
import {
  changesBetween,
  type FileChange,
  type FileState,
  type Files,
  natureOfChange,
  partsOf,
} from './file-changes.ts';
import type { Memory, Watcher } from './watcher.ts';

/** A file must have stood still this long, since it may be only half written. */
const SETTLE_MS = 1000;
/** After a look, it rests this many times as long as the look took. */
const REST_FACTOR = 10;
/** Runs that write where this looks would start one another for ever, so only so many rounds of their changes count. */
const MOST_ECHOES = 10;
/** Besides hidden files: what editors, browsers and copies leave while they work. */
const IGNORED = ['**/node_modules/**', '**/~$*', '**/*{~,.tmp,.part,.crdownload,.swp}'];

interface Surroundings {
  root: string;
  /** All the triggers of the SOP. */
  triggers: Trigger[];
  wasRunningAt(time: number): boolean;
}

export function watchFiles(
  trigger: TriggerOf<'filesystem'>,
  memory: Memory,
  { root, triggers, wasRunningAt }: Surroundings,
): Watcher {
  const isModifiedHeard = triggers.some(
    (each) =>
      each.type === 'filesystem' &&
      each.path === trigger.path &&
      (!each.events?.length || each.events.includes('modified')),
  );
  let echoes = 0;
  let previous: Files | undefined;
  let nextLook = 0;

  const withDigest = async (path: string, state: FileState): Promise<FileState> => ({
    ...state,
    sha256: await digestOf(resolve(root, path), partsOf(state).size),
  });

  /** Undefined for a copy. Where nothing listens for `modified`, new content would otherwise never get a run. */
  async function eventFor(path: string, old: FileState, now: FileState): Promise<FileChange['event'] | undefined> {
    const start = isModifiedHeard ? undefined : await digestOf(resolve(root, path), partsOf(old).size);
    const nature = natureOfChange(old, now, start);
    if (nature === 'copied') return undefined;
    return nature === 'edited' || isModifiedHeard ? 'modified' : 'created';
  }

  function refuseEndlessEchoes(times: number[]): void {
    if (!times.every(wasRunningAt)) echoes = 0;
    else if (times.length > 0 && ++echoes > MOST_ECHOES) {
      throw new Error(
        `${trigger.path} has changed during a run ${MOST_ECHOES} times in a row, so the runs may be starting one another. Its events are held until a file changes outside a run, or the server restarts. Keep a run's output out of the watched path.`,
      );
    }
  }

  return async (deliver) => {
    const began = performance.now();
    if (began < nextLook) return;
    const [before, now] = [previous, await scan(root, trigger)];
    previous = now;
    nextLook = performance.now() + Math.max(SETTLE_MS, (performance.now() - began) * REST_FACTOR);

    const recorded = memory.read();
    // The files that a new trigger finds are not events.
    const known = isRecord(recorded) ? (new Map(Object.entries(recorded)) as Files) : new Map(now);
    if (!before || !isRecord(recorded)) {
      for (const [path, state] of now) {
        const old = known.get(path);
        if (old?.content === state.content && !old.sha256) known.set(path, await withDigest(path, state));
      }
      return memory.write(Object.fromEntries(known));
    }

    const isSettled = (path: string): boolean => before.get(path)?.content === now.get(path)?.content;
    const changes = changesBetween(known, now).filter(({ path }) => isSettled(path));
    refuseEndlessEchoes(changes.flatMap(({ path }) => now.get(path)?.changed ?? []));
    for (const change of changes) {
      const { path, from = path } = change;
      const [old, seen] = [known.get(path), now.get(path)];
      const present = seen && (await withDigest(path, seen));
      const event = old && present ? await eventFor(path, old, present) : change.event;
      // It has been written again since the look, so it waits to stand still.
      if (seen && seen.content !== stateOf(statOf(resolve(root, path))).content) continue;
      const { content, changed } = present ?? old ?? {};
      const id = `${event}-${content}-${changed}`;
      if (event && !(await deliver(newEvent('filesystem', path, { ...change, event }, id)))) break;
      known.delete(from);
      if (present) known.set(path, present);
    }
    if (changes.length > 0) memory.write(Object.fromEntries(known));
  };
}

/** Of the file's first `bytes`. Undefined where it cannot be read, or is too large to be a run's input. */
async function digestOf(file: string, bytes: number): Promise<string | undefined> {
  if (bytes > MOST.inputBytes) return undefined;
  const hash = createHash('sha256');
  try {
    if (bytes > 0) for await (const chunk of createReadStream(file, { end: bytes - 1 })) hash.update(chunk);
    return hash.digest('hex');
  } catch {
    return undefined;
  }
}

function stateOf(stats: Stats | undefined): FileState {
  const { ino, size, mtimeMs, ctimeMs = 0, birthtimeMs = 0 } = stats ?? {};
  return { content: `${ino}-${size}-${mtimeMs}`, changed: ctimeMs, born: birthtimeMs };
}

/** A folder that cannot be read throws, so its files are never taken for deleted. */
async function scan(root: string, trigger: TriggerOf<'filesystem'>): Promise<Files> {
  const options = { cwd: root, ignore: IGNORED, stats: true, followSymbolicLinks: false } as const;
  const entries = await Promise.all(
    globsOf(trigger).map((pattern) =>
      glob(pattern, options).catch((error) => {
        // The path is a file, so nothing is beneath it.
        if (error.code === 'ENOTDIR') return [];
        throw error;
      }),
    ),
  );
  return new Map(
    entries
      .flat()
      .sort((a, b) => (a.stats?.mtimeMs ?? 0) - (b.stats?.mtimeMs ?? 0))
      .map(({ path, stats }) => [path, stateOf(stats)]),
  );
}
