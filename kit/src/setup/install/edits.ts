// Which values of a host's settings are sopkit's, and what must change to add or remove them. Pure.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, member, type Path } from '../../data/json.ts';
import type { Settings } from './wirings.ts';

type Data = Record<string, unknown>;

/** An undefined value removes what is there. */
export interface Edit {
  path: Path;
  value: unknown;
}

const SERVER = 'sopkit';

/** By the program that it starts, so that an entry for a copy that has since moved is still known. */
const starts = (program: string, entry: unknown): boolean =>
  new RegExp(`kit[\\\\/]+dist[\\\\/]+${program}\\.cjs`).test(JSON.stringify(entry) ?? '');

const listAt = (value: unknown, key: string): unknown[] => {
  const list = member(value, key);
  return Array.isArray(list) ? list : [];
};

/** Completes "FILE: …". Undefined where sopkit's entries can be added. */
export function whyUnfit(data: Data, { hooks, server }: Settings): string | undefined {
  const notMap = [hooks && 'hooks', server?.under].find((key) => key && data[key] != null && !isRecord(data[key]));
  if (notMap) return `"${notMap}" must hold names and values.`;
  const notList = Object.keys(hooks ?? {}).find((event) => !Array.isArray(member(data.hooks, event) ?? []));
  return notList && `"hooks.${notList}" must be a list.`;
}

/** The user's own way to start a server of this name, such as through npx, is left as it is. */
export function hasForeignServer(data: Data, { server }: Settings): boolean {
  const entry = server && member(data[server.under], SERVER);
  return entry != null && !starts('sopkit', entry);
}

export function isWiredAtAll(data: Data, settings: Settings): boolean {
  return nextRemoval(data, settings) !== undefined;
}

/** One edit at a time, since each moves the indexes of the rest. Undefined when nothing is left to do. */
export function nextAddition(data: Data, settings: Settings): Edit | undefined {
  const { hooks, server, defaults = {} } = settings;
  for (const [key, value] of Object.entries(defaults)) if (data[key] === undefined) return { path: [key], value };

  const isWanted = (event: string, entry: unknown): boolean =>
    listAt(hooks, event).some((wanted) => isDeepStrictEqual(wanted, entry));
  const stale =
    hooks &&
    findHook(
      data,
      (event, entry, earlier) => !isWanted(event, entry) || earlier.some((each) => isDeepStrictEqual(each, entry)),
    );
  if (stale) return stale;
  for (const [event, entries] of Object.entries(hooks ?? {})) {
    const list = listAt(data.hooks, event);
    const missing = entries.find((entry) => !list.some((each) => isDeepStrictEqual(each, entry)));
    if (missing) return insertion(data, ['hooks', event, list.length], missing);
  }

  if (!server || hasForeignServer(data, settings)) return undefined;
  const present = member(data[server.under], SERVER);
  // Keys that the user has added, such as env, stay.
  const value = { ...server.value, ...server.defaults, ...Object(present), ...server.value };
  return isDeepStrictEqual(present, value) ? undefined : insertion(data, [server.under, SERVER], value);
}

export function nextRemoval(data: Data, { hooks, server }: Settings): Edit | undefined {
  const hook = hooks && findHook(data, () => true);
  if (hook || !server || !starts('sopkit', member(data[server.under], SERVER))) return hook;
  return removal(data, [server.under, SERVER]);
}

/** Removes the first of sopkit's hooks that is picked. Where the user has put one of theirs in its group, that stays. */
function findHook(data: Data, picks: (event: string, entry: unknown, earlier: unknown[]) => boolean): Edit | undefined {
  for (const event of Object.keys(isRecord(data.hooks) ? data.hooks : {})) {
    const list = listAt(data.hooks, event);
    const at = list.findIndex((entry, index) => starts('hook', entry) && picks(event, entry, list.slice(0, index)));
    if (at < 0) continue;
    const group = listAt(list[at], 'hooks');
    const inner = group.length > 1 ? ['hooks', group.findIndex((each) => starts('hook', each))] : [];
    return removal(data, ['hooks', event, at, ...inner]);
  }
  return undefined;
}

const valueAt = (data: Data, path: Path): unknown => path.reduce<unknown>(member, data);

/** Starts from the first container that is missing. */
function insertion(data: Data, path: Path, value: unknown): Edit {
  const [parent, key = ''] = [path.slice(0, -1), path.at(-1)];
  if (valueAt(data, parent) != null) return { path, value };
  return insertion(data, parent, typeof key === 'number' ? [value] : { [key]: value });
}

/** Takes with it each container that would be left empty. */
function removal(data: Data, path: Path): Edit {
  const parent = path.slice(0, -1);
  const isAlone = parent.length > 0 && Object.keys(Object(valueAt(data, parent))).length === 1;
  return isAlone ? removal(data, parent) : { path, value: undefined };
}

export function withEdit(data: unknown, { path: [key, ...rest], value }: Edit): unknown {
  if (key === undefined) return value;
  const inner = withEdit(member(data, key), { path: rest, value });
  if (Array.isArray(data)) return data.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...Object(data), [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
