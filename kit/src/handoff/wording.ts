// What a card's free text says, as far as code can tell. Pure.

import { LIST_MARKER, splitLine } from '../cards/card.ts';
import { fold } from '../cards/vocabulary.ts';
import { isGap } from '../data/gaps.ts';

const PLACEHOLDER = /<(?!\w+:\/\/|[^\s<>@]+@)[^<>\n]+>/g;
const NOTHING = /^(?:none|n\/a|null|nil|nobody|tbd|todo|unknown|[-–—?]+|無|无|なし)?[.。]?$/i;

const PASS = /\b(?:pass(?:ed|es|ing)?|success(?:ful)?|succeeded|green|ok)\b|通過|通过|成功|合格|[✅✔✓]/u;
const NO_FAILURES =
  /\b(?:0|no|zero|without) (?:tests? )?(?:fail\w*|errors?)|(?:fail\w*|errors?) ?[:=] ?0\b|\b0 ?[個个]?失[敗败]/g;
/** These undo even a result that opens with "passed". */
const FAILURES =
  /[1-9]\d* (?:\w+ )?(?:fail\w*|errors?\b)|\b(?:fail\w*|errors?) ?[:=] ?[1-9]|\b(?:failed|fails|failing|except)\b|失[敗败]|[?❌]/u;
/** A label that is answered in the negative: "success: false". */
const DENIED = /\b(?:pass\w*|success\w*|ok)\W{0,2}[:=] ?(?:0|no|false)\s*(?:$|[,;})])/;
/** These make any other mention of passing a hope or a denial. */
const DOUBT =
  /\b(?:not|no|none|never|nothing|cannot|should|will|would|to|if|once|until|expect\w*|probably|some|most\w*|almost|partial\w*|partly|pending|red|fail\w*|errors?)\b|n['’]t|\b0 (?:tests? )?pass|[未不沒没應应待]|部分/u;

const TARGETS = [
  /`[^`]+`|"[^"]+"|“[^“”]+”|„[^„“]+“|«[^«»]+»|「[^「」]+」|『[^『』]+』/,
  // A path, a file name, an address or a slash command.
  /[^\s.]{2}\.[a-z]|\w\.[a-z]{2}|(?<!\band)[/\\](?!or\b)[\w.]|\w\/(?!\w)/u,
  // A number, a mention, or a name from code.
  /\d|@\w|\w_\w|\w\(\)|[a-z][A-Z]|\b(?:README|CHANGELOG|Makefile|Dockerfile)\b/,
  /\b(?:sopkit|git|gh|npm|npx|pnpm|yarn|bun|node|python|pytest|uv|cargo|docker|kubectl|mvn|gradle|dotnet)\b/,
  /\b(?:go|make) (?:test|build|check|lint|vet|run|install)\b/,
];

const unwrap = (value: string): string => value.replace(/^[`*_]+|[`*_]+$/g, '').trim();

/** One `<...>` token or gap mark, perhaps in backticks and after a list marker and a label. */
export function isPlaceholderLine(text: string): boolean {
  return isPlaceholder(splitLine(text).value);
}

function isPlaceholder(value: string): boolean {
  const bare = unwrap(value);
  return isGap(bare) || bare.match(PLACEHOLDER)?.[0] === bare;
}

/** Empty, "none" or a placeholder. */
export function saysNothing(value: string): boolean {
  return NOTHING.test(unwrap(value)) || isPlaceholder(value);
}

/** "passed", "✅ 12 passed, 0 failed" and "全部通過" do. "not passed", "should pass" and "passed 3/4" do not. */
export function reportsPass(result: string): boolean {
  const text = result.normalize('NFKC').toLowerCase().replace(PLACEHOLDER, '').replace(NO_FAILURES, '');
  const pass = PASS.exec(text);
  const shares = [...text.matchAll(/(?<![\d/])(\d+) ?(?:\/|of|out of) ?(\d+)(?![\d/])/g)];
  if (
    !pass ||
    FAILURES.test(text) ||
    DENIED.test(text) ||
    shares.some(([, part, whole]) => Number(part) < Number(whole))
  )
    return false;
  const opensWithPass = fold(text.slice(0, pass.index)) === '';
  return opensWithPass || !DOUBT.test(text);
}

/** By form alone, so that every language is judged alike. */
export function namesTarget(lines: string[]): boolean {
  const text = lines
    .filter((line) => !isPlaceholderLine(line))
    .map((line) => line.replace(LIST_MARKER, '').replace(PLACEHOLDER, ''))
    .join('\n');
  return TARGETS.some((pattern) => pattern.test(text));
}
