// What vitest and jest have in common: a package of the project's, which a host program loads and keeps warm.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, resolve } from 'node:path';
import type { SuiteDraft } from '../../../config/verify-config.ts';
import { shellWord } from '../../../system/shell.ts';
import { type Runner, type Session, type SuiteContext, WHOLE_SUITE } from '../runner.ts';
import { HostDriver } from './host-driver.ts';
import { findPlugAndPlay, namePattern, rerunLine } from './launch.ts';
import { dependsOn, draftOf, findPackage, programName, readManifest, testInvocations } from './manifest.ts';
import { JsSession } from './session.ts';

export interface HostedRunner {
  name: 'vitest' | 'jest';
  /** The versions whose insides the host knows. */
  majors: { oldest: number; newest: number };
  /** The file of the bundle that hosts it. */
  host: string;
  /** Without those that only choose watching, reports or coverage. */
  meaningfulArgs(args: readonly string[]): string[];
  /** What comes before the suite's own arguments in a single run by hand. */
  rerunArgs: string[];
}

/** Launchers that only find the program or measure it, so that the suite runs the same without them. */
const PLAIN_LAUNCHER = /^(npx|pnpm|yarn|bunx|c8|nyc|node$)/;
const CONFIG_EXTENSIONS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts', 'json'];

export function hostedRunner(hosted: HostedRunner): Runner {
  return {
    detect: (folder) => detect(hosted, folder),
    inspect(root, suite) {
      const found = locate(hosted, resolve(root, suite.cwd));
      if ('plain' in found) return { tests: false, coverage: false, selection: 'whole suite' };
      return { ...('missing' in found && found), tests: true, coverage: true, selection: 'by function run' };
    },
    open(context) {
      const found = locate(hosted, resolve(context.root, context.suite.cwd));
      if ('missing' in found) {
        return {
          select: () => ({ all: `${hosted.name} cannot run` }),
          run: async () => ({ end: { kind: 'unavailable', message: found.missing }, units: {} }),
          close() {},
        };
      }
      if (found.plain) return plainSession(hosted, context, found.plain.reason, found.plain.program);
      const options = {
        home: found.home,
        args: hosted.meaningfulArgs(context.suite.args),
        cacheFolder: context.cacheFolder,
      };
      return new JsSession(context, (plan) => new HostDriver(hosted.host, options, context, plan));
    },
    rerunCommand(suite, unit, test) {
      const args = hosted.meaningfulArgs(suite.args);
      const only = test === undefined ? [] : ['-t', namePattern(test)];
      return rerunLine(suite, `npx ${hosted.name}`, [
        ...hosted.rerunArgs,
        ...(unit === WHOLE_SUITE ? [] : [posix.relative(suite.cwd, unit)]),
        ...args,
        ...only,
      ]);
    },
  };
}

function detect({ name, meaningfulArgs }: HostedRunner, folder: string): SuiteDraft | undefined {
  const manifest = readManifest(folder);
  const invocations = testInvocations(manifest);
  for (const { words, env } of invocations) {
    const at = words.findIndex((word) => programName(word) === name);
    if (at < 0) continue;
    const launcher = words.slice(0, at).join(' ');
    const command =
      launcher && !PLAIN_LAUNCHER.test(launcher)
        ? words
            .slice(0, at + 1)
            .map(shellWord)
            .join(' ')
        : undefined;
    return draftOf(name, { words: meaningfulArgs(words.slice(at + 1)), env }, command?.replaceAll('\\=', '='));
  }
  // A script that runs something else says more than a package that happens to be installed.
  const scripted = invocations.some(({ words }) => !['echo', 'exit'].includes(words[0] ?? ''));
  const configured = CONFIG_EXTENSIONS.some((extension) => existsSync(join(folder, `${name}.config.${extension}`)));
  return configured || (!scripted && dependsOn(manifest, name)) ? { runner: name } : undefined;
}

/** `plain` is set for a version whose insides sopkit does not know. */
function locate(
  { name, majors }: HostedRunner,
  folder: string,
): { home: string; plain?: { reason: string; program: string } } | { missing: string } {
  if (findPlugAndPlay(folder)) return locateInYarnMap(name, folder);
  const home = findPackage(name, folder);
  if (!home) return notInstalled(name);
  const { version = '', bin } = readManifest(home);
  const major = Number.parseInt(version, 10);
  if (major >= majors.oldest && major <= majors.newest) return { home };
  const reason = `sopkit can select among the tests of ${name} ${majors.oldest} to ${majors.newest}, and this is ${version}`;
  const script = join(home, (typeof bin === 'string' ? bin : bin?.[name]) ?? '');
  return { home, plain: { reason, program: [process.execPath, script].map(shellWord).join(' ') } };
}

/** Runs the whole suite as a person would, and goes by its exit code. */
function plainSession(hosted: HostedRunner, context: SuiteContext, reason: string, program: string): Session {
  const args = [...hosted.rerunArgs, '--passWithNoTests', ...hosted.meaningfulArgs(context.suite.args)];
  const suite = { ...context.suite, command: context.suite.command ?? program, args };
  return {
    select: () => ({ all: reason }),
    run: async () => (await import('../command/session.ts')).runCommand({ ...context, suite }),
    close() {},
  };
}

function locateInYarnMap(name: string, folder: string): { home: string } | { missing: string } {
  try {
    const map = createRequire(__filename)(findPlugAndPlay(folder) ?? '');
    return { home: dirname(map.resolveToUnqualified(`${name}/package.json`, `${folder}/`)) };
  } catch {
    return notInstalled(name);
  }
}

function notInstalled(name: string): { missing: string } {
  return { missing: `${name} is not installed. Install the project's dependencies, for example with \`npm install\`.` };
}
