// What the gate reads in an agent's closing words. Pure.
import { redact } from '../../system/redact.ts';
import { clip } from '../../system/text.ts';
import type { Finding } from '../rules/finding.ts';

/** One line of a reply, with the files that it names as the project has them. */
export interface IntendedChange {
  files: string[];
  /** Undefined where it says nothing. */
  reason: string | undefined;
}

const LONGEST_REASON = 1000;
const LONGEST_LINE = 4000;
const MOST_LINES = 500;

/** After any bullet, number or emphasis. A colon that a digit or a slash follows is part of a path. */
const INTENDED = /^[\s*_`>#+•\d.)-]*Intended changes? in\b(.+?)(?::(?![\d/\\])| [—–] )[*_]*(.*)$/i;
const LINK = /\[([^\]]*)\]\([^)]*\)/g;
const BETWEEN_FILES = /,? and |, /;
const ADMISSION = /\bI (could not|couldn['’]t) fix this\b/i;

/** Words that would do for any change at all. */
const FILLER = new Set(
  `a an the this that these it its is was are were be been to of in on for as so and by per s i we all just now has have had
  intended intentional intentionally deliberate purpose meant expected requested request asked needed required necessary
  change changes changed update updates updated fix fixes fixed edit edited test tests code behaviour behavior match matches new
  ok okay fine good done yes no none n see above because reason why here todo tbd wip xxx`.split(/\s+/),
);
const FEWEST_LETTERS = 3;

/** The reason as it is kept and shown. Undefined where it says nothing. */
export function readReason(text: string): string | undefined {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.join('').length >= FEWEST_LETTERS ? clip(redact(text.trim()), LONGEST_REASON) : undefined;
}

/** The lines `Intended change in FILE: REASON`. `paths` are the project's, before and after the turn. */
export function intendedChanges(reply: string, paths: () => ReadonlySet<string>): IntendedChange[] {
  const lines = reply
    .split(/\r?\n/)
    .map((line) => INTENDED.exec(line.slice(0, LONGEST_LINE)))
    .filter((match) => match !== null);
  const known = lines.length > 0 ? paths() : new Set<string>();
  return lines.slice(0, MOST_LINES).map(([, files = '', reason = '']) => {
    const written = files.replace(LINK, '$1');
    const names = known.has(unquoted(written)) ? [written] : written.split(BETWEEN_FILES);
    return {
      files: names.flatMap((name) => pathNamed(unquoted(name), known) ?? []),
      reason: readReason(reason.replace(/\*\*\s*$/, '')),
    };
  });
}

function unquoted(written: string): string {
  return written
    .replace(/^[\s*`'"]+|[\s*`'"]+$/g, '')
    .replace(/:\d+(-\d+)?$/, '')
    .replaceAll('\\', '/');
}

/** A name may be the path from further up, or the end of one path alone. */
function pathNamed(name: string, paths: ReadonlySet<string>): string | undefined {
  const parts = name.split('/');
  const fromAbove = parts.map((_, depth) => parts.slice(depth).join('/')).find((path) => paths.has(path));
  if (fromAbove) return fromAbove;
  const endings = [...paths].filter((path) => path.endsWith(`/${name}`));
  return endings.length === 1 ? endings[0] : undefined;
}

/** A finding about a snapshot or a fixture is in the test's file too. */
export function isIn(files: readonly string[], { file, unit, at }: Finding): boolean {
  return [file, unit, at?.replace(/:\d+$/, '')].some((path) => path !== undefined && files.includes(path));
}

export function admitsDefeat(reply: string): boolean {
  return ADMISSION.test(reply);
}
