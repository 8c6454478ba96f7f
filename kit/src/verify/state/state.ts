import { join } from 'node:path';
import * as z from 'zod/mini';
import { stateFolder } from '../../config/paths.ts';
import { suiteSchema } from '../../config/verify-config.ts';
import { Exit, UserError } from '../../system/errors.ts';
import { readTextIfPresent, tryParseJson, writeAtomic } from '../../system/files.ts';
import { findingSchema } from '../rules/finding.ts';
import { branchOf } from '../tree/checkout.ts';
import { STATE_FILE } from './files.ts';

const STATE_VERSION = 1;
/** How many notices, sessions, paths and debts of other branches are remembered. */
const MOST_REMEMBERED = 500;

/** A stored result, and the tree that it is about. */
export const evidenceRefSchema = z.object({ id: z.string(), tree: z.string() });

const explanationSchema = z.object({ finding: findingSchema, reason: z.string() });

/** A finding that was let through and stays listed until it is mended or accepted. */
const debtSchema = z.object({
  finding: findingSchema,
  why: z.enum(['explained', 'retries spent', 'session ended']),
  reason: z.optional(z.string()),
  at: z.string(),
  /** The tree that the turn found, and the one that it left. */
  before: z.string(),
  after: z.string(),
  branch: z.optional(z.string()),
});

const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  /** The last tree that passed or was accepted. */
  baseline: z.optional(z.object({ tree: z.string(), at: z.string(), tests: z.number(), red: z.number() })),
  /** The results that the next turn is compared with. Debts keep what is unverified in them from passing as old. */
  settled: z.optional(evidenceRefSchema),
  /** The last results of any kind, so that an unchanged tree is not run again. */
  latest: z.optional(evidenceRefSchema),
  debts: z.array(debtSchema),
  /** Debts that the present branch does not have. They are listed again when their own is checked out. */
  elsewhere: z.optional(z.array(debtSchema)),
  /** Given during a turn. They become debts when it ends. */
  explanations: z.array(explanationSchema),
  /** The sessions whose user has been reminded of the present debts. */
  reminded: z.array(z.string()),
  /** Keys of the notices already shown. */
  told: z.array(z.string()),
  /** Files that the tests themselves write. */
  outputs: z.array(z.string()),
  hasSops: z.optional(z.boolean()),
  /** The suites found for a config that names none. They are kept, so that removing a runner does not remove its tests. */
  detected: z.optional(z.array(suiteSchema)),
});

export type State = z.output<typeof stateSchema>;
export type Debt = z.output<typeof debtSchema>;
export type Explanation = z.output<typeof explanationSchema>;
export type EvidenceRef = z.output<typeof evidenceRefSchema>;

/** Damaged state gives a fresh one, with `isLost` so that the user can be told. */
export function loadState(root: string, folder = stateFolder(root)): { state: State; isLost: boolean } {
  const text = readTextIfPresent(join(folder, STATE_FILE));
  const stored = tryParseJson(text);
  const parsed = stateSchema.safeParse(stored);
  if (parsed.success) return { state: withBranchDebts(parsed.data, root), isLost: false };
  if (
    z.object({ version: z.int().check(z.gt(STATE_VERSION)), debts: z.array(z.unknown()) }).safeParse(stored).success
  ) {
    throw new UserError(`The baseline in ${folder} was written by a newer sopkit. Update this copy.`, Exit.unchecked);
  }
  const state: State = { version: STATE_VERSION, debts: [], explanations: [], reminded: [], told: [], outputs: [] };
  return { state, isLost: text !== undefined };
}

function withBranchDebts(state: State, root: string): State {
  if (!state.elsewhere?.length) return state;
  const here = branchOf(root);
  const debts = [...state.debts, ...state.elsewhere.filter(({ branch }) => branch === here)];
  const elsewhere = state.elsewhere.filter(({ branch }) => branch !== here).slice(-MOST_REMEMBERED);
  return { ...state, debts, elsewhere, reminded: debts.length > state.debts.length ? [] : state.reminded };
}

export function saveState(folder: string, state: State): void {
  const [reminded, told, outputs] = [state.reminded, state.told, state.outputs].map((list) =>
    list.slice(-MOST_REMEMBERED),
  );
  writeAtomic(join(folder, STATE_FILE), JSON.stringify({ ...state, reminded, told, outputs }));
}
