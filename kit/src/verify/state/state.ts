// What the gate remembers of a project, and how that is read. Only `StateKeeper` writes it.
import { join } from 'node:path';
import * as z from 'zod/mini';
import { stateFolder } from '../../config/paths.ts';
import { suiteSchema } from '../../config/verify-config.ts';
import { Exit, UserError } from '../../system/errors.ts';
import { readTextIfPresent } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import { findingSchema } from '../rules/finding.ts';
import { branchOf } from '../tree/checkout.ts';
import { STATE_FILE } from './files.ts';

const STATE_VERSION = 2;

const listOf = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));

/** Stored results, and the tree that they are about. */
export const evidenceRefSchema = z.object({ id: z.string(), tree: z.string() });

/** A finding that was let through, and stays listed until it is mended or accepted. */
const unverifiedSchema = z.object({
  finding: findingSchema,
  why: z.catch(z.enum(['explained', 'retries spent', 'session ended', 'not checked']), 'not checked'),
  reason: z.optional(z.string()),
  at: z.string(),
  /** The tree that the turn found, and the one that it left. */
  before: z.string(),
  after: z.string(),
  branch: z.optional(z.string()),
  /** HEAD when a person was shown it, for one that leaves the list by being committed after that. */
  shownOn: z.optional(z.string()),
});

const stateSchema = z.object({
  /** The last tree that passed or was accepted. */
  baseline: z.optional(z.object({ tree: z.string(), at: z.string(), tests: z.number(), red: z.number() })),
  /** The results that the next turn is compared with. They may hold failures that are listed as unverified. */
  reference: z.optional(evidenceRefSchema),
  /** The results of the last check, however it ended, so that an unchanged tree is not run again. */
  latest: z.optional(evidenceRefSchema),
  unverified: listOf(unverifiedSchema),
  /** What is unverified on other branches. It is listed again when its own is checked out. */
  elsewhere: z._default(listOf(unverifiedSchema), []),
  /** Given during a turn, which is known by the time of its prompt. Their findings are listed as unverified when it ends. */
  explanations: listOf(z.object({ finding: findingSchema, reason: z.string(), turn: z.optional(z.number()) })),
  /** Files that a person has accepted with no tests. */
  prototypes: z.optional(listOf(z.string())),
  /** An unbroken row of agents' turns: the trees that they found with nothing unverified, and the one that the last left. */
  trail: z.optional(z.object({ starts: listOf(z.string()), end: z.string() })),
  /** The sessions whose user has been reminded of what is unverified now. */
  reminded: listOf(z.string()),
  /** Digests of the keys of the notices already shown. */
  told: listOf(z.string()),
  outputs: z.record(z.string(), listOf(z.string())),
  hasSops: z.optional(z.boolean()),
  /** The suites found for a config that names none. They are kept, so that removing a runner does not remove its tests. */
  detected: z.optional(z.array(suiteSchema)),
});

export type State = Readonly<z.output<typeof stateSchema>>;
export type Unverified = z.output<typeof unverifiedSchema>;
export type EvidenceRef = z.output<typeof evidenceRefSchema>;

const EMPTY: State = { unverified: [], elsewhere: [], explanations: [], reminded: [], told: [], outputs: {} };

/** Every format has these two. By them, an older copy of sopkit tells a newer format from damage, and leaves it alone. */
const storedSchema = z.looseObject({ version: z.int(), debts: z.array(z.unknown()) });
type Stored = z.output<typeof storedSchema>;

/** Damaged state gives a fresh one, with `isLost` so that the user can be told. */
export function loadState(root: string, folder = stateFolder(root)): { state: State; isLost: boolean } {
  const text = readTextIfPresent(join(folder, STATE_FILE));
  const stored = storedSchema.safeParse(tryParseJson(text)).data;
  if (stored && stored.version > STATE_VERSION) {
    throw new UserError(`The baseline in ${folder} was written by a newer sopkit. Update this copy.`, Exit.unchecked);
  }
  const current = stored?.version === 1 ? fromFormat1(stored) : stored;
  const state = stateSchema.safeParse({ ...current, unverified: current?.debts }).data;
  return state ? { state: onThisBranch(state, root), isLost: false } : { state: EMPTY, isLost: text !== undefined };
}

export function toStored({ unverified, ...rest }: State): Stored {
  return { version: STATE_VERSION, debts: [...unverified], ...rest };
}

/** Format 1 knew which files the tests write, but not what they wrote. The next run fills that in. */
function fromFormat1(stored: Stored): Stored {
  const paths = Array.isArray(stored.outputs) ? stored.outputs : [];
  return { ...stored, reference: stored.settled, outputs: Object.fromEntries(paths.map((path) => [path, []])) };
}

function onThisBranch(state: State, root: string): State {
  if (state.elsewhere.length === 0) return state;
  const here = branchOf(root);
  const returned = state.elsewhere.filter(({ branch }) => branch === here);
  if (returned.length === 0) return state;
  const elsewhere = state.elsewhere.filter(({ branch }) => branch !== here);
  return { ...state, unverified: [...state.unverified, ...returned], elsewhere, reminded: [] };
}
