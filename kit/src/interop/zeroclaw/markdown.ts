// The steps of a SOP.md. ZeroClaw passes over a value that it cannot read; here each one gets a note.
import { isRecord, type Path } from '../../data/json.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import {
  noteUnknownKey,
  quoted,
  RESTRAINT,
  readSource,
  type Source,
  sourceOf,
} from '../../formats/translation/source.ts';
import { tryParseJson } from '../../system/json.ts';
import { likelySpelling } from '../../system/suggest.ts';
import { MODES } from './shape.ts';
import { inlineToml } from './toml.ts';

/** Where a bullet's value goes in a step, and how it is read. Undefined is a value that cannot be read. */
type Bullet = [path: string[], read: (value: string) => unknown];

const list = (value: string): string[] => value.split(',').flatMap((each) => each.trim() || []);
const number = (value: string): number | undefined => (/^\d+$/.test(value.trim()) ? Number(value) : undefined);
const truth = (value: string): boolean | undefined => (/^(true|false)$/i.test(value) ? /^t/i.test(value) : undefined);
const oneOf = (choices: readonly string[]) => (value: string) => choices.find((each) => each === value.toLowerCase());
const every = <T>(values: (T | undefined)[]): T[] | undefined =>
  values.includes(undefined) ? undefined : (values as T[]);
const data = (value: string): unknown => tryParseJson(value) ?? inlineToml(value) ?? value;
const text = (value: string): string | undefined => value || undefined;

const BULLETS: Record<string, Bullet> = {
  tools: [['suggested_tools'], list],
  allow_tools: [['scope', 'allow'], list],
  deny_tools: [['scope', 'deny'], list],
  requires_confirmation: [['requires_confirmation'], truth],
  terminal: [['routing', 'terminal'], truth],
  kind: [['kind'], oneOf(['execute', 'checkpoint', 'approval', 'capability'])],
  capability: [['capability'], text],
  with: [['with'], data],
  input: [['schema', 'input'], data],
  output: [['schema', 'output'], data],
  when: [['routing', 'when'], String],
  next: [['routing', 'next'], number],
  depends_on: [['routing', 'depends_on'], (value) => every(list(value).map(number))],
  switch: [
    ['routing', 'switch'],
    (value) =>
      every(
        value
          .split(';')
          .filter((rule) => rule.trim())
          .map(readRule),
      ),
  ],
  on_failure: [['on_failure'], readFailure],
  mode: [['mode'], oneOf(MODES)],
  agent: [['agent'], text],
  call: [['calls'], (value) => [tryParseJson(value)].find(isRecord)],
  policy: [['policy'], text],
  edit: [['edit'], text],
  prompt: [['gate_prompt'], String],
};

const NEARLY_A_STEP = /^(?:#+ *(?:step )?\d+[.):]|\d+[.)]\s*\*\*|\*\*\d+[.)] )/i;
/** A whole line that asks for a person, in words that are no bullet. */
const NEARLY_A_HOLD =
  /^\W*(?:(?:requires?|needs?)[ _-](?:confirmation|approval)(?:\W+(?:true|yes))?|(?:confirmation|approval)(?:[\W_]+(?:required|true|yes))+|kind\W+(?:checkpoint|approval))\W*$/i;

interface Draft {
  value: Record<string, unknown>;
  body: string[];
  line: number;
  /** The line of each bullet, by its path. */
  lines: Map<string, number>;
}

/** `prose` is the text outside the steps. */
export function readSteps(file: string, notes: Notes): { steps: Source[]; prose: string } {
  const drafts: Draft[] = [];
  const prose: string[] = [];
  let isInSteps = false;
  for (const [at, whole] of readSource(file).split('\n').entries()) {
    const [line, place] = [whole.trim(), { file, line: at + 1 }];
    const opensSteps = /^## steps$/i.test(line);
    if (line.startsWith('## ')) isInSteps = opensSteps;
    const [, written, rest = ''] = (isInSteps && /^(\d+)\. (.*)/.exec(line)) || [];
    const draft = isInSteps && !opensSteps ? drafts.at(-1) : undefined;
    if (written !== undefined) {
      drafts.push(startStep(rest, place, notes));
      const message = `This is numbered ${written}. Steps count by position, so jumps know it as ${drafts.length}.`;
      if (Number(written) !== drafts.length) notes.changed(place, message);
      continue;
    }
    if (isInSteps && NEARLY_A_STEP.test(line)) {
      notes.unresolved(place, 'This looks like a step, but only "N. " starts one, so it is text. It may hide a step.');
    }
    if (!draft && NEARLY_A_HOLD.test(line)) notes.unresolved(place, 'This asks for a person, but it is in no step.');
    if (!opensSteps && /^## +steps\b/i.test(line))
      notes.unresolved(place, 'Only "## Steps" holds steps, so this section is text. It may hide a step.');
    if (!draft && !opensSteps) prose.push(whole);
    else if (draft && !takeBullet(draft, line, place, notes)) draft.body.push(whole.replace(/^ {1,3}/, ''));
  }
  const steps = drafts.map(({ value, body, line, lines }) => {
    const lineOf = (path: Path): number =>
      path.length === 0 ? line : (lines.get(path.join()) ?? lineOf(path.slice(0, -1)));
    return sourceOf(file, { ...value, body: body.join('\n').trim() }, lineOf);
  });
  return { steps, prose: prose.join('\n').trim() };
}

function startStep(rest: string, place: Place, notes: Notes): Draft {
  for (const [, bracketed, bare] of rest.matchAll(/[[(] *([a-z_]+): *\S| (kind|requires_confirmation|policy): *\w/g)) {
    const key = bracketed ?? bare ?? '';
    const message = `"${key}:" on a title line is only text to ZeroClaw. It may be meant to hold the run back.`;
    if (RESTRAINT.test(key)) notes.unresolved(place, message);
  }
  const { line } = place;
  const [, before = '', title = rest, body = ''] = /^(.*?)\*\*(.+?)\*\*\s*[-–—]?\s*(.*)/.exec(rest) ?? [];
  return { value: { title }, body: [[before.trim(), body].filter(Boolean).join(' ')], line, lines: new Map() };
}

/** False where the line is prose. */
function takeBullet(draft: Draft, line: string, place: Place, notes: Notes): boolean {
  const [, mark, written, value = ''] = /^([-*+•–](?!\*))?\s*[*`]*(\w[\w-]*)[*`]*\s*:\s*(.*)/.exec(line) ?? [];
  const key = written?.toLowerCase().replaceAll('-', '_') ?? '';
  const bullet = Object.hasOwn(BULLETS, mark ? key : (written ?? '')) ? BULLETS[key] : undefined;
  if (!bullet && NEARLY_A_HOLD.test(line)) {
    notes.unresolved(place, 'This asks for a person, but it is only text to ZeroClaw. It may be meant as an approval.');
    return false;
  }
  if (!written || (!mark && !bullet)) return false;
  const isSpelt =
    line.startsWith(`- ${written}:`) &&
    (written === key || /^((allow|deny)-tools|depends-on|on-failure)$/.test(written));
  if (bullet && !isSpelt) {
    const message = `ZeroClaw reads only "- ${key}:", so this line stays as text.`;
    if (RESTRAINT.test(key)) notes.unresolved(place, `${message} It may be meant to hold the run back.`);
    else notes.changed(place, message);
    return false;
  }
  if (!bullet) {
    // "- Note: …" is a sentence. Only what looks like a key, or is nearly one, is worth a word.
    const known = Object.keys(BULLETS);
    if (key === written || likelySpelling(key, known)) {
      noteUnknownKey(notes, place, written, value, known, 'changed');
    }
    return false;
  }
  const [path, read] = bullet;
  const parsed = read(value);
  if (parsed === undefined) {
    notes.unresolved(place, `${quoted(value)} is no value for "${written}". ZeroClaw would have run on without it.`);
    return true;
  }
  let owner = draft.value;
  for (const part of path.slice(0, -1)) {
    owner[part] ??= {};
    owner = owner[part] as Record<string, unknown>;
  }
  const last = path.at(-1) ?? '';
  const calls = key === 'call' ? [...((owner.calls as unknown[]) ?? []), parsed] : undefined;
  const earlier = calls ? undefined : draft.lines.get(path.join());
  if (earlier) notes.dropped({ ...place, line: earlier }, `A later "${written}" of the same step replaces this one.`);
  owner[last] = calls ?? parsed;
  draft.lines.set([...path, ...(calls ? [calls.length - 1] : [])].join(), place.line);
  return true;
}

/** ZeroClaw cuts at the first two ">", which breaks a condition that has one. The last is the one that is meant. */
function readRule(rule: string): object | undefined {
  const [, name, when = '', goto = ''] = /^([^>]*)(?:>(.*)>\s*(\d*)|>.*)?$/.exec(rule.trim()) ?? [];
  return name?.trim() ? { name: name.trim(), when: when.trim(), ...(goto && { goto: Number(goto) }) } : undefined;
}

function readFailure(value: string): unknown {
  const [, verb, count] = /^(retry|goto)(?: *: *| +)(\d+)$/i.exec(value) ?? [];
  if (!verb) return /^fail$/i.test(value) ? 'fail' : undefined;
  return /^r/i.test(verb) ? { retry: { max: Number(count) } } : { goto: { step: Number(count) } };
}
