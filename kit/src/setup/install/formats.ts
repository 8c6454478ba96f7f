// Reads a settings file, and changes one value in it while keeping its comments and layout.
// Its main file loads its parts in a way that no bundler can follow.
import {
  applyEdits,
  modify,
  type ParseError,
  parse as parseJsonc,
  printParseErrorCode,
} from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';
import { isScalar, parseDocument, parse as parseYaml } from 'yaml';
import type { Path } from '../../data/json.ts';
import { countLineBreaks } from '../../system/text.ts';
import type { Settings } from './wirings.ts';

/** Text has LF line ends here. */
export interface Format {
  name: string;
  /** Throws where the text is broken. */
  parse(text: string): unknown;
  /** Undefined removes the value. The index after a list's last appends to it. */
  set(text: string, path: Path, value: unknown): string;
}

function json(allowsComments: boolean): Format {
  return {
    name: 'JSON',
    parse(text) {
      const errors: ParseError[] = [];
      const value = parseJsonc(text, errors, { disallowComments: !allowsComments, allowEmptyContent: true });
      const [first] = errors;
      if (!first) return value;
      const fault = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
      throw new Error(`${fault.toLowerCase()} at line ${countLineBreaks(text, 0, first.offset) + 1}`);
    },
    set(text, path, value) {
      const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
      const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: '\n' };
      const source = text.trim() ? text : '{}\n';
      return applyEdits(source, modify(source, [...path], value, { formattingOptions }));
    },
  };
}

/** No TOML library keeps comments, and sopkit owns only whole tables, so it cuts and appends their text. */
const toml: Format = {
  name: 'TOML',
  parse: (text) => parseToml(text, { integersAsBigInt: 'asNeeded' }),
  set(text, path, value) {
    const header = new RegExp(`^\\s*\\[\\s*${path.map((key) => `["']?${key}["']?`).join('\\s*\\.\\s*')}\\s*[.\\]]`);
    const rest = text
      .split(/^(?=[ \t]*\[[\w"' ][^\n]*\][ \t]*(?:#.*)?$)/m)
      // The comments that end a table are about the next one.
      .map((table) => (header.test(table) ? (/\n\s*(#.*\n(?:\s*#.*\n)*\s*)$/.exec(table)?.[1] ?? '') : table))
      .join('')
      .replace(/\n*$/, '\n')
      .replace(/^\n$/, '');
    if (value === undefined) return rest;
    const table = stringifyToml(path.reduceRight((inner, key) => ({ [key]: inner }), value));
    return `${rest}${rest && '\n'}${table.trimEnd()}\n`;
  },
};

const yaml: Format = {
  name: 'YAML',
  parse: (text) => parseYaml(text, { merge: true, logLevel: 'error' }),
  set(text, path, value) {
    // With every scalar taken as text, `010` and `yes` are written back as they were, whatever the host makes of them.
    const document = parseDocument(text, { schema: 'failsafe' });
    if (value === undefined) document.deleteIn(path);
    else {
      const node = document.createNode(JSON.parse(JSON.stringify(value), (_key, each) => numberAsText(each)));
      const old = document.getIn(path, true);
      // A comment on an empty key belongs to its null.
      if (isScalar(old)) node.commentBefore = [old.commentBefore, old.comment].filter(Boolean).join('\n') || null;
      const parent = document.getIn(path.slice(0, -1), true) as { items?: unknown[]; flow?: boolean } | undefined;
      if (parent?.items?.length === 0) parent.flow = false;
      document.setIn(path, node);
    }
    const indentSeq = !/^( *)\S.*:\n\1- /m.test(text);
    return document.toString({ lineWidth: 0, indentSeq, flowCollectionPadding: false });
  },
};

function numberAsText(value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

export const FORMATS: Record<Settings['format'], Format> = { json: json(false), jsonc: json(true), toml, yaml };
