// Coverage of the programs that tests build and start, which `go test` leaves out of its own profile.
import { join } from 'node:path';
import glob from 'fast-glob';
import { shellLine } from '../../../system/shell.ts';
import type { SuiteContext } from '../runner.ts';
import { ask } from '../toolchain/launch.ts';
import { anyMentions } from '../toolchain/packages.ts';
import { type GoPackage, goCommand } from './packages.ts';

const BUILDS_PROGRAM = /\bCommand(Context)?\(.*"(build|run|install)"/;

/** In its tests, or in a package of the module that they import for help. */
export function buildsProgram({ root }: SuiteContext, tested: GoPackage, all: readonly GoPackage[]): boolean {
  const helpers = all.filter(
    ({ importPath }) => importPath !== tested.importPath && tested.testImports.includes(importPath),
  );
  return anyMentions(root, [...tested.testFiles, ...helpers.flatMap(({ sources }) => sources)], BUILDS_PROGRAM);
}

/**
 * The flags and variables under which the tests' own `go build` adds counters to its program. `go test` has the program
 * write them to its work folder, so that is put in `folder`, and kept.
 */
export async function withCounters(
  context: SuiteContext,
  folder: string,
): Promise<{ flags: string[]; env: Record<string, string> }> {
  // The variable would hide what `go env -w` has set.
  const own = await ask(context, shellLine(goCommand(context.suite), ['env', 'GOFLAGS']));
  // Counters can be added up only if they are of one mode, and -race allows no other.
  const GOFLAGS = `${'answer' in own ? own.answer.trim() : ''} -cover -covermode=atomic`.trim();
  return { flags: ['-work'], env: { GOFLAGS, GOTMPDIR: folder } };
}

/** Writes the counters under `folder` to `profile`, if there are any. */
export async function writeProfile(context: SuiteContext, folder: string, profile: string): Promise<void> {
  const found = glob.sync('go-build*/*/gocoverdir', { cwd: folder, onlyDirectories: true });
  const inputs = `-i=${found.map((path) => join(folder, path)).join()}`;
  if (found.length > 0)
    await ask(context, shellLine(goCommand(context.suite), ['tool', 'covdata', 'textfmt', inputs, `-o=${profile}`]));
}
