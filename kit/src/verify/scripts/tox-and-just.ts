// Follows tox and just to the commands that they run.
import { posix } from 'node:path';
import { type Follow, type Project, type Step, takeValues } from './step.ts';

export const JUSTFILES = ['justfile', 'Justfile', '.justfile'];

/** A line that holds only in some of tox's environments, such as `py38: pytest --old`. */
const FOR_SOME_FACTORS = /^[\w!{},.-]+:\s/;
/** An environment that is named for a version of Python runs the plain `[testenv]`. */
const IS_VERSION = /^py(py|thon)?[\d.]*(-|$)/;

export function toxCommands(step: Step, project: Project, follow: Follow): Step | undefined {
  const [program, ...words] = step.words;
  const file = posix.join(step.folder, 'tox.ini');
  const ini = program === 'tox' ? project.read(file) : undefined;
  if (ini === undefined) return undefined;
  const names = takeValues(words, /^-e$/).flatMap((list) => list.split(','));
  const linesOf = (name: string, key: string): string[] | undefined =>
    valueIn(ini, `testenv:${name}`, key) ?? valueIn(ini, 'testenv', key);
  const inner = [
    ...new Set(names.length > 0 ? names.map((name) => (IS_VERSION.test(name) ? '' : name)) : ['']),
  ].flatMap((name) => {
    const variables = (linesOf(name, 'set_?env') ?? []).map(filled).flatMap((line) => {
      const [, key, value = ''] = /^(\w+)\s*=\s*([^{}]*)$/.exec(line) ?? [];
      return key ? [[key, value] as const] : [];
    });
    const [folder = '.'] = (linesOf(name, 'change_?dir') ?? []).map(filled).filter((line) => !line.includes('{'));
    const caller = {
      ...step,
      words: [],
      env: { ...step.env, ...Object.fromEntries(variables) },
      folder: posix.join(step.folder, folder),
      trail: [...step.trail, file],
    };
    // What is left in braces is a place in tox's own environment, which the gate does not make.
    const commands = (linesOf(name, 'commands') ?? []).map((line) =>
      filled(line).replace(/( --[\w-]+)? [^ -]\S*\{.*?\}\S*| \S*\{.*?\}\S*/g, ''),
    );
    return commands.flatMap((line) => follow(line, caller));
  });
  return inner.length > 0 ? { ...step, inner } : undefined;
}

function valueIn(ini: string, section: string, key: string): string[] | undefined {
  const text = ini
    .replaceAll('\r', '')
    .split(/^(?=\[)/m)
    .find((part) => part.startsWith(`[${section}]`));
  const value = new RegExp(`^${key}[ \\t]*=(.*(\\n([ \\t].*)?)*)`, 'm').exec(`${text}\n`)?.[1];
  const lines = value
    ?.replace(/\\\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.trim());
  return lines?.filter((line) => line && !line.startsWith('#') && !FOR_SOME_FACTORS.test(line));
}

function filled(line: string): string {
  return line
    .replace(/\{(toxinidir|tox_root)\}/g, '.')
    .replace(/\{(envpython|env_python)\}/g, 'python')
    .replace(/\{(envbindir|env_bin_dir)\}\//g, '')
    .replace(/\{(?:posargs|env:\w+|tty:[^:}]*)(?::([^{}]*))?\}|\[\]/g, '$1');
}

export function justRecipe(step: Step, project: Project, follow: Follow): Step | undefined {
  const [program, recipe] = step.words;
  const file = JUSTFILES.map((name) => posix.join(step.folder, name)).find(
    (path) => program === 'just' && project.read(path),
  );
  const pattern = new RegExp(
    `^@?${recipe?.replace(/\W/g, '.')}((?: [^:\\n]*)?):(?!=)(.*)\\n((?:[ \\t]+.*\\n|\\n)*)`,
    'm',
  );
  const [, parameters = '', needs = '', body] =
    (file && pattern.exec(`${project.read(file)?.replaceAll('\r', '')}\n`)) || [];
  if (!file || body === undefined) return undefined;
  const given = new Map(
    Array.from(parameters.matchAll(/(\w+)(?:=(["'])(.*?)\2)?/g), ([, name, , value = '']) => [name, value]),
  );
  // Any other expression becomes a substitution, so that no runner takes it at its word.
  const text = body.replace(/\{\{\s*(.*?)\s*\}\}/g, (_, name) => given.get(name) ?? '$(just)').replace(/^\s*@/gm, '');
  const caller = { ...step, words: [], trail: [...step.trail, file] };
  const earlier = (needs.match(/[\w-]+/g) ?? []).flatMap((name) => follow(`just ${name}`, caller));
  return { ...step, inner: [...earlier, ...follow(text, caller, '-e')] };
}
