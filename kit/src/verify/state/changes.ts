// Every way in which the gate's state changes. Pure.
import type { Outputs } from '../evidence/outputs.ts';
import { beyond, coverFinder, type Finding } from '../rules/finding.ts';
import type { EvidenceRef, State, Unverified } from './state.ts';

export type StateChange =
  | ({ kind: 'suites-found' } & Pick<State, 'detected' | 'hasSops'>)
  | { kind: 'checked'; results: EvidenceRef; outputs: Outputs }
  | { kind: 'explained'; findings: Finding[]; reason: string; turn?: number | undefined }
  /** An explanation is for its own turn, and must not lie in wait for a later finding. */
  | { kind: 'explanations-expired' }
  /** `ongoing` are those that have not, by the times of their prompts. */
  | { kind: 'turns-ended'; ongoing: number[] }
  | { kind: 'shown'; entries: readonly Unverified[]; head: string }
  /** An agent's turn took the project from one tree to another. */
  | { kind: 'stepped'; from: string | undefined; to: string }
  | { kind: 'listed'; findings: Finding[]; as: Omit<Unverified, 'finding' | 'reason'> }
  | { kind: 'mended'; entries: readonly Unverified[]; branch: string | undefined }
  /** `remaining` are those that the person left out. */
  | { kind: 'accepted'; remaining?: readonly Unverified[] }
  /** A person takes the project as it stands. */
  | { kind: 'reset' }
  | { kind: 'reference-moved'; results: EvidenceRef }
  | { kind: 'baseline-moved'; baseline: State['baseline'] }
  | { kind: 'told'; keys: string[] }
  | { kind: 'reminded'; session: string };

/** How many notices, sessions, outputs and findings of other branches are remembered. */
const MOST_REMEMBERED = 500;
const MOST_UNDOABLE = 10;
const MOST_EXPLANATIONS = 2000;
/** Beyond this many, an unverified finding keeps its line and loses its evidence. */
const MOST_DETAILED = 50;

export function applyChange(state: State, change: StateChange): State {
  switch (change.kind) {
    case 'suites-found':
      return { ...state, detected: change.detected, hasSops: change.hasSops };
    case 'checked':
      return { ...state, latest: change.results, outputs: Object.fromEntries(newest(Object.entries(change.outputs))) };
    case 'explained':
      return withExplanation(state, change);
    case 'explanations-expired':
      return { ...state, explanations: [] };
    case 'turns-ended': {
      const explanations = state.explanations.filter(({ turn }) => turn === undefined || change.ongoing.includes(turn));
      return { ...state, explanations };
    }
    case 'shown': {
      const shown = new Set(change.entries);
      const unverified = state.unverified.map((entry) =>
        shown.has(entry) ? { ...entry, shownOn: change.head } : entry,
      );
      return { ...state, unverified };
    }
    case 'stepped':
      return withStep(state, change.from, change.to);
    case 'listed':
      return withListed(state, change.findings, change.as);
    case 'mended':
      return withoutMended(state, change.entries, change.branch);
    case 'accepted':
      return withAccepted(state, change.remaining ?? []);
    case 'reset':
      return { ...state, unverified: [], explanations: [], outputs: {} };
    case 'reference-moved':
      return { ...state, reference: change.results };
    case 'baseline-moved':
      return { ...state, baseline: change.baseline };
    case 'told':
      return { ...state, told: newest([...state.told, ...change.keys]) };
    case 'reminded':
      return { ...state, reminded: newest([...state.reminded, change.session]) };
  }
}

/** A reason goes to the findings that have none yet. If all have one, it takes the place of theirs. */
function withExplanation(state: State, { findings, reason, turn }: StateChange & { kind: 'explained' }): State {
  const unexplained = beyond(state.explanations, findings);
  const given = (unexplained.length > 0 ? unexplained : findings).map((finding) => ({ finding, reason, turn }));
  return { ...state, explanations: [...given, ...state.explanations].slice(0, MOST_EXPLANATIONS) };
}

function withStep(state: State, from: string | undefined, to: string): State {
  const earlier = state.trail && state.trail.end === from ? state.trail.starts : [];
  const starts = from && state.unverified.length === 0 ? [...earlier, from] : earlier;
  return { ...state, trail: { starts: starts.slice(-MOST_UNDOABLE), end: to } };
}

function withAccepted(state: State, remaining: readonly Unverified[]): State {
  const left = new Set(remaining);
  const untested = state.unverified.flatMap((entry) =>
    !left.has(entry) && entry.finding.isPrototype ? (entry.finding.file ?? []) : [],
  );
  return { ...state, unverified: remaining, prototypes: newest([...(state.prototypes ?? []), ...untested]) };
}

function withListed(state: State, findings: Finding[], as: Omit<Unverified, 'finding' | 'reason'>): State {
  if (findings.length === 0) return state;
  const explanationOf = coverFinder(state.explanations);
  const entries = findings.map((finding, position): Unverified => {
    const reason = explanationOf(finding)?.reason;
    const detail = state.unverified.length + position < MOST_DETAILED ? finding.detail : undefined;
    return { finding: { ...finding, detail }, ...as, why: reason ? 'explained' : as.why, reason };
  });
  const used = new Set(findings.map(explanationOf));
  const explanations = state.explanations.filter((given) => !used.has(given));
  return { ...state, unverified: [...state.unverified, ...entries], explanations, reminded: [] };
}

function withoutMended(state: State, entries: readonly Unverified[], here: string | undefined): State {
  const mended = new Set(entries);
  // To leave a branch mends nothing on it.
  const leftBehind = entries.filter(({ branch }) => branch && branch !== here);
  const unverified = state.unverified.filter((entry) => !mended.has(entry));
  return { ...state, unverified, elsewhere: newest([...state.elsewhere, ...leftBehind]) };
}

function newest<Item>(items: Item[]): Item[] {
  return items.slice(-MOST_REMEMBERED);
}
