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

/** A `fault` and an `objection` each go on from "total is 110, ". Only an objection can be disputed. */
export type Finding =
  { at: Span; standing: 'confirmed' | 'found'; doubt?: string } | { at: Span; objection: string } | { fault: string };
