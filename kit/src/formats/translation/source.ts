// A file of another system: its value, the line of each part, and what to do with keys that nobody knows.
import { readFileSync, statSync } from 'node:fs';
import { findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser/lib/esm/main.js';
import type * as core from 'zod/v4/core';
import { safeParse } from 'zod/v4/core';
import { member, type Path } from '../../data/json.ts';
import { parseJson } from '../../data/json-text.ts';
import { MOST } from '../../flow/model.ts';
import { messageOf, UserError } from '../../system/errors.ts';
import { decode } from '../../system/files.ts';
import { redact } from '../../system/redact.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import { likelySpelling, suggest } from '../../system/suggest.ts';
import { clip, countLineBreaks } from '../../system/text.ts';
import { lineInYaml, parseYaml } from '../yaml.ts';
import type { NoteKind, Notes, Place } from './notes.ts';

export interface Source {
  value: unknown;
  /** Finding a line takes time, so a place does so only when asked. */
  at(...path: Path): Place;
}

export interface Fault extends Place {
  message: string;
}

/** The source is broken in its own system's terms, so nothing can be made of it. */
export class SourceError extends UserError {
  readonly faults: Fault[];

  constructor(faults: Fault[]) {
    super(faults.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'));
    this.faults = faults;
  }
}

export function refuse({ file, line }: Place, message: string): never {
  throw new SourceError([{ file, line, message }]);
}

export function refuseUnknown(place: Place, problem: string, name: string, known: string[]): never {
  return refuse(place, `${problem} ${suggest(name, known)}`.trim());
}

const MOST_STEPS = 1000;

export function limitSteps(count: number, place: Place): void {
  if (count > MOST_STEPS) refuse(place, `The limit is ${MOST_STEPS} steps, and this has ${count}. Split it up.`);
}

export function readSource(file: string): string {
  if (statSync(file).size > MOST.sopBytes) refuse({ file, line: 1 }, `The limit is ${MOST.sopBytes / 2 ** 20} MB.`);
  return textOf(file, readFileSync(file));
}

export function textOf(file: string, bytes: Uint8Array): string {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  if (/[\0\uFFFD]/.test(text)) refuse({ file, line: 1 }, 'This file is not UTF-8 text. Save it as UTF-8.');
  return text;
}

export function sourceOf(file: string, value: unknown, lineOf: (path: Path) => number): Source {
  return {
    value,
    at: (...path) => ({
      file,
      get line() {
        return lineOf(path);
      },
    }),
  };
}

export function jsonSource(file: string, text: string): Source {
  const lineAt = (offset = 0): number => 1 + countLineBreaks(text, 0, offset);
  let tree: Node | undefined;
  const lineOf = (path: Path): number => {
    tree ??= parseTree(text);
    const node = tree && findNodeAtLocation(tree, [...path]);
    return node || path.length === 0 ? lineAt(node?.offset) : lineOf(path.slice(0, -1));
  };
  try {
    return sourceOf(file, parseJson(text, 'This', 'Look for a comment, or a missing or extra comma.'), lineOf);
  } catch (error) {
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    return refuse({ file, line: lineAt(errors[0]?.offset) }, messageOf(error));
  }
}

export function yamlSource(file: string, text: string): Source {
  const whole = { text, line: 1 };
  const parsed = parseYaml(whole);
  if (!parsed.ok) refuse({ file, line: parsed.problem.line }, parsed.problem.message);
  return sourceOf(file, parsed.value, (path) => lineInYaml(whole, path));
}

/** One part of a source, as a source of its own. */
export function partOf(source: Source, ...path: Path): Source {
  return { value: path.reduce(member, source.value), at: (...inner) => source.at(...path, ...inner) };
}

/** `schema` is strict. A key that it lacks gets a note, and anything else that is wrong is an error. */
export function readShape<S extends core.$ZodType>(source: Source, schema: S, notes: Notes): core.output<S> {
  const value = structuredClone(source.value);
  const takeStrayKeys: core.$ZodErrorMap = (issue) => {
    if (issue.code !== 'unrecognized_keys') return undefined;
    const path = (issue.path ?? []) as Path;
    const known = Object.keys((issue.inst as core.$ZodObject)._zod.def.shape);
    const owner = path.reduce(member, value) as Record<string, unknown>;
    for (const key of issue.keys) {
      const isRule = path.some((part) => part === 'gate' || part === 'scope') && !REMARK.test(key);
      noteUnknownKey(notes, source.at(...path, key), key, owner[key], known, isRule ? 'unresolved' : 'dropped');
      delete owner[key];
    }
    return undefined;
  };
  void safeParse(schema, value, { error: takeStrayKeys }).error;
  const shaped = checkShape(schema, value);
  if (shaped.ok) return shaped.value;
  throw new SourceError(
    shaped.problems.map((problem) => ({ ...source.at(...(problem.path as Path)), message: describeProblem(problem) })),
  );
}

/** Words of rules that decide whether or when something may run. */
export const RESTRAINT =
  /approv|confirm|checkpoint|gate|guard|skip|when|condition|unless|polic|review|sign_?off|quorum|mutat|allow|deny|scope|requir|depend|needs|disabled|enabled|dry_?run|^(?:\w+_)?if$|^(?:hold|pause|block|wait|manual|human|parents|prereq)|^(?:kind|mode|\w+_mode|after|terminal)$/i;

/** Any other stray key of a gate or a tool scope may be meant to make it stricter. */
const REMARK = /^[_$/#]|^(?:comment|description|note|name|label|message|title)/i;

/** `fate` is what becomes of a key whose own name holds nothing back. */
export function noteUnknownKey(
  notes: Notes,
  place: Place,
  key: string,
  value: unknown,
  known: string[],
  fate: NoteKind = 'dropped',
): void {
  const meant = key.length > 3 ? likelySpelling(key, known) : undefined;
  const found = `The key "${key}" (${quoted(value)}) is not known${meant ? `, and may be meant as "${meant}"` : ''}`;
  const isEmpty = value === null || ['[]', '{}', '""'].includes(JSON.stringify(value));
  const mayHold = fate === 'unresolved' || [key, meant ?? ''].some((word) => RESTRAINT.test(word));
  if (mayHold && !isEmpty) {
    notes.unresolved(place, `${found}. It may be meant to hold the run back.`);
  } else if (fate === 'changed') notes.changed(place, `${found}, so it stays as text.`);
  else notes.dropped(place, `${found}.`);
}

/** A value in a note, whole enough to be put back by hand. */
export function quoted(value: unknown): string {
  return clip(redact(JSON.stringify(value) ?? 'nothing'), 300);
}
