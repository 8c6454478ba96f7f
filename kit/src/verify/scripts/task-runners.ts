// Follows Turborepo and Nx to each package's task, and to the tasks that it depends on.
import { posix } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser/lib/esm/main.js';
import { isRecord, member } from '../../data/json.ts';
import { shellLine } from '../../system/shell.ts';
import { runScript } from './package-scripts.ts';
import { type Follow, type Project, type Step, takeValues } from './step.ts';
import { type Package, selectPackages, type Workspace, workspaceAround } from './workspace.ts';

interface Context {
  step: Step;
  project: Project;
  follow: Follow;
  workspace: Workspace;
}

interface TaskRunner {
  /** Which tasks `words` ask for, and in which packages. */
  request(words: string[]): { names: string[]; selectors: string[] };
  /** As the tool writes them: `lint`, `^generate`, `api#migrate`. */
  dependsOn(context: Context, one: Package, name: string): unknown;
  run(context: Context, one: Package, name: string, args: string[]): Step[];
}

/** The gate builds a package by itself when tests load its output, and sooner than these tools do. */
const BUILD = /(^|[#^])build$/;
/** As a selector: the project that the command runs in. */
const THIS_PROJECT = '.';
const TURBO_VALUED = /^--(concurrency|output-logs|log-order|log-prefix|cache(-dir)?|env-mode|ui|cwd)$/;
const NX_LIST_FLAG = /^(-[tp]|--(targets?|projects|exclude))$/;
/** The programs behind Nx's executors and plugins, each with the config that makes a plugin infer a `test` target. */
const NX_PROGRAMS = [
  { plugin: /^@(nx|nrwl)\/jest\b/, line: 'jest', config: /^jest\.config\./, option: 'jestConfig' },
  {
    plugin: /^@(nx|nrwl)\/vite(st)?($|\/|:test)/,
    line: 'vitest run',
    config: /^vite(st)?\.config\./,
    option: 'configFile',
  },
];

const turbo: TaskRunner = {
  request(words) {
    takeValues(words, TURBO_VALUED);
    const selectors = takeValues(words, /^(--filter|-F|--scope)$/);
    return { names: words.filter((word) => !word.startsWith('-') && word !== 'run'), selectors };
  },
  dependsOn(context, one, name) {
    const tasksAt = (folder: string): unknown => {
      const config = configAt(context, folder, 'turbo.json') ?? configAt(context, folder, 'turbo.jsonc');
      return member(config, 'tasks') ?? member(config, 'pipeline');
    };
    const [own, shared] = [tasksAt(one.folder), tasksAt(context.workspace.root.folder)];
    const definitions = [member(own, name), member(shared, `${one.name}#${name}`), member(shared, name)];
    return definitions.map((task) => member(task, 'dependsOn')).find(Boolean);
  },
  run: ({ step, project, follow }, { folder }, name, args) => runScript(step, { folder, name, args }, project, follow),
};

const nx: TaskRunner = {
  request([verb = '', ...words]) {
    if (verb !== 'run-many' && verb !== 'affected') {
      const [first = ''] = words.filter((word) => !word.startsWith('-'));
      const [selector = '', name = verb] = verb === 'run' ? first.split(/:(.*)/) : [first];
      return { names: [name], selectors: [selector || THIS_PROJECT] };
    }
    const lists: Record<string, string[]> = { t: [], p: [], e: [] };
    let list: string[] | undefined;
    for (const word of words.flatMap((each) => each.split(/[=,]/))) {
      if (word.startsWith('-')) list = NX_LIST_FLAG.test(word) ? lists[word.replace(/^-+/, '').charAt(0)] : undefined;
      else list?.push(word);
    }
    // Tags are not followed, so a selector by tag keeps every project.
    const selectors = [...(lists.p ?? []), ...(lists.e ?? []).map((name) => `!${name}`)];
    return { names: lists.t ?? [], selectors: selectors.some((each) => each.includes('tag:')) ? [] : selectors };
  },
  dependsOn: (context, one, name) => nxTarget(context, one, name).dependsOn,
  run(context, one, name, args) {
    const { step, project, follow, workspace } = context;
    const { executor, command, options, isDeclared } = nxTarget(context, one, name);
    const inFolder = (line: string, folder: string): Step[] => follow(shellLine(line, args), { ...step, folder });
    const lines = [command, member(options, 'command'), member(options, 'commands')].flat().filter(Boolean);
    if (isDeclared && lines.length > 0) {
      const fill = (text: unknown): string =>
        String(text).replaceAll('{projectRoot}', posix.relative(workspace.root.folder, one.folder));
      const folder = posix.join(workspace.root.folder, fill(member(options, 'cwd') ?? '.'));
      return lines.flatMap((line) => inFolder(fill(member(line, 'command') ?? line), folder));
    }
    if (isDeclared && executor && executor !== 'nx:run-script') {
      const known = NX_PROGRAMS.find(({ plugin }) => plugin.test(String(executor)));
      if (!known) return [{ ...step, line: shellLine('npx nx run', [`${one.name}:${name}`]), inner: [], isLost: true }];
      const config = member(options, known.option);
      const flag = config ? ['--config', posix.basename(String(config))] : [];
      return inFolder(shellLine(known.line, flag), one.folder);
    }
    const script = runScript(step, { folder: one.folder, name, args }, project, follow);
    const inferred = script.length === 0 && name === 'test' && inferredProgram(context, one);
    return inferred ? inFolder(inferred, one.folder) : script;
  },
};

const TASK_RUNNERS = new Map(Object.entries({ turbo, nx }));

export function tasks(step: Step, project: Project, follow: Follow): Step | undefined {
  const [program = '', ...rest] = step.words;
  const runner = TASK_RUNNERS.get(program);
  if (!runner) return undefined;
  const dashes = rest.includes('--') ? rest.indexOf('--') : rest.length;
  const { names, selectors } = runner.request(rest.slice(0, dashes));
  const workspace = workspaceAround(project, step.folder);
  const context = { step, project, follow, workspace };
  const { root, members } = workspace;
  const isRootAProject = members.length === 0 || project.read(posix.join(root.folder, 'project.json')) !== undefined;
  const projects = isRootAProject ? [...members, root] : members;
  const here = selectors.includes(THIS_PROJECT) ? projects.find(({ folder }) => folder === step.folder) : undefined;
  const packages = here ? [here] : selectPackages({ root, members: projects }, selectors, step.folder);

  /** A task as it is written, seen from `from`, after the tasks that it depends on. */
  const withPrerequisites = (from: Package, written: string, seen: Set<string>, args: string[] = []): Step[] => {
    const [, caret, owner, name = ''] = /^(\^)?(?:(.*)#)?(.*)$/.exec(written) ?? [];
    const named = owner === '//' ? [workspace.root] : workspace.members.filter((one) => one.name === owner);
    return (caret ? from.needs : owner ? named : [from]).flatMap((one) => {
      if (seen.has(`${one.folder}#${name}`)) return [];
      seen.add(`${one.folder}#${name}`);
      const earlier = [runner.dependsOn(context, one, name)].flat().filter((task) => typeof task === 'string');
      const prerequisites = earlier
        .filter((task) => !BUILD.test(task))
        .flatMap((task) => withPrerequisites(one, task, seen));
      return [...prerequisites, ...runner.run(context, one, name, args)];
    });
  };
  const groups = names.flatMap((name) =>
    packages.map((one) => withPrerequisites(one, name, new Set(), rest.slice(dashes + 1))),
  );
  const inner = groups.filter((group) => group.length > 0).map((group) => ({ ...step, isGroup: true, inner: group }));
  return { ...step, inner, isLost: inner.length === 0 };
}

function configAt({ project }: Context, folder: string, name: string): unknown {
  const text = project.read(posix.join(folder, name));
  return text === undefined ? undefined : parseJsonc(text);
}

/** A project's own definition of a target, over the workspace's defaults. */
function nxTarget(context: Context, one: Package, name: string): Record<string, unknown> {
  const holders = [configAt(context, one.folder, 'project.json'), one.manifest.nx];
  const own = holders.map((holder) => member(member(holder, 'targets'), name)).find(isRecord);
  const defaults = member(member(configAt(context, context.workspace.root.folder, 'nx.json'), 'targetDefaults'), name);
  return { ...(isRecord(defaults) && defaults), ...own, isDeclared: own !== undefined };
}

function inferredProgram(context: Context, { folder }: Package): string | undefined {
  const listed = [member(configAt(context, context.workspace.root.folder, 'nx.json'), 'plugins')].flat();
  const plugins = listed.map((entry) => String(member(entry, 'plugin') ?? entry));
  const names = context.project.paths
    .filter((path) => posix.dirname(path) === folder)
    .map((path) => posix.basename(path));
  return NX_PROGRAMS.find(
    ({ plugin, config }) => plugins.some((each) => plugin.test(each)) && names.some((name) => config.test(name)),
  )?.line;
}
