// Every check of a card. The codes are loopuccino's. Pure.

import { type Card, type Field, fieldsOf, type Section, splitLine, textOf } from '../cards/card.ts';
import {
  type CardState,
  isFinal,
  SECTIONS,
  type SectionName,
  STATES,
  stateIn,
  TRANSITIONS,
} from '../cards/vocabulary.ts';
import { suggest } from '../system/suggest.ts';
import { clip } from '../system/text.ts';
import { isPlaceholderLine, namesTarget, reportsPass, saysNothing } from './wording.ts';

export interface Diagnostic {
  severity: 'error' | 'warning';
  code: string;
  line: number;
  message: string;
}

export interface Checks {
  contract: boolean;
  /** Why the gate has no pass for the present files. Undefined where it has one, or is off. */
  gateObjection: string | undefined;
}

const REQUIRED: SectionName[] = ['state', 'goal', 'current', 'verification', 'next', 'resume'];
const SLOTS: SectionName[] = ['outcome', 'authority', 'position', 'acceptance', 'bounds'];
const BLOCKED_FIELDS = ['reason', 'owner', 'decision_needed'] as const;
const EVIDENCE_LABELS = ['structural', 'semantic', 'operational', 'success'] as const;

const error = (code: string, line: number, message: string): Diagnostic => ({ severity: 'error', code, line, message });
const warning = (code: string, line: number, message: string): Diagnostic => ({
  ...error(code, line, message),
  severity: 'warning',
});
const heading = (name: SectionName): string => `"## ${SECTIONS[name][0]}"`;
const quote = ({ value }: Field): string => JSON.stringify(clip(value, 60));

/** In the order of their lines. */
export function diagnose(card: Card, { contract, gateObjection }: Checks): Diagnostic[] {
  const state = stateOf(card);
  return [
    ...checkStructure(card),
    ...checkState(card),
    ...(state ? checkEvidence(card, state, gateObjection) : []),
    ...(state === 'blocked' ? checkBlocked(card) : []),
    ...checkNextAction(card, state),
    ...(contract ? checkContract(card) : []),
  ].sort((a, b) => a.line - b.line);
}

/** Undefined where the card gives none, an unknown one, or two that differ. */
export function stateOf(card: Card): CardState | undefined {
  const [only, ...rivals] = new Set(fieldsOf(card.state, 'state').map(({ value }) => stateIn(value)));
  return rivals.length === 0 ? only : undefined;
}

function checkStructure(card: Card): Diagnostic[] {
  return REQUIRED.flatMap((name) => {
    const section = card[name];
    if (!section) return error('STRUCT-001', 1, `The section ${heading(name)} is missing. Add it.`);
    return isEmpty(section)
      ? error('STRUCT-002', section.line, `The section ${heading(name)} is empty. Fill it in.`)
      : [];
  });
}

/** Labels with no values are no content. */
function isEmpty({ lines }: Section): boolean {
  return lines.every(({ text }) => splitLine(text).value === '');
}

function checkState(card: Card): Diagnostic[] {
  const unknown = (label: string, field: Field): Diagnostic =>
    error('STATE-001', field.line, `${quote(field)} is not a ${label}. ${suggest(clip(field.value, 60), STATES)}`);
  const fields = fieldsOf(card.state, 'state');
  const last = fields.at(-1);
  if (!last) {
    const message = `The card gives no state. Under ${heading('state')}, write "- state:" and one of: ${STATES.join(', ')}.`;
    return [error('STATE-001', card.state?.line ?? 1, message)];
  }
  const invalid = fields.find(({ value }) => !stateIn(value));
  if (invalid) return [unknown('state', invalid)];
  const state = stateOf(card);
  if (!state) return [error('STATE-001', last.line, 'The card gives two different states. Keep one.')];

  return fieldsOf(card.state, 'previous_state').flatMap((field) => {
    const previous = stateIn(field.value);
    if (!previous) return saysNothing(field.value) ? [] : unknown('previous state', field);
    const allowed: readonly CardState[] = TRANSITIONS[previous];
    if (previous === state || allowed.includes(state)) return [];
    const fix = allowed.length > 0 ? `It can become: ${allowed.join(', ')}.` : 'Start a new card.';
    return error('STATE-002', field.line, `A card cannot go from ${previous} to ${state}. ${fix}`);
  });
}

function checkEvidence(card: Card, state: CardState, gateObjection: string | undefined): Diagnostic[] {
  const results = fieldsOf(card.verification, 'result');
  const unpassed = results.find(({ value }) => !reportsPass(value));
  const line = (unpassed ?? results[0] ?? card.verification)?.line ?? 1;
  const lack = unpassed
    ? `its result, ${quote(unpassed)}, is not a pass`
    : results.length === 0 && `it has no "- result:" under ${heading('verification')}`;
  if (!isFinal(state)) return lack ? [warning('EVIDENCE-001', line, `The work is not verified yet: ${lack}.`)] : [];
  if (lack) {
    const fix = 'Run the check and write "passed", or change the state.';
    return [error('STATE-003', line, `The card says ${state}, but ${lack}. ${fix}`)];
  }
  return gateObjection ? [error('STATE-003', line, `The card says ${state}, but ${gateObjection}`)] : [];
}

function checkBlocked({ blocked, state }: Card): Diagnostic[] {
  const missing = BLOCKED_FIELDS.filter((name) => fieldsOf(blocked, name).every(({ value }) => saysNothing(value)));
  if (missing.length === 0) return [];
  const message = `The card is blocked, so ${heading('blocked')} must give: ${missing.join(', ')}.`;
  return [error('RESUME-001', (blocked ?? state)?.line ?? 1, message)];
}

function checkNextAction({ next }: Card, state: CardState | undefined): Diagnostic[] {
  if (!next || isEmpty(next) || state === 'closed') return [];
  const action = textOf(next);
  if (state === 'verified' && saysNothing(splitLine(action).value) && !isPlaceholderLine(action)) return [];
  if (next.lines.some(({ isCode }) => isCode) || namesTarget(next.lines.map(({ text }) => text))) return [];
  const message = 'The next action names no target. Name a file or a number, or put the command or thing in backticks.';
  return [error('RESUME-002', next.lines[0]?.number ?? next.line, message)];
}

function checkContract(card: Card): Diagnostic[] {
  const isApart = !card.position && card.current && card.next;
  const names = SLOTS.flatMap((name): SectionName[] => (name === 'position' && isApart ? ['current', 'next'] : [name]));
  return names.flatMap((name) => {
    const slot = card[name];
    if (!slot) return error('CONTRACT-001', 1, `The contract has no ${heading(name)}. Add it.`);
    if (isEmpty(slot)) return error('CONTRACT-002', slot.line, `${heading(name)} is empty. Fill it in.`);
    if (slot.lines.every(({ text }) => isPlaceholderLine(text) || splitLine(text).value === ''))
      return error('CONTRACT-003', slot.line, `${heading(name)} holds only placeholders. Replace them.`);
    if (name !== 'acceptance' || EVIDENCE_LABELS.some((label) => fieldsOf(slot, label).length > 0)) return [];
    const message = `${heading(name)} has none of the labels Structural, Semantic, Operational and Success.`;
    return warning('CONTRACT-004', slot.line, message);
  });
}
