// Says how much of each module a file takes, from its text alone, since there may be thousands to ask. Pure.
// Only the forms that name what they take are known. Any other mention of a module counts as taking all of it.
import { specifiersIn, withoutComments } from '../../../data/imports.ts';
import { escapeRegExp } from '../../../system/text.ts';

export interface Taking {
  specifier: string;
  /** The exports that it names. With `export *` they are `handed on`. */
  names(): string[] | 'all' | 'handed on';
}

const QUOTED = String.raw`['"](?<specifier>[^'"\n]+)['"]`;
const LOAD = String.raw`(?:require|await\s+import)\(${QUOTED}\)`;
/** In `clause`, a form has the names that it takes, or a variable that holds the whole module. */
const KNOWN_FORMS = [
  String.raw`\b(?<verb>import|export)\b(?<clause>(?:(?!\b(?:import|export)\b)[\w$\s,{}*])*?)\bfrom\s*${QUOTED}`,
  String.raw`\b(?:const|let|var|import)\b(?<!export\s+\w+)\s*(?<clause>\{[\w$\s,:]*\}|(?<held>[\w$]+))\s*=\s*${LOAD}(?=;|,|$)(?!\s*[.[?])`,
  String.raw`\brequire\(${QUOTED}\)\.(?<clause>[\w$]+)`,
  String.raw`^(?:import\s*|require\((?=.*['"]\);?$))${QUOTED}`,
].map((source) => new RegExp(source, 'gm'));
/** Such a path may be given to a loader of any name. */
const RELATIVE_PATH = /(?<=['"`])\.\.?\/[./]*[^'"`\n./][^'"`\n]*(?=['"`])/g;
/** And so may a file's name, once it is joined to a folder. */
const FILE_NAME = /\.[cm]?[jt]sx?(?=['"`])(?<=(?:['"`]|['"`](?![.@~])[^'"`\s]*\/)([\w-][\w.-]*))/g;
const NAMESPACE = /\*\s*as\s+([\w$]+)/;
const DEFAULT_IMPORT = /^\s*(?!type\b)[\w$]/;
const ASKS_FOR_ANY = /^(hasOwnProperty|propertyIsEnumerable|valueOf)$/;

export function takingsIn(text: string): Taking[] {
  const takings: Taking[] = [];
  let rest = withoutComments(text);
  const note = (...match: unknown[]): string => {
    const groups = match.at(-1) as Record<string, string | undefined>;
    takings.push({ specifier: groups.specifier ?? '', names: () => namesTaken(groups, rest) });
    return '';
  };
  for (const form of KNOWN_FORMS) rest = rest.replace(form, note);
  return [...takings, ...mentionsIn(rest).map((specifier): Taking => ({ specifier, names: () => 'all' }))];
}

/** The specifiers of all its takings, and far quicker to find. */
export function mentionsIn(text: string): string[] {
  const anywhere = Array.from(text.matchAll(FILE_NAME), ([, name]) => `@/${name}`);
  return [...specifiersIn(text), ...(text.match(RELATIVE_PATH) ?? []), ...anywhere];
}

function namesTaken(
  { verb, clause = '', held }: Record<string, string | undefined>,
  code: string,
): ReturnType<Taking['names']> {
  const holder = held ?? NAMESPACE.exec(clause)?.[1];
  if (verb === 'export' && clause.includes('*')) return holder ? 'all' : 'handed on';
  const names = holder ? membersOf(holder, code) : (clause.match(/[\w$]+/g) ?? []);
  if (!names || names.some((name) => ASKS_FOR_ANY.test(name))) return 'all';
  return verb && DEFAULT_IMPORT.test(clause) ? [...names, 'default'] : names;
}

/** Undefined if the variable is used in any other way than to name a member. */
function membersOf(variable: string, code: string): string[] | undefined {
  const name = escapeRegExp(variable);
  // After one of these characters, the word is a part of something else: a name, a path or a member.
  // After a quote it may still be code, in a template's attribute.
  const use = new RegExp(String.raw`${name}(?![\w$])(?<!(?:[\w$/]|(?<!\.)\.)${name})(?:\s*\??\.([\w$]+))?`, 'g');
  const members = Array.from(code.matchAll(use), ([, member]) => member);
  return members.every((member) => member !== undefined) ? members : undefined;
}
