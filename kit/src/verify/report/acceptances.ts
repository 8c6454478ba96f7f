// The log of acceptances: who took which findings as meant, and when. It stands beside the regression log.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { userName } from '../../system/actor.ts';
import { readTextIfPresent } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import { redact } from '../../system/redact.ts';
import type { Unverified } from '../state/state.ts';

const FILE = 'acceptances.jsonl';

const acceptanceSchema = z.object({
  ts: z.string(),
  by: z.string(),
  findings: z.array(z.object({ summary: z.string(), reason: z.optional(z.string()) })),
});

export type Acceptance = z.output<typeof acceptanceSchema>;

export function logAcceptance(root: string, accepted: readonly Unverified[]): void {
  const findings = accepted.map(({ finding, reason }) => ({ summary: redact(finding.summary), reason }));
  const acceptance: Acceptance = { ts: new Date().toISOString(), by: userName(), findings };
  appendFileSync(join(ensureLocalFolder(root), FILE), `${JSON.stringify(acceptance)}\n`);
}

/** Oldest first. A torn line is passed over. */
export function readAcceptances(root: string): Acceptance[] {
  const lines = readTextIfPresent(join(root, LOCAL_FOLDER, FILE))?.split('\n') ?? [];
  return lines.flatMap((line) => acceptanceSchema.safeParse(tryParseJson(line)).data ?? []);
}
