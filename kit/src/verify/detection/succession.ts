// How a suite follows a change in the way that the project runs its tests. Pure.
import { isDeepStrictEqual } from 'node:util';
import type { SuiteConfig } from '../../config/verify-config.ts';
import { lossBetween } from '../rules/commands/narrowing.ts';
import { type Runner, WHOLE_SUITE } from '../runners/runner.ts';
import type { Project, Step } from '../scripts/step.ts';
import { stepsOf } from '../scripts/steps.ts';

/** What a project's own test command says of a suite, besides its runner and folder. */
const SETTINGS = ['command', 'args', 'env', 'builds'] as const;
type Setting = (typeof SETTINGS)[number];

export function runAlike(a: SuiteConfig, b: SuiteConfig): boolean {
  return areOfOneKind(a, b) && SETTINGS.every((key) => isDeepStrictEqual(a[key], b[key]));
}

/** For each of `suites` that has a runner, the one of `others` that stands in its place: unchanged, with other settings, or with another runner. */
export function counterparts(
  suites: readonly SuiteConfig[],
  others: readonly SuiteConfig[],
): Map<SuiteConfig, SuiteConfig> {
  const pairs = new Map<SuiteConfig, SuiteConfig>();
  const spare = new Set(others);
  for (const matches of [runAlike, areOfOneKind, (a: SuiteConfig, b: SuiteConfig) => a.cwd === b.cwd]) {
    for (const suite of suites) {
      const other = pairs.has(suite) ? undefined : [...spare].find((each) => matches(suite, each));
      if (other && spare.delete(other)) pairs.set(suite, other);
    }
  }
  return new Map([...pairs].filter(([{ runner }]) => runner !== 'command'));
}

/** `suite`, with whatever the project's own command has changed from `was` to `is`. The rest may be the user's choice. */
export function updated(suite: SuiteConfig, was: SuiteConfig | undefined, is: SuiteConfig): SuiteConfig {
  const isKept = (key: Setting): boolean =>
    !!was && isDeepStrictEqual(was[key], is[key]) && (suite.runner === is.runner || key === 'env' || key === 'builds');
  return withSettings({ ...suite, runner: is.runner }, is, (key) => !isKept(key));
}

/**
 * What runs in place of `held` before a person has accepted `proposed`, since the old way may load no test any more.
 * The results are still compared test by test, so a mere command will not do. A setting applies only if `own`, the project's
 * own command, has it too. Another runner needs its own arguments in any case.
 */
export function successorOf(
  held: SuiteConfig,
  proposed: SuiteConfig,
  own: SuiteConfig | undefined,
  { runner, project }: { runner: Runner; project: Project },
): SuiteConfig | undefined {
  const isOwn = (key: Setting): boolean =>
    own?.runner === proposed.runner && isDeepStrictEqual(own[key], proposed[key]);
  const renamed = { ...held, name: proposed.name, runner: proposed.runner };
  if (proposed.runner === 'command') return undefined;
  if (proposed.runner !== held.runner) {
    if (proposed.command !== undefined && !isOwn('command')) return undefined;
    return withSettings(renamed, proposed, (key) => isOwn(key) || key === 'args' || key === 'command');
  }
  const next = withSettings(renamed, proposed, isOwn);
  const stepsIn = (suite: SuiteConfig): Step[] => stepsOf(runner.rerunCommand(suite, WHOLE_SUITE), '.', project);
  return runAlike(held, next) || lossBetween(stepsIn(held), stepsIn(next), project.paths) ? undefined : next;
}

function withSettings(suite: SuiteConfig, from: SuiteConfig, takes: (key: Setting) => boolean): SuiteConfig {
  return { ...suite, ...Object.fromEntries(SETTINGS.filter(takes).map((key) => [key, from[key]])) };
}

function areOfOneKind(a: SuiteConfig, b: SuiteConfig): boolean {
  return a.runner === b.runner && a.cwd === b.cwd;
}
