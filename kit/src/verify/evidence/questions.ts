// What a rule may ask of the world. A rule only says what it needs, and answers.ts does the work. Pure.
import type { Planting, Request } from '../mutation/planting.ts';
import type { SuiteRun } from '../runners/runner.ts';
import type { SyntaxFault } from '../source/outline.ts';
import type { Tree } from '../tree/tree.ts';

/** Files that no tree holds, by path. The text of a link is its target. */
export type Patches = ReadonlyMap<string, { text: string; isLink?: boolean }>;

/** A version of the project that may never have been on disk. */
export interface Variant {
  tree: Tree;
  patches?: Patches;
}

export type NotRun = 'unconfined' | 'content-not-kept' | 'loads-live-code' | 'unavailable' | 'timed-out';

export type ScratchRun = { kind: 'ran'; run: SuiteRun } | { kind: 'not-run'; why: NotRun };

/** Answers are stored, so each must survive JSON. */
export interface Questions {
  /** How do these units fare on that variant, in a scratch copy? Asking again gives the same answer, but for another `attempt`. */
  run: {
    asks: {
      suite: string;
      on: Variant;
      units: readonly string[] | 'all';
      attempt?: number;
      /** The answer could only add a line for the user, so the turn is checked without it. */
      isOptional?: boolean;
    };
    answer: ScratchRun;
  };
  /** Which of the present units are sure to fare on that variant as they do now? */
  unaffected: { asks: { suite: string; on: Variant }; answer: string[] };
  /** What does the project's Python find wrong with each of these texts? Null for nothing, and no entry with no Python. */
  pythonSyntax: { asks: { texts: string[] }; answer: (SyntaxFault | null)[] };
  /** Which of the bugs that can be planted there do the tests notice? */
  planted: { asks: Request; answer: Planting };
  /** Which source files did the turn write, and also hide with a new ignore rule? Gives their text by path. */
  hidden: { asks: { before: Tree; since: number }; answer: Record<string, string> };
}

export type QuestionKind = keyof Questions;
export type Question<Kind extends QuestionKind = QuestionKind> = {
  [K in Kind]: { kind: K; asks: Questions[K]['asks'] };
}[Kind];
export type AnswerTo<Kind extends QuestionKind> = Questions[Kind]['answer'];

/** Work that yields questions, is resumed with their answers, and ends with a `T`. */
export type Asking<T> = AsyncGenerator<Question, T, unknown>;

/** Use as `const answer = yield* ask(kind, { … })`. */
export async function* ask<Kind extends QuestionKind>(
  kind: Kind,
  asks: Questions[Kind]['asks'],
): Asking<AnswerTo<Kind>> {
  return (yield { kind, asks } as Question) as AnswerTo<Kind>;
}

/** Takes `work` to its end. */
export async function answerAll<T>(work: Asking<T>, answer: (question: Question) => unknown): Promise<T> {
  let step = await work.next();
  while (!step.done) step = await work.next(await answer(step.value));
  return step.value;
}

/** The run, if it was made and came to its end. */
export function finished(answer: ScratchRun): SuiteRun | undefined {
  return answer.kind === 'ran' && answer.run.end.kind === 'finished' ? answer.run : undefined;
}

const NOT_RUN: Record<NotRun, string> = {
  unconfined: 'nothing here can keep them from writing outside a scratch copy',
  'content-not-kept': 'a file was too large to keep',
  'loads-live-code': "a scratch copy loads the project's own files in place of the copied ones",
  unavailable: 'their runner does not start in a scratch copy',
  'timed-out': 'time ran out',
};

/** Completes "They could not be run, because …". */
export function describeNotRun(why: NotRun): string {
  return NOT_RUN[why];
}
