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
