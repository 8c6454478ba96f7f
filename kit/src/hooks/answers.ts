import type { Answer } from '../verify/turn/events.ts';

export function joinAnswers(a: Answer, b: Answer): Answer {
  const both = (key: keyof Answer, gap: string): string | undefined =>
    [a[key], b[key]].filter(Boolean).join(gap) || undefined;
  return { block: both('block', '\n\n'), message: both('message', '\n'), context: both('context', '\n') };
}
