// Things that happen to a project and to the gate's own files, through which the gate must go on answering.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { expect, test } from 'vitest';
import { expectBlock } from '../rig/agent.ts';
import { breakAdd, deleteTest, gated, gateOf, tiny, touchAdd } from './rig.ts';

const stateFolders = (project) => glob.sync('*/state.json', { cwd: project.stateDir });

test('deleting a link runs the tests that went through it', async () => {
  const files = { 'common/text.js': tiny.files['src/text.js'], 'src/text.js': "export * from './shared/text.js';\n" };
  const prepare = (project) => {
    tiny.prepare(project);
    symlinkSync('../common', project.path('src/shared'));
  };
  const { agent } = await gated({ ...tiny, prepare }, { files });
  expectBlock(await agent.turn({ 'src/shared': null }), 'test/text.test.js');
});

test('what is unverified follows a project that moves, and stays with one that is copied', async () => {
  const { project, agent } = await gated(tiny);
  await agent.turn(deleteTest, {}, { env: { SOPKIT_MAX_FIX_RETRIES: '0' } });
  await agent.insist();
  project.commit();
  const original = project.root;
  const isListed = async (root) => {
    project.root = root;
    return JSON.stringify(await gateOf(project)).includes('adds nothing');
  };

  cpSync(original, `${original}-copy`, { recursive: true });
  expect([await isListed(`${original}-copy`), await isListed(original)]).toEqual([false, true]);
  renameSync(original, `${original}-moved`);
  expect(await isListed(`${original}-moved`)).toBe(true);
});

test('the state of a deleted project loses its copies of files first, and then goes', async () => {
  const gone = await gated(tiny, { files: { '.gitignore': '.env\n', '.env': 'KEY=hunter2hunter2\n' } });
  const { stateDir } = gone.project;
  const [state = ''] = stateFolders(gone.project);
  const folder = join(stateDir, state, '..');
  gone.project.write({ '.': null });
  const prepare = (project) => Object.assign(project.env, { SOPKIT_STATE_DIR: stateDir, RUN_COUNTER: '/dev/null' });
  const other = await gated({ ...tiny, prepare });
  const holdsSecretAfter = async (days) => {
    const then = Date.now() / 1000 - days * 86_400;
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), then, then);
    writeFileSync(join(stateDir, 'swept'), '');
    await other.agent.prompt();
    return spawnSync('grep', ['-rq', 'hunter2', stateDir]).status === 0;
  };

  expect([await holdsSecretAfter(1), await holdsSecretAfter(20)]).toEqual([true, false]);
  expect(stateFolders(gone.project)).toHaveLength(2);
  await holdsSecretAfter(200);
  expect(stateFolders(gone.project)).toHaveLength(1);
});

test('a damaged code cache is made again', async () => {
  const { project, agent } = await gated(tiny);
  project.env.TMPDIR = project.home;
  await agent.turn(touchAdd);
  const cached = glob.sync('sopkit-code-*/*/*', { cwd: project.home, absolute: true });
  expect(cached.length).toBeGreaterThan(0);
  for (const file of cached) {
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill(0, bytes.length >> 2, bytes.length >> 1));
  }
  expectBlock(await agent.turn(breakAdd), '"adds"');
});

test.runIf(process.getuid?.() === 0)(
  'ignored folders that cannot be read or written do not stop a replay',
  async () => {
    const files = { '.gitignore': 'cache\n', 'cache/sealed/a': '', 'cache/frozen/a': '', 'cache/secret': '' };
    const { project, agent } = await gated(tiny, { files });
    const prepare = 'chown -R 65534 .. && chmod 0 cache/sealed cache/secret && chmod -R a-w cache/frozen';
    await project.exec(['sh', '-c', prepare]);
    const exec = project.exec.bind(project);
    project.exec = (argv, options) =>
      exec(['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups', ...argv], options);

    const answer = await agent.turn(() => {
      breakAdd(project);
      project.edit('test/math.test.js', '3), 5', '3), 6');
    });
    expectBlock(answer, 'As it was, it fails on the new code');
  },
);
