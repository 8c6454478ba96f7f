// What one or more traces of the same unit or process showed, with inputs by their numbers in `Memory`.
import { EVERY_FUNCTION } from './memory.ts';
import type { Child } from './trace.ts';

export interface Observation {
  inputs: Set<number>;
  ran: Map<number, Set<number> | typeof EVERY_FUNCTION>;
  children: Set<Child>;
  opaque?: string | undefined;
  ended?: boolean | undefined;
}

export function emptyObservation(): Observation {
  return { inputs: new Set(), ran: new Map(), children: new Set() };
}

export function addRan(to: Observation, input: number, functions: Iterable<number> | typeof EVERY_FUNCTION): void {
  const known = to.ran.get(input) ?? new Set<number>();
  if (functions === EVERY_FUNCTION || known === EVERY_FUNCTION) to.ran.set(input, EVERY_FUNCTION);
  else {
    for (const number of functions) known.add(number);
    if (known.size > 0) to.ran.set(input, known);
  }
}

export function mergeInto(to: Observation, from: Observation, isWanted = (_input: number): boolean => true): void {
  for (const input of from.inputs) if (isWanted(input)) to.inputs.add(input);
  for (const [input, functions] of from.ran) if (isWanted(input)) addRan(to, input, functions);
  for (const child of from.children) to.children.add(child);
  to.opaque ??= from.opaque;
  to.ended ||= from.ended;
}
