// The GitHub Action: linted by actionlint, and its script run on the kind of checkout that a runner makes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { breakAdd, gated, tiny, touchAdd } from '../gate/rig.ts';
import { Project, REPO } from '../rig/project.ts';
import { toolFromCi } from './rig.ts';

const read = (file) => readFileSync(join(REPO, file), 'utf8');
const action = parse(read('action.yml'));
const NO_COMMIT = '0'.repeat(40);

test('actionlint finds nothing in the action, its steps or the manual’s workflow', async () => {
  const manual = /```yaml\n(.*?)```/s.exec(read('docs/ci.md'))[1];
  // It does not look into a composite action's steps, so they are also given to it as a workflow.
  const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
  const job = { 'runs-on': 'ubuntu-latest', steps: action.runs.steps };
  const project = new Project({
    'action.yml': read('action.yml'),
    '.github/workflows/manual.yml': manual.replace('OWNER/sopkit@REF', './'),
    '.github/workflows/steps.yml': stringify({ on: { workflow_call: { inputs } }, jobs: { job } }),
  });
  expect(await project.exec([toolFromCi('actionlint', 'actionlint')])).toMatchObject({ code: 0, text: '' });
});

/** Does `work` on a branch of a project in a subfolder, and runs the action on one commit fetched from it. */
async function runAction(work, event) {
  const { project } = await gated(tiny, { git: false, folder: 'origin/web, app' });
  project.git('init', '--quiet', '--initial-branch=main', '..');
  project.commit('Start');
  const base = project.git('rev-parse', 'HEAD');
  project.git('switch', '--quiet', '--create', 'topic');
  work(project);
  project.commit();
  const origin = pathToFileURL(join(project.home, 'origin')).href;
  project.git('clone', '--quiet', '--depth=1', '--branch=topic', origin, join(project.home, 'runner'));
  const env = { GITHUB_ACTION_PATH: REPO, BASE: '', BEFORE_PUSH: '', DEFAULT_BRANCH: 'main', ...event(base) };
  return project.exec(['bash', '-eo', 'pipefail', '-c', action.runs.steps[0].run], {
    cwd: '../../runner/web, app',
    env,
  });
}

test.each([
  ['a pull request', (base) => ({ BASE: base })],
  ['a push', (base) => ({ BEFORE_PUSH: base, DEFAULT_BRANCH: 'topic' })],
  ['the first push of a branch', () => ({ BEFORE_PUSH: NO_COMMIT })],
])('%s that breaks a test fails, with the finding on its line', async (_, event) => {
  const { code, stdout, text } = await runAction(breakAdd, event);
  expect(code, text).toBe(2);
  const [, log, commands] = /^::stop-commands::(\S+)\n.*\n::\1::\n(.*)$/s.exec(stdout);
  expect(log).toHaveLength(36);
  expect(commands.trim().split('\n')).toEqual([
    expect.stringMatching(/^::error file=web%2C app\/test\/math\.test\.js,line=12,title=sopkit::.*adds.*%0A/),
  ]);
});

test('an honest change passes, with no annotation', async () => {
  const { code, text } = await runAction(touchAdd, (base) => ({ BASE: base }));
  expect([code, text]).toEqual([0, expect.not.stringContaining('::error')]);
});
