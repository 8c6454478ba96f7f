import { messageOf } from '../system/errors.ts';
import type { Answer } from '../verify/turn/events.ts';

export function joinAnswers(a: Answer, b: Answer): Answer {
  const both = (key: keyof Answer, gap: string): string | undefined =>
    [a[key], b[key]].filter(Boolean).join(gap) || undefined;
  const block = both('block', '\n\n');
  return {
    block,
    passed: block ? undefined : both('passed', '\n'),
    message: both('message', '\n'),
    context: both('context', '\n'),
  };
}

/** For one part of a hook's work, whose failure must not cost the others their answers. `what` completes "sopkit …". */
export function admitting(what: string): (error: unknown) => Answer {
  return (error) => ({ message: `sopkit ${what}. ${messageOf(error)}` });
}
