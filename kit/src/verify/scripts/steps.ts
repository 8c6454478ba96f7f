// Follows a command through package scripts, Makefiles and shell scripts, to the programs that do its work.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { member } from '../../data/json.ts';
import { tryParseJson } from '../../system/files.ts';
import { ignoresErrors, Makefile } from './makefile.ts';
import { type Call, callsIn, worse } from './shell.ts';

export interface Project {
  paths: readonly string[];
  read(path: string): string | undefined;
}

export interface Step extends Call {
  /** The files that lead to it, outermost first. */
  trail: string[];
}

/** What only starts the rest of the line. */
const LAUNCHER =
  /^(cross-env|env|time|nice|c8|nyc|npx|bunx|xvfb-run|timeout \S+|(npm|pnpm|yarn|bundle) exec|(uv|poetry|pipenv|pdm|hatch|coverage) run|\S*python[\d.]*( -[a-zA-Z])*? -m)( -[\w=-]*)* /;
const SHELL = /^(\S*\/)?(sh|bash|dash|zsh|source|\.)$/;
const INTERPRETER = /^(\S*\/)?(node|tsx|bun|deno|python[\d.]*|ruby|php|perl)$/;
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const LONGEST_TRAIL = 8;

export function stepsOf(command: string, folder: string, project: Project): Step[] {
  return follow(command, { words: [], env: {}, folder, fate: 'counts', trail: [] }, project);
}

export function scriptsIn(manifest: string | undefined): Record<string, unknown> {
  return { ...(member(tryParseJson(manifest), 'scripts') as object) };
}

function follow(text: string, caller: Step, project: Project, shellOptions = ''): Step[] {
  return callsIn(text, caller, shellOptions).flatMap((call) => {
    const step = withoutLauncher({ ...call, trail: caller.trail });
    if (step.trail.length >= LONGEST_TRAIL) return [];
    return packageScripts(step, project) ?? recipes(step, project) ?? script(step, project) ?? [step];
  });
}

function withoutLauncher(step: Step): Step {
  const [first = '', ...rest] = step.words;
  const [, name, value = ''] = /^(\w+)=(.*)/s.exec(first) ?? [];
  if (name) return withoutLauncher({ ...step, words: rest, env: { ...step.env, [name]: value } });
  const launcher = LAUNCHER.exec(step.words.join(' '))?.[0];
  return launcher ? withoutLauncher({ ...step, words: step.words.slice(launcher.split(' ').length - 1) }) : step;
}

/** Takes a flag and its value out of `words`. */
function takeOption(words: string[], flag: RegExp): string | undefined {
  const at = words.findIndex((word) => flag.test(word));
  return at < 0 ? undefined : words.splice(at, 2)[1];
}

function packageScripts(step: Step, project: Project): Step[] | undefined {
  const [program = '', ...words] = step.words;
  const isSeveral = /^(run-[sp]|npm-run-all)$/.test(program);
  if (!isSeveral && !/^(npm|pnpm|yarn)$/.test(program) && !/^(bun run|node --run) /.test(step.words.join(' ')))
    return undefined;
  const folder = posix.join(step.folder, takeOption(words, /^(--prefix|-C|--dir|--cwd)$/) ?? '');
  const file = posix.join(folder, 'package.json');
  const scripts = scriptsIn(project.read(file));
  const run = (name: string, args: string[]): Step[] =>
    [`pre${name}`, name, `post${name}`].flatMap((each) => {
      const added = each === name ? args.map((arg) => ` '${arg}'`).join('') : '';
      const caller = { ...step, words: [], folder, trail: [...step.trail, file] };
      return Object.hasOwn(scripts, each) ? follow(`${scripts[each]}${added}`, caller, project) : [];
    });
  if (isSeveral) {
    const names = words.flatMap((word) => Object.keys(scripts).filter((name) => picomatch.isMatch(name, word || '-')));
    return names.flatMap((name) => run(name, []));
  }
  const [name = '', ...args] = words.filter(
    (word) => !/^(run|run-script|--run|-s|--silent|--if-present|--)$/.test(word),
  );
  if (Object.hasOwn(scripts, name)) return run(name, args);
  // pnpm and Yarn start an installed program by its name.
  return /^(pnpm|yarn)$/.test(program) && /^(?!test)\w/.test(name) ? [{ ...step, words: [name, ...args] }] : [];
}

function recipes(step: Step, project: Project): Step[] | undefined {
  const [program = '', ...words] = step.words;
  if (!/^g?make$/.test(program)) return undefined;
  const folder = posix.join(step.folder, takeOption(words, /^(-C|--directory)$/) ?? '');
  const named = takeOption(words, /^(-f|--file)$/);
  const file = (named ? [named] : MAKEFILES)
    .map((name) => posix.join(folder, name))
    .find((path) => project.read(path) !== undefined);
  if (!file) return undefined;
  const trail = [...step.trail, file];
  const include = (name: string): string | undefined => project.read(posix.join(folder, name));
  const given = Object.fromEntries(words.filter((word) => word.includes('=')).map((word) => word.split(/=(.*)/s)));
  const exists = (name: string): boolean =>
    project.paths.some((path) => `${path}/`.startsWith(posix.join(folder, name, '/')));
  const targets = words.filter((word) => !/^-|=|^\d+$/.test(word));
  const outer = ignoresErrors(step.words.join(' ')) ? 'ignored' : step.fate;
  return new Makefile(project.read(file) ?? '', given, include)
    .recipesFor(targets, exists)
    .flatMap(({ text, fate, shellOptions }) =>
      follow(text, { ...step, words: [], folder, trail, fate: worse(outer, fate) }, project, shellOptions),
    );
}

/** A script in another language is not read, and is noted in the trail so that its earlier version can be run. */
function script(step: Step, project: Project): Step[] | undefined {
  const [program = '', ...rest] = step.words;
  const isShell = SHELL.test(program);
  const at = isShell || INTERPRETER.test(program) ? rest.findIndex((word) => !/^[-+]|^pipefail$/.test(word)) + 1 : 0;
  const [options, words] = [step.words.slice(1, at).join(' '), step.words.slice(at)];
  const [name = '', ...args] = words;
  if (isShell && /-\w*c\b/.test(options)) return follow(name, { ...step, words: args }, project, options);
  const file = posix.join(step.folder, name);
  const text = at > 0 || name.includes('/') ? project.read(file) : undefined;
  if (text === undefined) return undefined;
  const inner = { ...step, trail: [...step.trail, file] };
  const isShellText = isShell || (at === 0 && !/^#!(?!.*\b(ba|da|z)?sh\b)/.test(text));
  return isShellText && !/(gradle|mvn)w$/.test(name) ? follow(text, { ...inner, words }, project, options) : [inner];
}
