// The suites are fixed in the config, so they fall behind when a project changes how it runs its tests, or adds some.
import { isDeepStrictEqual } from 'node:util';
import { type SuiteConfig, suiteSchema } from '../config/verify-config.ts';
import { describeMissing, missingSuites } from './detection/left-out.ts';
import { counterparts, runAlike, successorOf, updated } from './detection/succession.ts';
import { type Survey, surveyProject } from './detection/survey.ts';
import type { Suite } from './evidence/evidence.ts';
import type { LockedProject } from './locked-project.ts';
import { type OutdatedSuite, outdatedNotice } from './report/outdated.ts';
import type { Notice } from './rules/finding.ts';
import type { Trouble } from './rules/troubles.ts';
import { RUNNER_FILES } from './runners/files.ts';
import type { Snapshot } from './tree/snapshot.ts';
import type { Tree } from './tree/tree.ts';

/** `earlier` is the project as it was last checked. */
export async function reviewSuites(
  { harness: { root, store }, suites }: LockedProject,
  earlier: Tree,
  now: Snapshot,
  troubles: ReadonlyMap<Suite, Trouble>,
): Promise<{ outdated: OutdatedSuite[]; notices: Notice[] }> {
  const configs = suites.flatMap(({ config, isCheck }) => (isCheck ? [] : config));
  const pairedIn = ({ suites: drafts }: Survey): Map<SuiteConfig, SuiteConfig> =>
    counterparts(
      configs,
      drafts.map((draft) => suiteSchema.parse(draft)),
    );
  const survey = await surveyProject(root, now.tree.keys());
  const read = (path: string): string | undefined => store.text(earlier, path);
  const [present, past] = [
    pairedIn(survey),
    pairedIn(troubles.size > 0 ? await surveyProject(root, earlier.keys(), read) : survey),
  ];

  const outdated: OutdatedSuite[] = [];
  const notices: Notice[] = [];
  const replacements: SuiteConfig[] = [];
  for (const [{ name, config, runner }, trouble] of troubles) {
    const [was, is] = [past.get(config), present.get(config)];
    const entry = is && entryFor(config, was, is, trouble);
    if (!entry) continue;
    const appliesAtOnce = !!successorOf(config, entry, is, { runner, project: survey.project });
    // A command that checks less is no cure for a failing test.
    if (!appliesAtOnce && entry.runner !== 'command' && trouble !== 'blind') continue;
    const suite = { name, entry: withoutDefaults(entry), appliesAtOnce };
    outdated.push(suite);
    replacements.push(is);
    // While no turn can be checked, each is told why.
    notices.push(outdatedNotice(suite, trouble === 'blind' ? now.id : ''));
  }
  const missing = missingSuites(survey, [...configs, ...replacements]).map(describeMissing);
  return { outdated, notices: [...notices, ...missing.map((text) => ({ key: text, text }))] };
}

/** What should take the place of `suite`, where the project's own command `was` and `is` as given. */
function entryFor(
  suite: SuiteConfig,
  was: SuiteConfig | undefined,
  is: SuiteConfig,
  trouble: Trouble,
): SuiteConfig | undefined {
  const hasMoved = !was || !runAlike(was, is);
  // An older difference may be the user's choice, so it takes more to cast doubt on it.
  const isSuspect = hasMoved || trouble === 'blind' || (trouble === 'lost' && suite.runner !== is.runner);
  const entry = updated(suite, hasMoved ? was : undefined, is);
  return isSuspect && mayReplace(suite, is) && !runAlike(suite, entry) ? entry : undefined;
}

/** A runner for another language in the same folder is one more suite. */
function mayReplace({ runner: old }: SuiteConfig, { runner }: SuiteConfig): boolean {
  return (
    runner === 'command' || RUNNER_FILES[old].manifests.some((name) => RUNNER_FILES[runner].manifests.includes(name))
  );
}

function withoutDefaults(suite: SuiteConfig): object {
  const defaults: Record<string, unknown> = { ...suiteSchema.parse({ command: '-' }), command: undefined };
  return Object.fromEntries(Object.entries(suite).filter(([key, value]) => !isDeepStrictEqual(value, defaults[key])));
}
