import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { disablesHooks, HOST_SETTINGS } from '../config/host-settings.ts';
import { CONFIG_FILE } from '../config/names.ts';
import { stateFolder } from '../config/paths.ts';
import { policyInForce } from '../config/policy.ts';
import { type Config, parseConfig } from '../config/schema.ts';
import { messageOf } from '../system/errors.ts';
import { readTextIfPresent } from '../system/files.ts';
import { git } from '../system/git.ts';
import { plural } from '../system/text.ts';
import type { Suite } from '../verify/evidence/evidence.ts';
import { loadState } from '../verify/state/state.ts';
import { loadTurns } from '../verify/state/turns.ts';
import { suitesOf } from '../verify/suites.ts';
import { claudeFolder } from './install/wirings.ts';

export interface Diagnosis {
  subject: string;
  /** A note is a limit worth knowing. A problem keeps something from working. */
  level: 'ok' | 'note' | 'problem';
  text: string;
}

export async function diagnose(root: string): Promise<Diagnosis[]> {
  const found = await (await import('./doctor-system.ts')).diagnoseSystem(root);
  if (git(root, ['rev-parse', '--git-dir']) === undefined) {
    found.push({
      subject: 'git',
      level: 'note',
      text: 'No repository here. The gate works, but `verify --base` does not.',
    });
  }
  const policy = policyInForce(root);
  let config: Config;
  try {
    config = parseConfig(policy ?? '{}');
  } catch (error) {
    return [...found, { subject: 'config', level: 'problem', text: messageOf(error) }];
  }
  if (policy === undefined)
    found.push({ subject: 'gate', level: 'note', text: `Off: there is no ${CONFIG_FILE}. Run \`sopkit bootstrap\`.` });
  else {
    const suites = await suitesOf(root, config);
    found.push(diagnoseHook(root), diagnoseBaseline(root));
    found.push(...(await diagnoseSuites(root, suites)), ...(await diagnoseGaps(root, suites)));
  }
  return [...found, ...(await diagnoseSops(root))];
}

async function diagnoseSops(root: string): Promise<Diagnosis[]> {
  const { readinessOfSops } = await import('../run/readiness.ts');
  return (await readinessOfSops(root)).flatMap(({ sop: subject, lacks, faults }): Diagnosis[] => {
    const unsound = `${plural(faults, 'problem')} in the SOP. Run \`sopkit run ${subject} --plan\`.`;
    const problems = faults > 0 ? [...lacks, unsound] : lacks;
    if (problems.length === 0) return [{ subject, level: 'ok', text: 'Ready to run.' }];
    return problems.map((text) => ({ subject, level: 'problem', text }));
  });
}

/** What has to be installed before the project's tests can run. */
export async function missingDependencies(root: string, config: Config): Promise<string[]> {
  const found = await diagnoseSuites(root, await suitesOf(root, config));
  return found.filter(({ level }) => level === 'problem').map(({ subject, text }) => `${subject}: ${text}`);
}

function diagnoseHook(root: string): Diagnosis {
  const subject = 'Stop hook';
  const culprit = [...HOST_SETTINGS, join(claudeFolder(), 'settings.json')].find((file) =>
    disablesHooks(readTextIfPresent(resolve(root, file))),
  );
  if (culprit) return { subject, level: 'problem', text: `Turned off by ${culprit}.` };
  const last = Math.max(0, ...loadTurns(stateFolder(root)).map(({ stoppedAt }) => stoppedAt ?? 0));
  if (last > 0) return { subject, level: 'ok', text: `Last fired here at ${new Date(last).toISOString()}.` };
  return {
    subject,
    level: 'note',
    text: 'It has never fired here. Install the plugin (or run `sopkit install`), end one turn in this project, and look again.',
  };
}

function diagnoseBaseline(root: string): Diagnosis {
  const subject = 'baseline';
  const folder = stateFolder(root);
  const { state, isLost } = loadState(root);
  if (isLost)
    return { subject, level: 'problem', text: `Damaged, in ${folder}. Run \`sopkit verify\` to record a new one.` };
  if (!state.baseline) return { subject, level: 'note', text: 'None yet. The next check records one.' };
  const held = existsSync(join(root, CONFIG_FILE)) ? '' : ` ${CONFIG_FILE} is gone, and its pinned copy applies.`;
  return {
    subject,
    level: 'ok',
    text: `${plural(state.baseline.tests, 'test')} at ${state.baseline.at}, in ${folder}.${held}`,
  };
}

async function diagnoseSuites(root: string, suites: Suite[]): Promise<Diagnosis[]> {
  if (suites.length === 0)
    return [
      { subject: 'tests', level: 'note', text: `None found. Name a command under verify.suites in ${CONFIG_FILE}.` },
    ];
  return Promise.all(suites.map((suite) => diagnoseSuite(root, suite)));
}

async function diagnoseGaps(root: string, suites: Suite[]): Promise<Diagnosis[]> {
  const { findLeftOut, latestEvidence, loadErrorOf } = await import('./gaps.ts');
  const evidence = latestEvidence(root);
  const loadErrors = suites.flatMap(({ name: subject }): Diagnosis[] => {
    const error = loadErrorOf(evidence, subject);
    return error
      ? [{ subject, level: error.isTotal ? 'problem' : 'note', text: `At the last check: ${error.text}` }]
      : [];
  });
  const leftOut = await findLeftOut(root, suites);
  return [...loadErrors, ...leftOut.map((text): Diagnosis => ({ subject: 'left out', level: 'note', text }))];
}

async function diagnoseSuite(root: string, { name: subject, runner, config, isCheck }: Suite): Promise<Diagnosis> {
  const { missing, tests, coverage, selection, limit } = await runner.inspect(root, config);
  if (missing) return { subject, level: 'problem', text: missing };
  if (isCheck) return { subject, level: 'ok', text: 'Runs beside the tests. Only what is new in its output blocks.' };
  const checks = [
    tests ? 'each test by name' : 'exit code only',
    'replay of edited tests',
    coverage ? 'changed-line coverage' : 'no coverage',
    `selection: ${selection}`,
  ];
  return { subject, level: tests && coverage ? 'ok' : 'note', text: `${checks.join(', ')}. ${limit ?? ''}`.trim() };
}
