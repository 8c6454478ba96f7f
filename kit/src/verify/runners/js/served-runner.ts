// What vitest, jest and mocha have in common: a package of the project's, which a server process loads and keeps warm.
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, resolve } from 'node:path';
import type { RunnerName, SuiteConfig, SuiteDraft } from '../../../config/verify-config.ts';
import { shellLine } from '../../../system/shell.ts';
import { type Execution, type Invocation, type Runner, type WarmContext, WHOLE_SUITE } from '../runner.ts';
import { surroundingsOf } from '../selection/surroundings.ts';
import { draftOf, programName } from '../toolchain/arguments.ts';
import { dependsOn, findPackage, readManifest } from '../toolchain/manifest.ts';
import { startAhead, takeWarmed } from '../toolchain/warmed.ts';
import { JsExecution } from './execution.ts';
import { findPlugAndPlay, namePattern, rerunLine, startsBareNode } from './launch.ts';
import type { PublicReporter } from './public-run.ts';
import { launchOf, type Server, ServerSupervisor } from './server-supervisor.ts';

export interface ServedRunner {
  name: RunnerName;
  /** The versions whose insides the server knows. */
  majors: { oldest: number; newest: number };
  /** Its config files, by name. */
  configs: string[];
  /** Matches the commands that start it with a config of their own making, and hand it their arguments. */
  fronts?: RegExp;
  /** `program` is the runner's own script, and `args` are the suite's. */
  server(program: string, args: string[]): Server;
  /** Whether its server can start without the project's config: see `untilNeeded`. */
  canStartAhead?: boolean;
  /** For the other versions. */
  publicReporter: PublicReporter;
  /** Without those that only choose watching, reports or coverage. */
  meaningfulArgs(args: readonly string[]): string[];
  /** The arguments of a single run by hand, given the suite's own and any one file. */
  rerunArgs(args: string[], file: string | undefined, pattern: string | undefined): string[];
}

/** Programs that set the scene for the runner, whose name follows their own arguments. */
const WRAPPER = /^(node|tsx|babel-node|dotenv(x|-flow)?|env-cmd|doppler|infisical|op)$/;
const CONFIG_EXTENSIONS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts', 'json'];

export function configsNamed(stem: string, extensions = CONFIG_EXTENSIONS): string[] {
  return extensions.map((extension) => `${stem}.${extension}`);
}

export function servedRunner(served: ServedRunner): Runner {
  const { name, configs, meaningfulArgs } = served;
  return {
    recognise: (invocation) => recognise(served, invocation),
    detect(folder) {
      const isUsed =
        configs.some((config) => existsSync(join(folder, config))) || dependsOn(readManifest(folder), name);
      return isUsed ? { runner: name } : undefined;
    },
    inspect(root, suite) {
      const found = locate(served, root, suite);
      const full = { tests: true, coverage: true, selection: 'by function run' };
      if ('missing' in found) return { ...full, ...found };
      return found.limit ? { tests: true, coverage: false, selection: 'whole suite', limit: found.limit } : full;
    },
    open(context): Execution {
      const found = locate(served, context.root, context.suite);
      if ('missing' in found) {
        return {
          select: () => ({ all: `${name} cannot run` }),
          run: async () => ({ end: { kind: 'unavailable', message: found.missing }, units: {} }),
          close() {},
        };
      }
      const { home, program, version, limit } = found;
      const args = meaningfulArgs(context.suite.args);
      if (limit) {
        const launch = { program, args, reporter: served.publicReporter };
        return {
          select: () => ({ all: `sopkit cannot select among the tests of ${name} ${version}` }),
          run: async () => ({ ...(await (await import('./public-run.ts')).runInPublic(context, launch)), limit }),
          close() {},
        };
      }
      const options = { home, args, cacheFolder: context.cacheFolder, isCrowded: context.isCrowded };
      const warmed = takeWarmed(context, () => [found, surroundingsOf(context.root, context.suite)]);
      const server = served.server(program, args);
      return new JsExecution(
        context,
        (plan) => new ServerSupervisor(server, options, context, plan, warmed?.child),
        warmed?.folder,
      );
    },
    ...(served.canStartAhead && { warm: (context) => warm(served, context) }),
    rerunCommand(suite, unit, test) {
      const file = unit === WHOLE_SUITE ? undefined : posix.relative(suite.cwd, unit);
      const args = served.rerunArgs(meaningfulArgs(suite.args), file, test && namePattern(test));
      return rerunLine(suite, `npx ${name}`, args);
    },
  };
}

async function warm(served: ServedRunner, context: WarmContext): Promise<void> {
  const { root, suite, cacheFolder } = context;
  const found = locate(served, root, suite);
  if ('missing' in found || found.limit || !(await startsBareNode(root, suite))) return;
  const args = served.meaningfulArgs(suite.args);
  const plan = { root: realpathSync(root), server: { home: found.home, args, cacheFolder, isAhead: true } };
  await startAhead(context, [found, surroundingsOf(root, suite)], (folder) =>
    launchOf(served.server(found.program, args), suite, { ...plan, folder }),
  );
  await Promise.all([
    import('../selection/select.ts'),
    import('../selection/javascript.ts'),
    import('../selection/recorder.ts'),
    import('../selection/coverage.ts'),
  ]);
}

function recognise({ name, meaningfulArgs, fronts }: ServedRunner, invocation: Invocation): SuiteDraft | undefined {
  const { words, launcher, isComputed } = invocation;
  const front = words.slice(0, 2).join(' ');
  if (fronts?.test(front) && !isComputed) return draftOf(name, meaningfulArgs(words.slice(2)), front);
  const at = words.findIndex((word) => programName(word).replace(/^_/, '') === name);
  if (at < 0 || isComputed || (at > 0 && !WRAPPER.test(programName(words[0] ?? '')))) return undefined;
  const start = [...(launcher[0] === 'xvfb-run' ? launcher : []), ...words.slice(0, at + 1)];
  return draftOf(name, meaningfulArgs(words.slice(at + 1)), start.length > 1 ? shellLine('', start) : undefined);
}

/** `limit` is set for a version whose insides sopkit does not know, and for one behind a front. */
function locate(
  { name, majors, fronts }: ServedRunner,
  root: string,
  { cwd, command = '' }: SuiteConfig,
): { home: string; program: string; version: string; limit?: string } | { missing: string } {
  const folder = resolve(root, cwd);
  if (fronts?.test(command)) {
    const limit = `\`${command}\` starts ${name} in its own way. So every change runs the whole suite, without coverage.`;
    return { home: folder, program: '', version: `under \`${command}\``, limit };
  }
  const home = findPlugAndPlay(folder) ? locateInYarnMap(name, folder) : findPackage(name, folder);
  if (!home)
    return {
      missing: `${name} is not installed. Install the project's dependencies, for example with \`npm install\`.`,
    };
  const { version = '', bin } = readManifest(home);
  const found = { home, version, program: join(home, (typeof bin === 'string' ? bin : bin?.[name]) ?? '') };
  const major = Number.parseInt(version, 10);
  if (major >= majors.oldest && major <= majors.newest) return found;
  const limit = `sopkit knows ${name} ${majors.oldest} to ${majors.newest}, and this is ${version}. So every change runs the whole suite, through the runner's own reporter and without coverage.`;
  return { ...found, limit };
}

function locateInYarnMap(name: string, folder: string): string | undefined {
  try {
    const map = createRequire(__filename)(findPlugAndPlay(folder) ?? '');
    return dirname(map.resolveToUnqualified(`${name}/package.json`, `${folder}/`));
  } catch {
    return undefined;
  }
}
