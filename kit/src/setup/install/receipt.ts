// What `install` wrote for a host, so that it later changes and removes nothing else.
import { rmSync } from 'node:fs';
import * as z from 'zod/mini';
import { stateHome } from '../../config/paths.ts';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import type { HostName } from '../../system/hosts.ts';
import { tryParseJson } from '../../system/json.ts';

const receiptSchema = z.object({
  version: z.string(),
  /** The copy of sopkit that the wiring points at. */
  root: z.string(),
  /** The digest of each copied file. */
  files: z.record(z.string(), z.string()),
  /** Those that `install` made. */
  folders: z.array(z.string()),
  /** While a settings file still has `digest`, `undo` patches it back to the byte. Null: there was no such file. */
  settings: z.record(z.string(), z.object({ digest: z.string(), undo: z.nullable(z.string()) })),
});

export type Receipt = z.output<typeof receiptSchema>;

const fileOf = (host: HostName): string => stateHome('installs', `${host}.json`);

export function readReceipt(host: HostName): Receipt | undefined {
  return receiptSchema.safeParse(tryParseJson(readTextIfPresent(fileOf(host)))).data;
}

export function writeReceipt(host: HostName, receipt: Receipt | undefined): void {
  // A patch may hold a line of the user's settings.
  if (receipt) writeAtomic(fileOf(host), JSON.stringify(receipt, null, 2), 0o600);
  else rmSync(fileOf(host), { force: true });
}
