// A cargo workspace, as `cargo metadata` describes it, and which of its packages a change can affect.
import { dirname, posix } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { isInside } from '../../../system/files.ts';
import type { ProgramResult } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Change, Selection, SuiteContext } from '../runner.ts';
import { ask, folderOf, projectPath } from '../toolchain/launch.ts';
import { affectedPackages, anyMentions, type Owner, reachable } from '../toolchain/packages.ts';
import { docUnit, fileOfUnit } from '../toolchain/units.ts';

export interface Workspace {
  /** Absolute. The compiler gives paths from here. */
  folder: string;
  crates: Crate[];
  /** A dependency's path leads from a scratch copy back into the project. */
  usesLiveTree: boolean;
}

export interface Crate {
  name: string;
  /** In the project, with a slash at the end unless it is the root. */
  prefix: string;
  hasFeatures: boolean;
  dependencies: string[];
  /** The root file of each target is its unit. */
  units: string[];
  library?: { name: string; file: string };
}

interface Metadata {
  workspace_root: string;
  packages: {
    name: string;
    manifest_path: string;
    features: object;
    dependencies: { name: string; path?: string }[];
    targets: { name: string; kind: string[]; src_path: string }[];
  }[];
}

const NAMES_TARGETS = /^--(lib|doc|all-targets|(bin|example|test)s?|bench(es)?)(=|$)/;
const REACHES_OUT = /Command::new|["/]\.\.["/]|\.parent\(\)|current_dir/;

export function cargoCommand(suite: SuiteConfig): string {
  return suite.command?.replace(/\s+test$/, '') ?? 'cargo';
}

export async function readWorkspace(context: SuiteContext): Promise<Workspace | ProgramResult> {
  const result = await ask(
    context,
    shellLine(cargoCommand(context.suite), ['metadata', '--no-deps', '--format-version=1']),
  );
  if ('failure' in result) return result.failure;
  const { workspace_root: folder, packages }: Metadata = JSON.parse(result.answer);
  const crates = packages.map(({ name, manifest_path, features, dependencies, targets }): Crate => {
    const found = targets.find(({ kind }) => kind.some((each) => /lib|proc-macro/.test(each)));
    const library = found && { name: found.name.replaceAll('-', '_'), file: projectPath(context, found.src_path) };
    return {
      name,
      prefix: projectPath(context, dirname(manifest_path)).replace(/.$/, '$&/'),
      hasFeatures: Object.keys(features).length > 0,
      dependencies: dependencies.map((dependency) => dependency.name),
      units: [
        ...targets.map(({ src_path }) => projectPath(context, src_path)),
        ...(library ? [docUnit(library.file)] : []),
      ],
      ...(library && { library }),
    };
  });
  const paths = packages.flatMap(({ dependencies }) => dependencies.flatMap(({ path }) => path ?? []));
  const { liveRoot, root } = context;
  return {
    folder,
    crates,
    usesLiveTree: paths.some((path) => !!liveRoot && isInside(liveRoot, path) && !isInside(root, path)),
  };
}

function crateOf({ crates }: Workspace, path: string): Crate | undefined {
  return crates.filter(({ prefix }) => path.startsWith(prefix)).sort((a, b) => b.prefix.length - a.prefix.length)[0];
}

export function select(context: SuiteContext, workspace: Workspace, changes: readonly Change[]): Selection {
  const byName = new Map(workspace.crates.map((crate) => [crate.name, crate]));
  const sources = context.files.filter((file) => file.endsWith('.rs'));
  const graph = workspace.crates.map(({ name }) => {
    const builtFrom = reachable([name], (each) => byName.get(each)?.dependencies ?? []);
    const files = (): string[] => sources.filter((file) => builtFrom.has(crateOf(workspace, file)?.name ?? ''));
    return { id: name, builtFrom, reachesOut: () => anyMentions(context.root, files(), REACHES_OUT) };
  });
  const ownerOf = ({ path, kind }: Change): Owner | undefined => {
    const crate = path.endsWith('.rs') ? crateOf(workspace, path) : undefined;
    const [top = ''] = path.slice(crate?.prefix.length).split('/');
    // Elsewhere it may belong to a package outside the workspace. A target that has gone is in no package's list.
    if (!crate || !/^(src|tests|benches|examples)$/.test(top) || kind === 'deleted') return undefined;
    return { id: crate.name, testsOnly: top !== 'src' };
  };

  const affected = affectedPackages(graph, changes, ownerOf);
  if ('all' in affected) return affected;
  const units = [...affected.packages].flatMap(([name, why]) =>
    (byName.get(name)?.units ?? []).map((unit) => [unit, `${name} ${why}`] as const),
  );
  return { units: new Map(units) };
}

/** The suite's arguments, narrowed towards `units`. Examples in documentation are built one by one, and are slow. */
export function argumentsFor(context: SuiteContext, workspace: Workspace, units: readonly string[] | 'all'): string[] {
  const args = packageArguments(context, workspace, units);
  const needsDocs = units === 'all' || units.some((unit) => fileOfUnit(unit) !== unit);
  return needsDocs || args.some((arg) => NAMES_TARGETS.test(arg)) ? args : ['--tests', ...args];
}

/** Names the packages of `units`, where that builds them as the whole suite does. */
function packageArguments(context: SuiteContext, workspace: Workspace, units: readonly string[] | 'all'): string[] {
  const { args } = context.suite;
  if (units === 'all' || !args.includes('--workspace') || workspace.folder !== folderOf(context)) return args;
  const chosen = workspace.crates.filter((crate) => crate.units.some((unit) => units.includes(unit)));
  const built = reachable(
    chosen.map(({ name }) => name),
    (name) => workspace.crates.find((crate) => crate.name === name)?.dependencies ?? [],
  );
  // One package can switch on another's features, and with them its tests.
  const featuresMatter = workspace.crates.some(({ name, hasFeatures }) => hasFeatures && built.has(name));
  if (
    chosen.length === 0 ||
    featuresMatter ||
    args.some((arg) => /^(--exclude|--features|-F|--test$|--bin$|--lib$)/.test(arg))
  )
    return args;
  return args.flatMap((arg) => (arg === '--workspace' ? chosen.flatMap(({ name }) => ['-p', name]) : arg));
}

/** The file that holds the test `a::b::name` of the target at `rootFile`, and the test's path within that file. */
export function moduleFileOf(
  files: ReadonlySet<string>,
  rootFile: string,
  path: string[],
): { file: string; rest: string[] } {
  for (let depth = path.length - 1; depth > 0; depth--) {
    const stem = posix.join(posix.dirname(rootFile), ...path.slice(0, depth));
    const file = [`${stem}.rs`, `${stem}/mod.rs`].find((each) => files.has(each) && each !== rootFile);
    if (file) return { file, rest: path.slice(depth) };
  }
  return { file: rootFile, rest: path };
}
