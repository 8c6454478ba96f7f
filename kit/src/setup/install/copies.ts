// Plans the copies of the plugin's skills and commands. They are not links, because each names the plugin's place.
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isInside, readBytesIfPresent } from '../../system/files.ts';
import { sha256 } from '../../system/hash.ts';
import { pluginFile } from '../../system/kit.ts';
import type { Change } from './change.ts';
import type { Receipt } from './receipt.ts';
import { type Wiring, withPluginRoot } from './wirings.ts';

export interface CopyOptions {
  /** Take every copy away. */
  undo?: boolean | undefined;
  /** Replace copies that the user has edited. */
  force?: boolean | undefined;
}

/** One change for each skill or command. `files` is what the receipt lists once they are made. */
export function planCopies(
  { folders }: Wiring,
  recorded: Receipt['files'],
  options: CopyOptions,
): { changes: Change[]; files: Receipt['files'] } {
  const changes: Change[] = [];
  const files = { ...recorded };
  for (const [kind, folder] of Object.entries(folders)) {
    const source = pluginFile(kind);
    const earlier = Object.keys(recorded).filter((file) => isInside(folder, file));
    const names = [...readdirSync(source), ...earlier.map((file) => relative(folder, file).split(sep)[0] ?? '')];
    for (const name of [...new Set(names)].filter((each) => !each.startsWith('.')).sort()) {
      const path = join(folder, name);
      const shipped = render(join(source, name), path);
      const own = earlier.filter((file) => isInside(path, file));
      const change = planCopy(path, shipped, new Map(own.map((file) => [file, recorded[file]])), options);
      changes.push({ path, what: kind.slice(0, -1), ...change });
      if (change.status === 'CONFLICT') continue;
      for (const file of own) delete files[file];
      for (const [file, content] of shipped) files[file] = sha256(content);
    }
  }
  return { changes, files };
}

function planCopy(
  path: string,
  shipped: Map<string, Buffer>,
  recorded: Map<string, string | undefined>,
  { undo, force }: CopyOptions,
): Omit<Change, 'path' | 'what'> {
  const writes: Change['writes'] = new Map();
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const status = undo || shipped.size === 0 ? 'KEPT' : 'CONFLICT';
  const notOurs = { status, note: 'sopkit did not put it there, so it is left alone.', writes: new Map() } as const;
  if (stats && (stats.isSymbolicLink() || (shipped.size > 0 && stats.isFile() !== shipped.has(path)))) return notOurs;

  const edited: string[] = [];
  for (const file of new Set([...shipped.keys(), ...recorded.keys()])) {
    const [present, fresh] = [readBytesIfPresent(file), shipped.get(file)];
    const wanted = undo ? undefined : fresh;
    const isFresh = present && fresh?.equals(present);
    if (present && !isFresh && sha256(present) !== recorded.get(file)) {
      if (!recorded.has(file)) return notOurs;
      if (!wanted || !force) edited.push(file);
      else writes.set(file, wanted);
    } else if (wanted ? !isFresh : present) writes.set(file, wanted ?? null);
  }
  if (status === 'KEPT' && edited.length > 0) return { status, note: `You edited ${edited.join(', ')}.`, writes };
  const blocking = edited.filter((file) => shipped.has(file));
  if (blocking.length > 0)
    return { status, note: `You edited ${blocking.join(', ')}. --force replaces it.`, writes: new Map() };
  if (writes.size === 0) return { status: 'OK', writes };
  return { status: status === 'KEPT' ? 'REMOVE' : stats ? 'STALE' : 'MISSING', writes };
}

/** Each file under `source`, by the place of its copy. */
function render(source: string, target: string): Map<string, Buffer> {
  if (!existsSync(source)) return new Map();
  if (statSync(source).isDirectory())
    return new Map(readdirSync(source).flatMap((name) => [...render(join(source, name), join(target, name))]));
  const bytes = readFileSync(source);
  return new Map([[target, source.endsWith('.md') ? Buffer.from(asWired(bytes.toString())) : bytes]]);
}

/** Outside a plugin, no variable names its folder, and the server's tools have shorter names. */
function asWired(text: string): string {
  return withPluginRoot(text).replaceAll('mcp__plugin_sopkit_sopkit__', 'mcp__sopkit__');
}
