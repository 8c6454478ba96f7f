// How a suite's processes are started: with which program, and in which environment.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { shellWord } from '../../../system/shell.ts';
import { ancestorsOf, programName, splitScript } from './manifest.ts';
import { PLAN_VARIABLE, type Plan } from './protocol.ts';

/** Variables that tell a runner that it is inside another one, or under an agent, or that it should write reports. */
const FOREIGN_VARIABLE =
  /^(SOPKIT_|CLAUDE|AI_AGENT$|VITEST|JEST_WORKER_ID$|NODE_TEST_|NODE_V8_COVERAGE$|NODE_COMPILE_CACHE$|NODE_CHANNEL_|FORCE_COLOR$|UPDATE_SNAPSHOT$|GITHUB_STEP_SUMMARY$)/;

export function environmentOf(suite: SuiteConfig, plan: Plan): Record<string, string | undefined> {
  const cwd = resolve(plan.root, suite.cwd);
  const foreign = Object.keys(process.env).filter((name) => FOREIGN_VARIABLE.test(name));
  const binaries = ancestorsOf(cwd).map((folder) => join(folder, 'node_modules', '.bin'));
  const nodeOptions = [suite.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS, ...plugAndPlayOptions(cwd)];
  return {
    ...Object.fromEntries(foreign.map((name) => [name, undefined])),
    // As `npm test` has it.
    PATH: [...binaries.filter(existsSync), process.env.PATH].join(delimiter),
    ...suite.env,
    NODE_OPTIONS: nodeOptions.filter(Boolean).join(' ') || undefined,
    [PLAN_VARIABLE]: JSON.stringify(plan),
  };
}

/** Yarn's map of packages, in a project that has no node_modules. */
export function findPlugAndPlay(folder: string): string | undefined {
  return ancestorsOf(folder)
    .map((ancestor) => join(ancestor, '.pnp.cjs'))
    .find(existsSync);
}

function plugAndPlayOptions(folder: string): string[] {
  const map = findPlugAndPlay(folder);
  if (!map) return [];
  const loader = map.replace(/cjs$/, 'loader.mjs');
  const loaderOption = existsSync(loader) ? [`--experimental-loader ${pathToFileURL(loader)}`] : [];
  return [`--require ${JSON.stringify(map)}`, ...loaderOption];
}

/** The words that start Node for this suite: its `command`, with Node in the place of the runner's own program. */
export function nodeCommand(suite: SuiteConfig): string[] {
  const words = splitScript(suite.command)[0]?.words.filter((word) => word !== 'npx') ?? [];
  if (suite.runner !== 'node' && programName(words.at(-1) ?? '') === suite.runner) words.pop();
  if (words.length === 0) return [process.execPath];
  if (words[0] === 'node') return [process.execPath, ...words.slice(1)];
  return suite.runner === 'node' || words.some((word) => programName(word) === 'node') ? words : [...words, 'node'];
}

/** A line for a person's shell, from the project root. */
export function rerunLine(suite: SuiteConfig, program: string, args: string[]): string {
  const folder = suite.cwd === '.' ? [] : [`cd ${shellWord(suite.cwd)} &&`];
  const variables = Object.entries(suite.env).map(([name, value]) => `${name}=${shellWord(value)}`);
  return [...folder, ...variables, suite.command ?? program, ...args.map(shellWord)].join(' ');
}

/** A pattern for the last part of a test's name, since runners differ in how they join the groups. */
export function namePattern(test: string): string {
  return (test.split(' > ').at(-1) ?? test).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
