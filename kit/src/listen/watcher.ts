// Schedules and files are compared with a record on disk, so what happened while nothing listened is still found.
import { join } from 'node:path';
import { ensureLocalFolder } from '../config/local-folder.ts';
import type { Addressee } from '../run/triggers/dispatcher.ts';
import type { TriggerEvent } from '../run/triggers/event.ts';
import { Queue } from '../run/triggers/queue.ts';
import { readTextIfPresent, writeAtomic } from '../system/files.ts';
import { shortHash } from '../system/hash.ts';
import { tryParseJson } from '../system/json.ts';

/** Looks once. `deliver` gives false while the queue is full, and that event must then be offered again. */
export type Watcher = (deliver: (event: TriggerEvent) => Promise<boolean>) => Promise<void>;

export interface Memory {
  file: string;
  /** Undefined the first time. */
  read(): unknown;
  write(value: unknown): void;
}

/** By the trigger's matcher, so that it outlasts an edit of `when` or `with`. Twins that differ only there each have one. */
export function memoryOf(root: string, { subscription: { sop, flow }, trigger }: Addressee): Memory {
  const matcherOf = ({ when: _when, with: _with, ...matcher }: Addressee['trigger']): string => JSON.stringify(matcher);
  const twins = flow?.triggers?.filter((each) => matcherOf(each) === matcherOf(trigger)) ?? [];
  const name = `${trigger.type}-${shortHash(matcherOf(trigger))}-${twins.indexOf(trigger)}.json`;
  const file = join(new Queue(root, sop).folder, 'seen', name);
  return {
    file,
    read: () => tryParseJson(readTextIfPresent(file)),
    write(value) {
      ensureLocalFolder(root);
      writeAtomic(file, JSON.stringify(value));
    },
  };
}
