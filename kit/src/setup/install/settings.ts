// Plans the change to one settings file. Nothing here writes.
import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { applyPatch, createPatch } from 'diff';
import { isRecord } from '../../data/json.ts';
import { messageOf, UserError } from '../../system/errors.ts';
import { sha256 } from '../../system/hash.ts';
import type { Change } from './change.ts';
import { type Edit, hasForeignServer, isWiredAtAll, nextAddition, nextRemoval, whyUnfit, withEdit } from './edits.ts';
import { FORMATS } from './formats.ts';
import type { Receipt } from './receipt.ts';
import type { Settings } from './wirings.ts';

type Data = Record<string, unknown>;
type Undo = Receipt['settings'][string];

const BOM = /^\uFEFF/;

export function planWiring(settings: Settings, recorded: Undo | undefined): { change: Change; undo: Undo | undefined } {
  const text = read(settings);
  const data = parse(settings, text);
  const unfit = whyUnfit(data, settings);
  if (unfit) throw refusal(settings, unfit);
  const wired = edit(settings, text ?? '', nextAddition);
  const change = changeTo(settings, text, wired, isWiredAtAll(data, settings) ? 'STALE' : 'MISSING');
  if (hasForeignServer(data, settings)) change.note = 'Your own "sopkit" server is kept.';
  if (wired === text) return { change, undo: recorded };
  const original = unwired(settings, text, recorded);
  const undo = original === null ? null : createPatch('', wired, original, '', '', { context: 0 });
  return { change, undo: { digest: sha256(wired), undo } };
}

export function planUnwiring(settings: Settings, recorded: Undo | undefined): Change {
  const text = read(settings);
  return changeTo(settings, text, unwired(settings, text, recorded), 'REMOVE');
}

function changeTo(settings: Settings, text: string | null, wanted: string | null, status: Change['status']): Change {
  const { file, hooks, server } = settings;
  const what = [hooks && 'hooks', server && 'MCP server'].filter(Boolean).join(' and ');
  if (text === wanted) return { path: file, what, status: 'OK', writes: new Map() };
  return { path: file, what, status, writes: new Map([[file, wanted]]) };
}

/** The file as it was before, if nobody has changed it since. Otherwise the file less sopkit's entries. */
function unwired(settings: Settings, text: string | null, recorded: Undo | undefined): string | null {
  if (text === null) return null;
  if (recorded?.digest === sha256(text)) {
    const original = recorded.undo && applyPatch(text, recorded.undo, { autoConvertLineEndings: false });
    if (original !== false) return original;
  }
  return edit(settings, text, nextRemoval);
}

/** Each edit is read back, so a layout that the editor misjudges costs an error and never a setting. */
function edit(settings: Settings, source: string, next: (data: Data, settings: Settings) => Edit | undefined): string {
  const { set } = FORMATS[settings.format];
  let text = source.replace(BOM, '').replaceAll('\r\n', '\n');
  let data = parse(settings, text);
  if (!next(data, settings)) return source;
  for (let step = next(data, settings); step; step = next(data, settings)) {
    const expected = withEdit(data, step);
    try {
      text = set(text, step.path, step.value);
      data = parse(settings, text);
    } catch {
      // The data is still as it was, which the comparison reports.
    }
    if (!isDeepStrictEqual(data, expected)) {
      const how = 'Look for a key that is written twice, inline or as an alias.';
      throw refusal(settings, `"${step.path.join('.')}" cannot be changed without changing something else. ${how}`);
    }
  }
  return (BOM.exec(source)?.[0] ?? '') + (source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}

function read(settings: Settings): string | null {
  const { file } = settings;
  if (!lstatSync(file, { throwIfNoEntry: false })) return null;
  if (!existsSync(file) || !statSync(file).isFile()) throw refusal(settings, 'it is a folder or a broken link.');
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw refusal(settings, 'it is not UTF-8 text.');
  return bytes.toString();
}

function parse(settings: Settings, text: string | null): Data {
  const format = FORMATS[settings.format];
  let data: unknown;
  try {
    // A clone has plain prototypes, whichever parser made the objects.
    data = structuredClone(format.parse(text?.replace(BOM, '') ?? '') ?? {});
  } catch (error) {
    // The rest of a parser's message quotes the file, which may hold secrets.
    const line = (error as { line?: number }).line;
    const reason = `${messageOf(error).split('\n')[0]?.replace(/:$/, '')}${line ? ` at line ${line}` : ''}`;
    throw refusal(settings, `it is not valid ${format.name} (${reason}).`);
  }
  if (!isRecord(data)) throw refusal(settings, 'it must hold names and values.');
  return data;
}

function refusal({ file }: Settings, why: string): UserError {
  return new UserError(`${file}: ${why} Nothing was changed. Put that right, and run this again.`);
}
