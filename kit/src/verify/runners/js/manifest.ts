// Reads how a project's package.json starts its tests.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'shell-quote';
import type { SuiteDraft } from '../../../config/verify-config.ts';
import { readTextIfPresent, tryParseJson } from '../../../system/files.ts';

export interface Manifest {
  version?: string;
  bin?: string | Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** One simple command of a script. */
export interface Invocation {
  words: string[];
  env: Record<string, string>;
}

const SCRIPT_CALLERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);
const SCRIPT_RUNNERS = new Set(['run-s', 'run-p', 'npm-run-all']);
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_SCRIPT = 5;

export function readManifest(folder: string): Manifest {
  return tryParseJson(readTextIfPresent(join(folder, 'package.json'))) ?? {};
}

export function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** The real folder of a package, as seen from `folder`. */
export function findPackage(name: string, folder: string): string | undefined {
  const found = ancestorsOf(folder)
    .map((ancestor) => join(ancestor, 'node_modules', name))
    .find((candidate) => existsSync(join(candidate, 'package.json')));
  return found && realpathSync(found);
}

export function dependsOn(manifest: Manifest, name: string): boolean {
  return name in { ...manifest.dependencies, ...manifest.devDependencies };
}

/** The commands that `npm test` runs, in order, through any scripts that it calls. */
export function testInvocations(manifest: Manifest): Invocation[] {
  const scripts = manifest.scripts ?? {};
  const expand = (name: string, extra: Invocation, depth: number): Invocation[] => {
    const commands = [...splitScript(scripts[`pre${name}`]), ...splitScript(scripts[name])];
    commands.at(-1)?.words.push(...extra.words);
    return commands.flatMap(({ words, env: own }) => {
      const env = { ...extra.env, ...own };
      const calls = depth < DEEPEST_SCRIPT ? calledScripts(words, Object.keys(scripts)) : [];
      if (calls.length === 0) return [{ words, env }];
      return calls.flatMap(([called = '', ...rest]) => expand(called, { words: rest, env }, depth + 1));
    });
  };
  return expand('test', { words: [], env: {} }, 0);
}

/** Each as the script's name, then its arguments. */
function calledScripts([program = '', ...rest]: string[], names: string[]): string[][] {
  if (SCRIPT_RUNNERS.has(program)) {
    const matches = (name: string, word: string): boolean =>
      word.endsWith('*') ? name.startsWith(word.replace(/\*+$/, '')) : name === word;
    return rest.flatMap((word) => names.filter((name) => matches(name, word)).map((name) => [name]));
  }
  if (!SCRIPT_CALLERS.has(program)) return [];
  const call = rest.filter((word) => !['run', 'run-script', '-s', '--silent', '--'].includes(word));
  return names.includes(call[0] ?? '') ? [call] : [];
}

export function splitScript(script = ''): Invocation[] {
  let current: Invocation = { words: [], env: {} };
  const commands = [current];
  let redirected = false;
  for (const token of parse(script, () => '')) {
    const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
    if (word === undefined) {
      redirected = typeof token === 'object' && 'op' in token && /[<>]/.test(token.op);
      if (redirected && /^\d$/.test(current.words.at(-1) ?? '')) current.words.pop();
      if (redirected) continue;
      current = { words: [], env: {} };
      commands.push(current);
    } else if (!redirected) {
      const [, name, value = ''] = (current.words.length === 0 && ASSIGNMENT.exec(word)) || [];
      if (name) current.env[name] = value;
      else if (current.words.length > 0 || !['cross-env', 'env'].includes(word)) current.words.push(word);
    }
  }
  return commands.filter(({ words }) => words.length > 0);
}

/** `node_modules/.bin/jest` and `jest.js` are both `jest`. */
export function programName(word: string): string {
  return basename(word).replace(/\.([cm]?js|cmd|exe)$/, '');
}

/** Leaves out the flags that match: those in `valued` with their values, whether after `=` or a space. */
export function withoutFlags(args: readonly string[], bare: RegExp, valued: RegExp): string[] {
  const kept: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    const [flag = ''] = arg.split('=');
    if (valued.test(flag)) index += arg === flag ? 1 : 0;
    else if (!bare.test(flag)) kept.push(arg);
  }
  return kept;
}

export function draftOf(runner: SuiteDraft['runner'], { words, env }: Invocation, command?: string): SuiteDraft {
  return {
    runner,
    ...(command && { command }),
    ...(words.length > 0 && { args: words }),
    ...(Object.keys(env).length > 0 && { env }),
  };
}
