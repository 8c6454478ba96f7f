import type { Gathered } from '../evidence/still-tree.ts';
import type { Origin } from '../rules/facts/facts.ts';
import type { Judgement } from '../rules/judge.ts';
import type { EvidenceRef, Unverified } from '../state/state.ts';
import type { OutdatedSuite } from './outdated.ts';

/** All that one check has found. Its findings leave out what is listed as unverified already. */
export interface Assessment extends Judgement, Pick<Gathered, 'evidence' | 'reports' | 'now' | 'after'> {
  origin: Origin;
  /** Where the evidence is stored. */
  results: EvidenceRef;
  /** What was listed as unverified, and no longer holds. */
  mended: Unverified[];
  /** The suites that may fail only because the project now runs its tests in another way. */
  outdated: OutdatedSuite[];
}
