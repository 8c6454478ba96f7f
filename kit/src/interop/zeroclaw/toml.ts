import { parse, TomlError } from 'smol-toml';
import type { Path } from '../../data/json.ts';
import { readSource, refuse, type Source, sourceOf } from '../../formats/translation/source.ts';

export function tomlSource(file: string): Source {
  const text = readSource(file);
  try {
    // Through JSON, so that a date is text like any other value.
    return sourceOf(file, JSON.parse(JSON.stringify(parse(text))), (path) => lineInToml(text, path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return refuse({ file, line: error.line }, `${error.message.split('\n')[0]}.`);
  }
}

/** Undefined where the text is no TOML value. */
export function inlineToml(text: string): unknown {
  try {
    return JSON.parse(JSON.stringify(parse(`value = ${text}`).value));
  } catch {
    return undefined;
  }
}

/** The parser keeps no places. This finds the table's header, and then the first line below it with each further key. */
function lineInToml(text: string, [table, ...rest]: Path): number {
  const lines = text.split('\n').map((line) => line.trim());
  const headers = lines.flatMap((line, at) => (/^\[\[? *([\w-]+) *\]/.exec(line)?.[1] === table ? [at] : []));
  const position = typeof rest[0] === 'number' ? rest[0] : 0;
  let found =
    headers[position] ??
    Math.max(
      0,
      lines.findIndex((line) => line.split(/\W/, 1)[0] === table),
    );
  for (const key of rest.filter((each) => typeof each === 'string')) {
    const below = lines.slice(found, headers[position + 1]);
    found += Math.max(
      0,
      below.findIndex((line) => line.match(/[\w-]+(?= *[=\].])/g)?.some((word) => word === key)),
    );
  }
  return found + 1;
}
