// The edits that `sopkit edit` and the page can make.
import * as z from 'zod/mini';
import type { Patch } from './yaml-patch.ts';

const text = z.string().check(z.minLength(1));
const coordinate = z.number().check(z.gte(-1e6), z.lte(1e6));

export const EDGE_KINDS = ['sequence', 'dependency', 'failure', 'branch'] as const;

const edge = {
  from: text,
  to: text,
  /** Left out, it is a branch if there is a `when`. Otherwise `connect` makes a sequence, and `disconnect` takes what is there. */
  edge: z.optional(z.enum(EDGE_KINDS)),
  when: z.optional(text),
};

export const editSchema = z.discriminatedUnion('op', [
  z.strictObject({ op: z.literal('connect'), ...edge, label: z.optional(text), max_revisits: z.optional(z.int()) }),
  z.strictObject({ op: z.literal('disconnect'), ...edge }),
  z.strictObject({ op: z.literal('rename'), from: text, to: text }),
  z.strictObject({ op: z.literal('move'), step: text, x: coordinate, y: coordinate }),
  z.strictObject({ op: z.literal('reset-positions') }),
  /** `trigger` counts from 1. With no `when`, the condition is removed. */
  z.strictObject({ op: z.literal('condition'), trigger: z.int(), when: z.optional(text) }),
]);

export type EdgeKind = (typeof EDGE_KINDS)[number];
export type Edit = z.output<typeof editSchema>;
export type EditOf<Op extends Edit['op']> = Extract<Edit, { op: Op }>;

/** A patch to the block of the step with this place in the file, or else to the front matter. */
export type PlacedPatch = Patch & {
  step?: number;
  /** It only shortens the text, so it is left out where it cannot be made or would take a comment with it. */
  isTidying?: true;
};
