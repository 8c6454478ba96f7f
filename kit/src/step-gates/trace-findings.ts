// What a text trace makes of each value.
import type { Path } from '../data/json.ts';
import type { Field } from '../data/marks/field.ts';
import type { Span } from '../data/marks/layout.ts';
import type { Occurrence } from '../data/value-index.ts';

/** A value of the output that the source has, and every place where it does. */
export interface Located {
  path: Path;
  value: unknown;
  field: Field;
  occurrences: Occurrence[];
}

/** An `objection` goes on from "total is 110, ". The step can dispute it. */
export type Placed = { at: Span; standing: 'confirmed' | 'found'; doubt?: string } | { at: Span; objection: string };

/** A `fault` is worded as an objection is, and cannot be disputed. */
export type Finding = Placed | { fault: string };
