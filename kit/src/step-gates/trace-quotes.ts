// `trace: { quotes }`: the source has these words, and what was cut from them does not turn their sense.
import { DENIAL, EXCEPTION } from '../data/denials.ts';
import { GAP_PATTERN } from '../data/gaps.ts';
import { show } from '../data/json.ts';
import type { Span } from '../data/marks/layout.ts';
import { normalise } from '../data/spelling.ts';
import type { TextIndex } from '../data/text-index.ts';
import { clip } from '../system/text.ts';
import type { Finding } from './trace-findings.ts';
import type { TextSource } from './trace-source.ts';

const ELLIPSIS = new RegExp(String.raw`[[(]?(?:\.{3,}|\. \. \.)[\])]?|${GAP_PATTERN}`);
/** Quotation marks and closing punctuation are the quoter's own. */
const EDGES = /^[\s"'«»‹›「」『』,;:]+|[\s"'«»‹›「」『』,;:.。]+$/g;
const BULLET = String.raw`(?:[-*•·]|\(?\w{1,2}[.)]) `;
/** A full stop, a blank line, an item of a list, or a capital after a line too short to have been wrapped. */
const SENTENCE_END = new RegExp(
  String.raw`(?<!\b(?:No|Nr|Mr|Mrs|Ms|Dr|St|Art|\p{L}))[.!?]["')]*\s+(?!\p{Ll})|[。\x01]|\n\n|\n(?=${BULLET})|(?<=(?:^|\n).{0,45})\n(?=\p{Lu})`,
  'gu',
);
/** A denial does not reach past these. */
const CLAUSE_END = /;|\bbut\b|\bhowever\b|, (?:and|so)\b|\b(?:aber|sondern|mais|pero|maar)\b|,(?=\p{Script=Han})/iu;
const SENTENCE_REACH = 600;
const MOST_TRIED = 50;
const SPLICED = 'Its ellipsis joins the start of one sentence to the end of another.';

/** `places` are all the stretches of the source that the quote may stand for. */
export function checkQuote(quote: string, { index, name }: TextSource): { finding: Finding; places: Span[] } {
  const parts = normalise(quote)
    .split(ELLIPSIS)
    .map((part) => part.replace(EDGES, ''))
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  const found = parts.map((part) => index.findPhrase(part));
  const lost = parts.find((_, at) => found[at]?.length === 0);
  if (lost !== undefined || parts.length === 0) {
    const near = index.nearest(lost ?? '', 'phrase');
    const hint = near ? ` The nearest is ${index.locate(near)}: ${JSON.stringify(index.excerpt(near))}` : '';
    const fault = `but ${name} does not say ${show(lost ?? quote)}. Quote it word for word.${hint}`;
    return { finding: { fault }, places: [] };
  }
  const readings = (found[0] ?? []).slice(0, MOST_TRIED).flatMap((first) => {
    const spans: Span[] = [first];
    let { end } = first;
    for (const candidates of found.slice(1)) {
      const next = candidates.find(({ start }) => start >= end);
      if (!next) return [];
      spans.push(next);
      end = next.end;
    }
    return [{ at: { start: first.start, end }, spans, cut: findCut(index, spans) }];
  });
  const places = readings.map(({ at }) => at);
  const { at, spans = [], cut } = readings.find((reading) => !reading.cut) ?? readings[0] ?? {};
  if (!at) return { finding: { fault: `but ${name} has its parts in another order.` }, places };
  if (!cut && isSpliced(index, spans)) return { finding: { at, standing: 'found', doubt: SPLICED }, places };
  if (!cut) return { finding: { at, standing: 'confirmed' }, places };
  const sentence = JSON.stringify(clip(cut.sentence.replace(/\s+/g, ' ').trim(), 400));
  const objection = `which leaves out "${cut.word}". ${name}, ${index.locate(at)} says ${sentence}`;
  return { finding: { at, objection }, places };
}

/** The first denial or exception that the quote's sentences have and the quote has not. */
function findCut({ text }: TextIndex, spans: Span[]): { word: string; sentence: string } | undefined {
  for (const [at, span] of spans.entries()) {
    const { start, end } = sentenceAround(text, span);
    const before = text.slice(Math.max(start, spans[at - 1]?.end ?? 0), span.start);
    const after = text.slice(span.end, Math.min(end, spans[at + 1]?.start ?? end));
    // An ellipsis inside a sentence joins its clauses, so all that it drops counts.
    const isJoined = (spans[at + 1]?.start ?? end) < end;
    const ownClause = [
      leadInOf(text, start),
      before.split(CLAUSE_END).at(-1),
      isJoined ? after : after.split(CLAUSE_END)[0],
    ].join('\n');
    const word = (DENIAL.exec(ownClause) ?? EXCEPTION.exec(`${before}\n${after}`))?.[0];
    if (word) return { word, sentence: leadInOf(text, start) + text.slice(start, end) };
  }
  return undefined;
}

/** An ellipsis leaves one sentence in the middle of a clause, and takes up another in the middle of one. */
function isSpliced({ text }: TextIndex, spans: Span[]): boolean {
  return spans.slice(1).some((next, at) => {
    const span = spans[at] as Span;
    const { end } = sentenceAround(text, span);
    const rest = text.slice(span.end, end).split(CLAUSE_END)[0];
    const opening = text.slice(sentenceAround(text, next).start, next.start).split(CLAUSE_END).at(-1);
    return next.start >= end && [rest, opening].every((dropped = '') => /[\p{L}\p{N}]/u.test(dropped));
  });
}

function sentenceAround(text: string, { start, end }: Span): Span {
  const from = Math.max(0, start - SENTENCE_REACH);
  const window = text.slice(from, end + SENTENCE_REACH);
  const breaks = [...window.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => from + index + mark.length);
  return {
    start: breaks.findLast((at) => at <= start) ?? from,
    end: breaks.find((at) => at >= end) ?? from + window.length,
  };
}

/** What an item of a list goes on from, as in `We do not cover:`. */
function leadInOf(text: string, start: number): string {
  const isItem = new RegExp(`^${BULLET}`, 'u');
  if (!isItem.test(text.slice(start, start + 6))) return '';
  const above = text.slice(Math.max(0, start - 4 * SENTENCE_REACH), start).split('\n');
  const leadIn = above.findLast((line) => line && !isItem.test(line) && /[:.]$/.test(line));
  return leadIn?.endsWith(':') ? `${leadIn.split(/[.!?] /).at(-1)} ` : '';
}
