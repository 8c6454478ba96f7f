import type { Card } from '../cards/card.ts';
import { type CardState, isFinal } from '../cards/vocabulary.ts';
import { openCard } from './card-file.ts';
import { type Diagnostic, diagnose, stateOf } from './diagnose.ts';
import { gateFor, objectionOf } from './evidence.ts';

export interface CardCheck {
  file: string;
  ok: boolean;
  state: CardState | null;
  /** The gate's verdict, where the card claims a pass and the gate is on. */
  gate: string | null;
  errors: number;
  warnings: number;
  diagnostics: Diagnostic[];
}

/** Writes nothing, and runs nothing that the card names. */
export async function checkCard(file: string, contract = false, card: Card = openCard(file)): Promise<CardCheck> {
  const state = stateOf(card);
  const gate = isFinal(state) ? await gateFor(file) : undefined;
  const diagnostics = diagnose(card, { contract, gateObjection: gate && objectionOf(gate) });
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  return { file, ok: errors === 0, state: state ?? null, gate: gate?.verdict ?? null, errors, warnings, diagnostics };
}

export function describeDiagnostic(file: string, { severity, code, line, message }: Diagnostic): string {
  return `${severity.toUpperCase()} ${code} ${file}:${line}: ${message.trim()}`;
}
