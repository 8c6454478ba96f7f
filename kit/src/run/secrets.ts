// Secrets that only a field's name gives away, such as the value of `password`.
import { isGap } from '../data/gaps.ts';
import { eachLeaf } from '../data/json.ts';
import { type Hide, isSecretName, MARK, redact } from '../system/redact.ts';
import { escapeRegExp } from '../system/text.ts';
import type { Run } from './ledger/run.ts';

/** A shorter secret is looked for only as a word by itself, and a still shorter one is hidden only in its field. */
const SHORTEST = { anywhere: 8, asWord: 4 };

const secretNames = new Map<string, boolean>();
/** The pattern of a run's secrets, as of that many results. */
const patterns = new WeakMap<Run, { results: number; pattern: RegExp | undefined }>();

function namesSecret(key: string | number): boolean {
  if (typeof key === 'number') return false;
  if (!secretNames.has(key)) secretNames.set(key, isSecretName(key));
  return secretNames.get(key) === true;
}

/** That a secret is missing, or a flag is set, gives nothing away. */
function holdsSomething(value: unknown): boolean {
  return value !== null && value !== undefined && value !== '' && typeof value !== 'boolean' && !isGap(value);
}

/** The value, or the mark that stands for it if `name` is a secret's. */
export function hideField<T>(name: string, value: T): T | typeof MARK {
  return namesSecret(name) && holdsSomething(value) ? MARK : value;
}

export function redactField(name: string, text: string): string {
  return redact(hideField(name, text));
}

/** As indented JSON, with each secret field hidden. */
export function jsonWithoutSecrets(value: unknown): string {
  function replace(this: unknown, key: string, inner: unknown): unknown {
    return Array.isArray(this) ? inner : hideField(key, inner);
  }
  return JSON.stringify(value, replace, 2) ?? '';
}

/**
 * A value that is hidden in its field must not show in a text that it was read from or copied into. What a person wrote
 * with a decision stays as they wrote it. The run's data is read only when there is first a text to show.
 */
export function secretsOf(run: Run): Hide {
  let notes: RegExp | undefined | null = null;
  return (text, byShape) => {
    const pattern = patternOf(run);
    const hide = (part: string): string => byShape(pattern ? part.replace(pattern, MARK) : part);
    // Only a note that would be changed is set apart, so that a short one cannot split a secret in two.
    if (notes === null)
      notes = anyOf(
        notesOf(run)
          .filter((note) => hide(note) !== note)
          .map(escapeRegExp),
      );
    if (!notes) return hide(text);
    return text
      .split(notes)
      .map((part, at) => (at % 2 === 1 ? part : hide(part)))
      .join('');
  };
}

function notesOf({ state: { decisions, ended } }: Run): string[] {
  return [...decisions.map(({ note }) => note), ended?.reason].filter((note) => note !== undefined);
}

function patternOf(run: Run): RegExp | undefined {
  const { inputs, state, artifacts } = run;
  const known = patterns.get(run);
  if (known?.results === state.results.length) return known.pattern;
  const secrets = new Set<string>();
  eachLeaf([inputs, ...state.results.map((result) => artifacts.read(result)?.data)], (leaf, path) => {
    if (path.some(namesSecret) && holdsSomething(leaf)) secrets.add(String(leaf));
  });
  const pattern = anyOf([...secrets].flatMap(spellingsOf));
  patterns.set(run, { results: state.results.length, pattern });
  return pattern;
}

/** Patterns for a secret as it is, and as JSON and Markdown escape it. A short number is left, as it may be an amount too. */
function spellingsOf(secret: string): string[] {
  const isShort = secret.length < SHORTEST.anywhere;
  if (secret.length < SHORTEST.asWord || (isShort && !/\p{L}/u.test(secret))) return [];
  const spellings = new Set([secret, JSON.stringify(secret).slice(1, -1), secret.replaceAll('<', '&lt;')]);
  return [...spellings].map((spelling) => {
    const source = spelling.replace(/[^A-Za-z\d\s\u0080-\uffff]/g, (mark) => `\\\\?\\${mark}`);
    return isShort ? `(?<![A-Za-z\\d])${source}(?![A-Za-z\\d])` : source;
  });
}

/** One group, which matches the longest of them. */
function anyOf(sources: string[]): RegExp | undefined {
  const longestFirst = sources.toSorted((a, b) => b.length - a.length);
  return sources.length > 0 ? new RegExp(`(${longestFirst.join('|')})`, 'g') : undefined;
}
