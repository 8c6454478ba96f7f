// Two of the agent's commands must change the gate's real state. In a sandbox they cannot, so they leave a request in the
// project, and the next hook runs the operation again. A request holds no result, and allows nothing that the command does not.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { LOCAL_FOLDER, REQUESTS_FOLDER } from '../config/paths.ts';
import { isOnStateCopy } from '../config/state-copy.ts';
import { attempt } from '../system/errors.ts';
import { readTextIfPresent, writeAtomic } from '../system/files.ts';
import { tryParseJson } from '../system/json.ts';

/** Each may run the tests, and the Stop that follows needs its time too. */
const MOST_REQUESTS = 5;

const requestSchema = z.union([
  z.object({ command: z.literal('bootstrap') }),
  z.object({ command: z.literal('explain'), reason: z.string() }),
]);

export type Request = z.output<typeof requestSchema>;

export function repeatOutsideSandbox(root: string, request: Request): void {
  if (!isOnStateCopy()) return;
  writeAtomic(join(ensureLocalFolder(root, REQUESTS_FOLDER), `${Date.now()}.json`), JSON.stringify(request));
}

/** Oldest first. They are removed, so each is tried once. */
export function takeRequests(root: string): Request[] {
  const folder = join(root, LOCAL_FOLDER, REQUESTS_FOLDER);
  const names = attempt(() => readdirSync(folder).sort().slice(-MOST_REQUESTS)) ?? [];
  const texts = names.map((name) => attempt(() => readTextIfPresent(join(folder, name))));
  rmSync(folder, { recursive: true, force: true });
  return texts.flatMap((text) => requestSchema.safeParse(tryParseJson(text)).data ?? []);
}
