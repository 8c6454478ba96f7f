// Connects a script that V8 ran to the source file that it was compiled from.
import { basename } from 'node:path';
import type * as Babel from '@babel/types';
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { tryParseJson } from '../../../system/json.ts';
import type { FunctionPart, Structure } from './structure.ts';
import { type ScriptRun, WRAPPER } from './trace.ts';

/** For each function of a source, and each of its statements, the line and where it begins in the script. */
export type ScriptMap = { parent: number; statements: { line: number; offsets: number[] }[] }[];

export interface Execution {
  /** Without the top level. */
  functions: number[];
  lines: number[];
}

const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json;(?:charset=utf-8;)?base64,([\w+/=]+)/;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

/** Undefined where the script does not say how it was made from this text. */
export function mapScript(script: string, text: string, path: string, structure: Structure): ScriptMap | undefined {
  const skipped = WRAPPER.exec(script)?.[0].length ?? (script.startsWith('\uFEFF') ? 1 : 0);
  const locate = keepsPositions(script, skipped, text)
    ? (node: Babel.Node) => [skipped + (node.start ?? 0)]
    : throughSourceMap(script, skipped, text, path);
  if (!locate) return undefined;
  return structure.functions.map(({ parent, statements }: FunctionPart) => ({
    parent,
    statements: statements
      .map((node) => ({ line: node.loc?.start.line ?? 0, offsets: locate(node) }))
      .filter(({ offsets }) => offsets.length > 0),
  }));
}

export function executionOf(map: ScriptMap, { functions }: ScriptRun): Execution {
  const entered = paint(functions.map((ranges) => ranges.slice(0, 3)));
  const executed = paint(functions);
  const ran = new Set([0]);
  const lines: number[] = [];
  for (const [number, { parent, statements }] of map.entries()) {
    // With nothing to go by, a function is taken to have run wherever it was defined.
    const hasRun =
      statements.length === 0 ? ran.has(parent) : statements.some(({ offsets }) => offsets.some((at) => entered[at]));
    if (hasRun) ran.add(number);
    for (const { line, offsets } of statements) if (offsets.some((at) => executed[at])) lines.push(line);
  }
  ran.delete(0);
  return { functions: [...ran], lines };
}

/** For each offset of the script, whether the innermost range around it ran. */
function paint(functions: number[][]): Uint8Array {
  const ranges: [start: number, end: number, ran: number][] = [];
  for (const triples of functions) {
    for (let at = 0; at < triples.length; at += 3) ranges.push(triples.slice(at, at + 3) as [number, number, number]);
  }
  ranges.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const painted = new Uint8Array(ranges.reduce((longest, [, end]) => Math.max(longest, end), 0));
  for (const [start, end, ran] of ranges) painted.fill(ran, start, end);
  return painted;
}

/** True for the text itself, and for Node's type stripping, which writes blanks and a few marks over the types. */
function keepsPositions(script: string, skipped: number, text: string): boolean {
  if (script.startsWith(text, skipped)) return true;
  if (script.length < skipped + text.length) return false;
  for (let at = 0; at < text.length; at++) {
    const character = script[skipped + at] ?? '';
    if (character !== text[at] && !/[\s;()]/.test(character)) return false;
  }
  return true;
}

function throughSourceMap(
  script: string,
  skipped: number,
  text: string,
  path: string,
): ((node: Babel.Node) => number[]) | undefined {
  const encoded = INLINE_MAP.exec(script.slice(script.lastIndexOf('//# sourceMappingURL=')))?.[1];
  const json = encoded && tryParseJson(Buffer.from(encoded, 'base64').toString());
  if (!json) return undefined;
  const map = new TraceMap(json as string);
  const source = map.sources.findIndex((name, index) => {
    const content = map.sourcesContent?.[index];
    return content ? rewrittenLines(content, text) !== undefined : basename(name ?? '') === basename(path);
  });
  if (source < 0) return undefined;

  const [scriptLines, textLines] = [lineStarts(script, skipped), lineStarts(text, 0)];
  const rewritten = rewrittenLines(map.sourcesContent?.[source] ?? text, text);
  const points: [original: number, generated: number][] = [];
  for (const [line, segments] of decodedMappings(map).entries()) {
    for (const [column, from, originalLine = 0, originalColumn = 0] of segments) {
      if (from === source && !rewritten?.has(originalLine))
        points.push([(textLines[originalLine] ?? 0) + originalColumn, (scriptLines[line] ?? 0) + column]);
    }
  }
  points.sort((a, b) => a[0] - b[0]);
  return ({ start, end, loc }) => {
    const limit = Math.min(end ?? 0, textLines[loc?.start.line ?? 0] ?? text.length);
    const offsets: number[] = [];
    let at = firstAtOrAfter(points, start ?? 0);
    const first = points[at]?.[0] ?? Number.POSITIVE_INFINITY;
    for (; first < limit && points[at]?.[0] === first; at++) offsets.push(points[at]?.[1] ?? 0);
    return offsets;
  };
}

/**
 * Vite rewrites a plain file's import specifiers before it makes a map, so columns on those lines mean nothing.
 * Undefined if `content` differs from `text` in any other way.
 */
function rewrittenLines(content: string, text: string): Set<number> | undefined {
  if (content === text) return new Set();
  const [mapped, own] = [content.replace(/^\uFEFF/, '').split(LINE_BREAK), text.split(LINE_BREAK)];
  const differing = [...own.keys()].filter((line) => mapped[line] !== own[line]);
  const onlyImports = differing.every((line) => /\b(import|from)\b/.test(mapped[line] ?? ''));
  return mapped.length === own.length && onlyImports ? new Set(differing) : undefined;
}

function lineStarts(text: string, first: number): number[] {
  return [first, ...Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
}

function firstAtOrAfter(points: [number, number][], offset: number): number {
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((points[middle]?.[0] ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
