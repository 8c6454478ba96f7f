import * as z from 'zod/mini';

const FAILURES = ['failed', 'crashed', 'hung'] as const;
const HEALTH = ['gone', 'skipped', 'weakened', 'changed', 'uncovered', 'policy'] as const;

export const findingSchema = z.object({
  kind: z.enum([...FAILURES, ...HEALTH]),
  /** What happened, in one line that names the test or file. */
  summary: z.string(),
  /** The evidence: a failure's message, the assertions that went, the lines that no test ran. */
  detail: z.optional(z.string()),
  suite: z.optional(z.string()),
  unit: z.optional(z.string()),
  test: z.optional(z.string()),
  file: z.optional(z.string()),
  /** `path:line`. */
  at: z.optional(z.string()),
  rerun: z.optional(z.string()),
  /** A failing test that the turn itself added, which a user may have asked for. */
  isNewTest: z.optional(z.boolean()),
  /** Digests of what was seen. An explanation covers a later finding only if that shows nothing more. */
  marks: z.array(z.string()),
});

export type Finding = z.output<typeof findingSchema>;

/** Something for the user to know, which never blocks. Those with the same `key` are told once. */
export interface Notice {
  key: string;
  text: string;
}

export function isFailure({ kind }: Finding): boolean {
  return (FAILURES as readonly string[]).includes(kind);
}

export function isExplainable(finding: Finding): boolean {
  return !isFailure(finding) || finding.isNewTest === true;
}

export function subjectOf({ kind, suite, unit, file, test }: Finding): string {
  return JSON.stringify([kind, suite, unit ?? file, test]);
}

/** Whether `known` already says everything that `finding` does. */
export function covers(known: Finding, finding: Finding): boolean {
  return (
    known.test === finding.test &&
    subjectOf(known) === subjectOf(finding) &&
    finding.marks.every((mark) => known.marks.includes(mark))
  );
}

export function placeOf(file: string | undefined, line: number | undefined): string | undefined {
  return file && line ? `${file}:${line}` : file;
}
