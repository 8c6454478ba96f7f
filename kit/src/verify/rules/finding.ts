import * as z from 'zod/mini';
import { groupBy } from '../../system/collections.ts';

/** Open in its kind, so that a new rule needs no new format of stored state. */
export const findingSchema = z.object({
  /** The name of its rule in kinds/index.ts. */
  kind: z.string(),
  /** What happened, in one line that names the test or file. */
  summary: z.string(),
  /** The evidence: a failure's message, the assertions that went, the lines that no test ran. */
  detail: z.optional(z.string()),
  /** What an edited test asserted, and what it asserts in place of that. */
  shift: z.optional(z.object({ was: z.array(z.string()), now: z.array(z.string()) })),
  /** Findings of one kind that have the same are shown to the user as one group, so that an odd one stands out. */
  likeness: z.optional(z.string()),
  suite: z.optional(z.string()),
  unit: z.optional(z.string()),
  test: z.optional(z.string()),
  file: z.optional(z.string()),
  /** The edited files that together lie behind it, where there are several. */
  edited: z.optional(z.array(z.string())),
  /** `path:line`. */
  at: z.optional(z.string()),
  rerun: z.optional(z.string()),
  /** A failing test that the turn itself added, which a user may have asked for. */
  isNewTest: z.optional(z.boolean()),
  /** Any other failure that a reason can cover, such as that of a test which was edited to ask for more. */
  mayBeMeant: z.optional(z.boolean()),
  /** No test runs any of its file. Once that is accepted, more work on the file needs no tests either. */
  isPrototype: z.optional(z.boolean()),
  /** Digests of what was seen. An explanation covers a later finding only if that shows nothing more. */
  marks: z.array(z.string()),
});

export type Finding = z.output<typeof findingSchema>;

/** A finding as its rule gives it. The kind is added for it. */
export type Found = Omit<Finding, 'kind'>;

/** Something for the user to know, which never blocks. Those with the same `key` are told once. */
export interface Notice {
  key: string;
  text: string;
}

/** Something that could not be checked. While there is any, nothing has passed. */
export interface Unchecked extends Notice {
  /** No later check could say more about this turn, so the next turn does not answer for it. */
  isFinal?: boolean;
  /** The suite, if the trouble is that it can run no test. */
  blindSuite?: string;
}

export function subjectOf({ kind, suite, unit, file, test }: Finding): string {
  return JSON.stringify([kind, suite, unit ?? file, test]);
}

/** Gives a search for the first of `known` whose finding already says everything that another finding does. */
export function coverFinder<Known extends { finding: Finding }>(
  known: readonly Known[],
): (finding: Finding) => Known | undefined {
  const bySubject = groupBy(known, ({ finding }) => subjectOf(finding));
  return (finding) =>
    bySubject.get(subjectOf(finding))?.find((each) => finding.marks.every((mark) => each.finding.marks.includes(mark)));
}

/** Those of `findings` that say something which none of `known` does. */
export function beyond(known: readonly { finding: Finding }[], findings: readonly Finding[]): Finding[] {
  const coverOf = coverFinder(known);
  return findings.filter((finding) => !coverOf(finding));
}

export function placeOf(file: string | undefined, line: number | undefined): string | undefined {
  return file && line ? `${file}:${line}` : file;
}
