// Follows npm, pnpm, Yarn, Bun and the tools that start several scripts, into one package or many.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { shellLine } from '../../system/shell.ts';
import { type Follow, foldersUp, type Project, type Step, scriptsIn, takeValues } from './step.ts';
import { packageManagerAt, selectPackages, workspaceAround } from './workspace.ts';

const MANAGER = /^(npm|pnpm|yarn|bun|nr|lerna)$/;
const SEVERAL_SCRIPTS = /^(run-[sp]|npm-run-all2?)$/;
const FOLDER_FLAG = /^(--prefix|-C|--dir|--cwd)$/;
const SELECTOR_FLAG = /^(--workspace|--filter|-F|--scope|--include|--from)$/;
const EXCLUDING_FLAG = /^(--exclude|--ignore)$/;
const OTHER_VALUED_FLAG = /^(--((workspace-)?concurrency|jobs|reporter|loglevel|env-file)|-j)$/;
const EVERY_PACKAGE = /^(-r|(--)?recursive|-ws|--workspaces|workspaces|foreach)$/;
const RUN = /^(run|run-script|--run)$/;
/** The managers' own commands, which run none of the project's code that matters here. */
const OWN_COMMAND = /^(i|ci|install|add|link|audit|pack|version|dedupe|rebuild)$/;
const CONCURRENTLY_VALUED = /^(-[ncpms]|--(names|prefix(-colors)?|max-processes|success))$/;

/** What a package manager has been asked to do. */
interface Request {
  /** The manager's own words, which come before the script's name. */
  options: string[];
  name: string;
  args: string[];
}

export function packageScripts(step: Step, project: Project, follow: Follow): Step | undefined {
  const [program = '', ...words] = step.words;
  const run = (folder: string, name: string, args: string[]): Step[] =>
    scriptNames(project, folder, name).flatMap((each) =>
      runScript(step, { folder, name: each, args }, project, follow),
    );
  if (SEVERAL_SCRIPTS.test(program)) {
    const calls = words.filter((word) => !word.startsWith('-')).map((word) => word.split(' '));
    return { ...step, inner: calls.flatMap(([name = '', ...args]) => run(step.folder, name, withoutDashes(args))) };
  }
  if (program === 'concurrently') {
    takeValues(words, CONCURRENTLY_VALUED);
    const lines = words
      .filter((word) => !word.startsWith('-'))
      .map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, 'run-s '));
    return { ...step, inner: lines.flatMap((line) => follow(line, step)) };
  }
  if (!MANAGER.test(program) && !(program === 'node' && words[0] === '--run')) return undefined;

  const request = requestOf(program, words);
  const { options, name, args } = request;
  const isRun = options.some((word) => RUN.test(word));
  const folders = foldersAskedFor(program, request, step.folder, project);
  const isBunsOwn = program === 'bun' && !isRun && /^(test|build|x)$/.test(name);
  const inner = isBunsOwn ? [] : folders.flatMap((folder) => run(folder, name, args));
  if (inner.length > 0 || OWN_COMMAND.test(name) || options.includes('--if-present')) return { ...step, inner };
  if (program === 'bun' && (isBunsOwn || runsInBun(request, step.folder, project))) return undefined;
  // These start an installed program by its name.
  const startsProgram = name === 'exec' || (/^(pnpm|yarn|bun)$/.test(program) && /^(?!test)\w[\w.-]*$/.test(name));
  if (!startsProgram || folders.length === 0) return { ...step, inner: [], isLost: true };
  const line = shellLine('', name === 'exec' ? args : [name, ...args]);
  return { ...step, inner: folders.flatMap((folder) => follow(line, { ...step, folder })) };
}

/** Bun runs a file itself, and an installed program too if a flag or its settings say so. The gate would run that in Node. */
function runsInBun({ name, options }: Request, folder: string, project: Project): boolean {
  const settings = foldersUp(folder).map((each) => project.read(posix.join(each, 'bunfig.toml')) ?? '');
  return (
    /[./]|^exec$/.test(name) ||
    options.some((word) => /^(-b|--bun)$/.test(word)) ||
    settings.some((text) => /\bbun\s*=\s*true/.test(text))
  );
}

/** One script of one package, with its `pre` and `post` scripts. None if the package lacks it, or is in it already. */
export function runScript(
  caller: Step,
  { folder, name, args }: { folder: string; name: string; args: string[] },
  project: Project,
  follow: Follow,
): Step[] {
  const file = posix.join(folder, 'package.json');
  const scripts = scriptsIn(project.read(file));
  const isRunning = caller.scripts.some((each) => each.folder === folder && each.name === name);
  if (!Object.hasOwn(scripts, name) || isRunning) return [];
  const manager = packageManagerAt(project, folder);
  const enter = (each: string, given: string[]): Step & { inner: Step[] } => {
    const entered = {
      ...caller,
      words: [],
      line: shellLine(manager, ['run', each, ...(manager === 'npm' && given.length > 0 ? ['--'] : []), ...given]),
      folder,
      trail: [...caller.trail, file],
      scripts: [...caller.scripts, { folder, name: each }],
    };
    return { ...entered, inner: follow(shellLine(String(scripts[each]), given), entered) };
  };
  const hook = (prefix: string): Step[] => (Object.hasOwn(scripts, prefix + name) ? [enter(prefix + name, [])] : []);
  const main = enter(name, args);
  return [{ ...main, inner: [...hook('pre'), ...main.inner, ...hook('post')] }];
}

/** `pattern` is a name, a glob as `run-s` takes, or a `/regex/` as pnpm takes. */
function scriptNames(project: Project, folder: string, pattern: string): string[] {
  const names = Object.keys(scriptsIn(project.read(posix.join(folder, 'package.json'))));
  if (names.includes(pattern) || pattern === '') return [pattern];
  const source = /^\/(.+)\/$/.exec(pattern)?.[1];
  try {
    return names.filter((name) => (source ? new RegExp(source).test(name) : picomatch.isMatch(name, pattern)));
  } catch {
    return [];
  }
}

function requestOf(program: string, words: string[]): Request {
  const options: string[] = [];
  const rest = [...words];
  const takesValue = (word: string): boolean =>
    [FOLDER_FLAG, SELECTOR_FLAG, EXCLUDING_FLAG, OTHER_VALUED_FLAG].some((flag) => flag.test(word)) ||
    word === (program === 'npm' ? '-w' : 'workspace');
  const takeOptions = (isOption: (word: string) => boolean): void => {
    while (rest[0] !== undefined && rest[0] !== '--' && (takesValue(rest[0]) || isOption(rest[0])))
      options.push(...rest.splice(0, takesValue(rest[0]) ? 2 : 1));
  };
  takeOptions((word) => word.startsWith('-') || RUN.test(word) || EVERY_PACKAGE.test(word));
  const name = rest.shift() ?? '';
  // These two take flags after the name as their own, and the others hand them to the script.
  if (program === 'npm' || program === 'lerna') takeOptions((word) => word.startsWith('-'));
  return { options, name: name === 't' ? 'test' : name, args: withoutDashes(rest) };
}

function withoutDashes(args: string[]): string[] {
  return args[0] === '--' ? args.slice(1) : args;
}

function foldersAskedFor(program: string, request: Request, from: string, project: Project): string[] {
  const options = [...request.options];
  const folder = posix.join(from, ...takeValues(options, FOLDER_FLAG)).replace(/(?<=.)\/$/, '');
  const selectors = [
    ...takeValues(options, SELECTOR_FLAG),
    ...takeValues(options, program === 'npm' ? /^-w$/ : /^workspace$/),
    ...takeValues(options, EXCLUDING_FLAG).map((selector) => `!${selector}`),
  ];
  // pnpm's `--parallel` includes `--recursive`.
  const isImplied =
    program === 'lerna' ||
    (program === 'pnpm' && options.includes('--parallel') && workspaceAround(project, folder).members.length > 0);
  const isForMany = selectors.length > 0 || isImplied || options.some((word) => EVERY_PACKAGE.test(word));
  const isForRoot = options.some((word) => /^(-w|--workspace-root|-T|--top-level)$/.test(word));
  if (!isForMany && !isForRoot) return [folder];
  const workspace = workspaceAround(project, folder);
  const chosen = isForMany ? selectPackages(workspace, selectors, folder) : [];
  const withRoot = isForRoot || options.includes('--include-workspace-root');
  return [...(withRoot ? [workspace.root] : []), ...chosen].map((one) => one.folder);
}
