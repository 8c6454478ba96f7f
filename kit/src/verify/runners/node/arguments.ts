// Makes sense of the arguments of `node --test`, and finds the files that they name.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { withoutFlags } from '../toolchain/arguments.ts';

const BARE = /^--(test|watch(-preserve-output)?|experimental-test-coverage|test-update-snapshots)$/;
const VALUED = /^--(test-reporter(-destination)?|test-coverage-\w+|watch-path)$/;
/** Flags whose value may be the next argument, which is then not a file. */
const TAKES_VALUE =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|unhandled-rejections|test-(name-pattern|skip-pattern|concurrency|timeout|shard|global-setup)|(experimental-)?(test-isolation|default-type|config-file)))$/;

export function meaningfulArgs(args: readonly string[]): string[] {
  return withoutFlags(args, BARE, VALUED);
}

/** Each flag is one word, with any value after `=`. */
export function splitArgs(args: readonly string[]): { flags: string[]; patterns: string[] } {
  const flags: string[] = [];
  const patterns: string[] = [];
  const rest = meaningfulArgs(args);
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (TAKES_VALUE.test(arg)) flags.push(`${{ '-r': '--require', '-C': '--conditions' }[arg] ?? arg}=${rest.shift()}`);
    else if (arg !== '--') (arg.startsWith('-') ? flags : patterns).push(arg);
  }
  return { flags, patterns };
}

/** The absolute paths of the files that `node --test` would run. */
export async function findTestFiles(cwd: string, patterns: string[], typescript: boolean): Promise<string[]> {
  const { default: glob } = await import('fast-glob');
  const extensions = typescript ? '{js,cjs,mjs,ts,cts,mts}' : '{js,cjs,mjs}';
  const byName = (folder: string): string[] =>
    ['test/**/*', 'test', 'test-*', '*[._-]test'].map((name) => `${folder}**/${name}.${extensions}`);
  const expanded = patterns.flatMap((pattern) => {
    const entry = statSync(resolve(cwd, pattern), { throwIfNoEntry: false });
    if (!entry) return [pattern];
    const path = glob.convertPathToPattern(pattern).replace(/\/$/, '');
    if (!entry.isDirectory()) return [path];
    return /(^|\/)test$/.test(path) ? [`${path}/**/*.${extensions}`] : byName(`${path}/`);
  });
  const options = {
    suppressErrors: true,
    cwd,
    absolute: true,
    ignore: ['**/node_modules/**'],
    followSymbolicLinks: false,
    onlyFiles: false,
  };
  const found = glob.sync(patterns.length > 0 ? expanded : byName(''), options);
  return found.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile()).sort();
}
