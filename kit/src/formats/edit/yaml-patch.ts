// Changes one place in YAML text and keeps every other byte: comments, quotes, spacing and line ends.
import { isDeepStrictEqual } from 'node:util';
import {
  isCollection,
  isMap,
  isNode,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isRecord, member, type Path } from '../../data/json.ts';
import { unreachable } from '../../system/errors.ts';
import { parseYaml } from '../yaml.ts';

export type Patch = { path: Path } & (
  | {
      /** Replaces a value, or adds a key. */
      op: 'set';
      value: unknown;
      /** Makes the same change to a string as it is spelt in the file, so that its quotes and folds can stay. */
      respell?: (source: string) => string;
    }
  | { op: 'insert'; value: unknown }
  | { op: 'remove' }
  /** Makes a value the only item of a list. */
  | { op: 'wrap' }
  /** Puts a value in place of a list, on the line of its key. */
  | { op: 'unwrap'; value: unknown }
  | { op: 'rekey'; key: string }
);

type Collection = YAMLMap<Node, Node | null> | YAMLSeq<Node>;
type Item = Pair<Node, Node | null> | Node;
type Span = [start: number, end: number];

/**
 * Gives the first way of writing the patch that reads back as exactly that change. Undefined where none does, as when
 * an alias shares the value with another place.
 */
export function patchYaml(text: string, patch: Patch, eol: string): string | undefined {
  const before = parseYaml({ text, line: 1 });
  if (!before.ok) return undefined;
  const wanted = patchValue(before.value, patch);
  return new Splicer(text, eol).waysOf(patch).find((way) => {
    const after = parseYaml({ text: way, line: 1 });
    return after.ok && isDeepStrictEqual(structuredClone(after.value), wanted);
  });
}

function patchValue(original: unknown, patch: Patch): unknown {
  const root = structuredClone(original);
  const key = patch.path.at(-1) ?? '';
  const owner = patch.path.slice(0, -1).reduce(member, root) as Record<string, unknown>;
  const put = (name: string | number, value: unknown): unknown =>
    Object.defineProperty(owner, name, { value, enumerable: true, configurable: true, writable: true });
  if (patch.op === 'set' || patch.op === 'unwrap') put(key, patch.value);
  if (patch.op === 'wrap') put(key, [owner[key]]);
  if (patch.op === 'rekey') put(patch.key, owner[key]);
  if (Array.isArray(owner) && patch.op === 'insert') owner.splice(Number(key), 0, patch.value);
  if (Array.isArray(owner) && patch.op === 'remove') owner.splice(Number(key), 1);
  else if (patch.op === 'remove' || patch.op === 'rekey') delete owner[key];
  return root;
}

/** On one line, and with quotes unless the text is a plain word. */
function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
  if (isRecord(value)) return `{ ${Object.entries(value).map(spellPair).join(', ')} }`;
  const isWord =
    typeof value === 'string' && /^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u.test(value) && !/^(?:true|false|null)$/i.test(value);
  if (isWord) return value;
  return typeof value === 'string' && value.includes('"') && !/['\p{Cc}]/u.test(value)
    ? `'${value}'`
    : JSON.stringify(value);
}

function spellPair([key, value]: [string, unknown]): string {
  return `${spell(key)}: ${spell(value)}`;
}

class Splicer {
  readonly #text: string;
  readonly #eol: string;
  /** The same length as the text. The parser does not take a lone carriage return as the end of a line. */
  readonly #plain: string;

  constructor(text: string, eol: string) {
    this.#text = text;
    this.#eol = eol;
    this.#plain = text.replace(/\r(?!\n)/g, '\n');
  }

  waysOf(patch: Patch): string[] {
    const key = patch.path.at(-1) ?? '';
    const root = parseDocument(this.#plain).contents as Node | null;
    if (patch.op === 'set' && patch.path.length === 1 && !isCollection(root)) {
      return [this.#addLine(this.#text.length, this.#entry(String(key), patch.value, ''))];
    }
    const owner = patch.path
      .slice(0, -1)
      .reduce((node, part) => (isCollection(node) ? nodeOf(itemOf(node as Collection, part)) : null), root);
    if (!isCollection(owner)) return [];
    const collection = owner as Collection;
    const item = itemOf(collection, key);
    if (patch.op === 'insert') return [this.#insert(collection, Number(key), spell(patch.value))];
    if (!item) return patch.op === 'set' ? [this.#addKey(collection, String(key), patch.value)] : [];
    switch (patch.op) {
      case 'set': {
        const span = this.#spanOf(nodeOf(item) ?? item);
        const respelt = patch.respell ? [patch.respell(this.#text.slice(...span))] : [];
        return [...respelt, spell(patch.value)].map((source) => this.#replace(span, source));
      }
      case 'rekey':
        return isNode(item) ? [] : [this.#replace(this.#spanOf(item.key), spell(patch.key))];
      case 'remove':
        return [this.#remove(collection, item)];
      case 'wrap':
        return [this.#wrap(collection, item)];
      case 'unwrap':
        return [this.#replace(this.#spanOf(item), spellPair([String(key), patch.value]))];
      default:
        return unreachable(patch);
    }
  }

  #addKey(map: Collection, key: string, value: unknown): string {
    const at = key === 'id' ? 0 : map.items.length;
    return this.#insert(map, at, map.flow ? spellPair([key, value]) : this.#entry(key, value, this.#indentOf(map)));
  }

  /** A list of objects, or an object of objects, gets a line for each. */
  #entry(key: string, value: unknown, indent: string): string {
    const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    if (inner.length === 0 || !inner.every(([, each]) => isRecord(each))) return spellPair([key, value]);
    const lines = inner.map((pair) => (Array.isArray(value) ? `- ${spell(pair[1])}` : spellPair(pair)));
    return [`${spell(key)}:`, ...lines.map((line) => `${indent}  ${line}`)].join(this.#eol);
  }

  #insert(collection: Collection, at: number, source: string): string {
    const items: Item[] = collection.items;
    const [previous, next] = [items[at - 1], items[at]];
    if (collection.flow) {
      const [start] = this.#spanOf(next ?? collection);
      if (next) return this.#replace([start, start], `${source}, `);
      const end = previous ? this.#spanOf(previous)[1] : start + 1;
      return this.#replace([end, end], previous ? `, ${source}` : source);
    }
    const line = `${this.#indentOf(collection)}${isMap(collection) ? '' : '- '}${source}`;
    if (previous) return this.#addLine(this.#lineEnd(this.#spanOf(previous)[1]), line);
    // The first line may start with the dash of an outer list, so the new item takes the place of the first.
    const [start] = this.#spanOf(collection);
    return this.#replace([start, start], `${line.trimStart()}${this.#eol}${this.#indentOf(collection)}`);
  }

  #remove(collection: Collection, item: Item): string {
    const items: Item[] = collection.items;
    const at = items.indexOf(item);
    const [previous, next] = [items[at - 1], items[at + 1]];
    const [start, end] = this.#spanOf(item);
    const lineStart = this.#lineStart(
      collection.flow || isMap(collection) ? start : this.#plain.lastIndexOf('-', start - 1),
    );
    const lead = this.#text.slice(lineStart, start);
    if (!collection.flow && (!isMap(collection) || !lead.trim()))
      return this.#replace([lineStart, this.#lineEnd(end)], '');
    const hasOwnLine = !lead.trim() && /^\s*,?\s*(?:#.*\s*)?$/.test(this.#plain.slice(end, this.#lineEnd(end)));
    if (hasOwnLine) return this.#replace([lineStart, this.#lineEnd(end)], '');
    if (next) return this.#replace([start, this.#spanOf(next)[0]], '');
    return this.#replace([previous ? this.#spanOf(previous)[1] : start, end], '');
  }

  #wrap(owner: Collection, item: Item): string {
    const value = nodeOf(item) ?? item;
    const [start, end] = this.#spanOf(value);
    const source = this.#text.slice(start, end);
    if (owner.flow) return this.#replace([start, end], `[${source}]`);
    const dashed = `- ${source.replace(/\r\n?|\n/g, '$&  ')}`;
    const lead = this.#text.slice(this.#lineStart(start), start);
    if (!lead.trim()) return this.#replace([start, end], dashed);
    const afterColon = start - (lead.length - lead.trimEnd().length);
    return this.#replace([afterColon, end], `${this.#eol}${this.#indentOf(owner)}  ${dashed}`);
  }

  /** Without the comment or line end that follows it. */
  #spanOf(item: Item): Span {
    if (!isNode(item)) return [this.#spanOf(item.key)[0], this.#spanOf(item.value ?? item.key)[1]];
    const [start = 0, end = 0] = item.range ?? [];
    const last = isCollection(item) && !item.flow ? (item.items.at(-1) as Item) : undefined;
    return [start, last ? this.#spanOf(last)[1] : start + this.#plain.slice(start, end).trimEnd().length];
  }

  #indentOf(collection: Collection): string {
    const [start] = this.#spanOf(collection);
    return ' '.repeat(start - this.#lineStart(start));
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.#plain.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Past the line break. */
  #lineEnd(offset: number): number {
    return this.#plain.indexOf('\n', offset) + 1 || this.#plain.length;
  }

  #addLine(at: number, line: string): string {
    const isOpen = at > 0 && this.#plain[at - 1] !== '\n';
    return this.#replace([at, at], isOpen ? this.#eol + line : line + this.#eol);
  }

  #replace([start, end]: Span, source: string): string {
    return this.#text.slice(0, start) + source + this.#text.slice(end);
  }
}

function itemOf(collection: Collection, key: string | number): Item | undefined {
  if (!isMap(collection)) return (collection as YAMLSeq<Node>).items[Number(key)];
  return (collection as YAMLMap<Node, Node | null>).items.find(
    (pair) => isScalar(pair.key) && String(pair.key.value) === key,
  );
}

function nodeOf(item: Item | undefined): Node | null {
  return isNode(item) ? item : (item?.value ?? null);
}
