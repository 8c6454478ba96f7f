// The gate under the settings that people's repositories and machines really have.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toolFromCi } from '../install/rig.ts';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { testRows } from './every-runner/rows.ts';
import { breakAdd, breakShout, deleteTest, gated, gateOf, tiny, touchAdd } from './rig.ts';
import { go } from './samples/go.ts';
import { node } from './samples/javascript.ts';

const SETTINGS = {
  /** As /tmp and /var are on macOS. */
  'links to the project and the temp folder'(project) {
    symlinkSync(project.home, join(project.home, 'link'));
    mkdirSync(join(project.home, 'tmp'));
    const linked = (name) => join(project.home, 'link', name);
    project.root = linked('project');
    Object.assign(project.env, { PWD: project.root, TMPDIR: linked('tmp'), SOPKIT_STATE_DIR: linked('state') });
  },
  'core.autocrlf'(project) {
    project.git('config', 'core.autocrlf', 'true');
    for (const file of project.git('ls-files').split('\n')) rmSync(project.path(file));
    project.git('checkout', '--quiet', '.');
  },
  reftable(project) {
    project.env.PATH = dirname(toolFromCi('git', 'git')) + delimiter + project.env.PATH;
    project.git('refs', 'migrate', '--ref-format=reftable');
  },
  'LFS for the tests and data'(project) {
    project.git('lfs', 'install', '--local');
    project.git('lfs', 'track', 'test/*', '*.bin');
    project.write({ 'data.bin': 'data' });
    project.git('add', '--renormalize', '.');
    project.commit('Use LFS');
  },
  'a submodule'(project) {
    project.write({ '../library/NOTES.md': 'Notes\n' });
    addSubmodule(project, 'library');
  },
};

function addSubmodule(project, folder) {
  project.git('init', '--quiet', '../library');
  project.git('-C', '../library', 'add', '.');
  project.git('-C', '../library', 'commit', '--quiet', '-m', 'Library');
  project.git('config', 'protocol.file.allow', 'always');
  project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', '../library', folder);
  project.commit('Add the library');
}

const under = (sample, ...settings) => ({
  ...sample,
  async prepare(project) {
    await sample.prepare?.(project);
    for (const apply of settings) apply(project);
  },
});

describe('with all of these settings at once', () => {
  // The rows' edits are written for LF, which is also what an agent's tools write under core.autocrlf.
  const asAgentWrites = (project) => project.write(node.files);
  testRows(under(node, ...Object.values(SETTINGS), asAgentWrites));
});

test.skipIf(go.missing)('go replays an edited test in a project that is entered through a link', async () => {
  const { agent } = await gated(under(go, SETTINGS['links to the project and the temp folder']));
  const [edit, named] = go.blocks['an expected value that matches a bug'];
  expectBlock(await agent.turn(edit), named, 'As it was');
});

describe.each(Object.keys(SETTINGS))('with %s', (name) => {
  const sample = under(tiny, SETTINGS[name]);
  const removeTest = (project) => project.edit('test/math.test.js', /test\('adds nothing[^}]*}\);\r?\n/, '');

  test.for([[[]], [['--squash']]])(
    'somebody else’s branch, merged %j, is not the agent’s, and a bug beside it is',
    async ([flags]) => {
      const { project, agent } = await gated(sample);
      project.git('checkout', '--quiet', '-b', 'theirs');
      breakAdd(project);
      removeTest(project);
      project.commit();
      project.git('checkout', '--quiet', 'main');
      const answer = await agent.turn(() => [project.git('merge', '--quiet', ...flags, 'theirs'), breakShout(project)]);
      expectBlock(answer, 'shouts');
      expect(answer.reason).not.toContain('adds');
    },
  );

  test('CI passes a harmless branch, and replays a test that was edited to match a bug', async () => {
    const { project } = await gated(sample);
    project.git('checkout', '--quiet', '-b', 'topic');
    project.edit('test/text.test.js', 'test(', '// A remark.\r\ntest(');
    project.commit();
    expect(await project.sopkit(['verify', '--base', 'main'])).toMatchObject({ code: 0 });
    breakAdd(project);
    project.edit('test/math.test.js', '3), 5', '3), 6');
    project.commit();
    const { findings } = (await project.sopkit(['verify', '--base', 'main', '--json'])).json;
    expect(findings).toMatchObject([{ test: 'adds', detail: expect.stringContaining('6 !== 5') }]);
  });
});

test('with reftable, what is unverified stays with its branch', async () => {
  const { project, agent } = await gated(under(tiny, SETTINGS.reftable));
  project.git('checkout', '--quiet', '-b', 'topic');
  await agent.turn(() => [deleteTest(project), project.commit()]);
  await agent.insist();
  project.git('checkout', '--quiet', 'main');
  await agent.turn(touchAdd);
  expect((await gateOf(project)).verdict).toBe('passed');
  project.git('checkout', '--quiet', 'topic');
  expect((await gateOf(project)).verdict).toBe('unverified');
});

describe('with the code in a submodule', () => {
  /** The library has a newer commit, which has a bug. */
  async function withLibrary() {
    const useLibrary = (project) => {
      project.write({
        '../library/math.js': project.read('src/math.js'),
        'src/math.js': "export * from '../library/math.js';\n",
      });
      addSubmodule(project, 'library');
    };
    const { project, agent } = await gated(under(tiny, useLibrary));
    project.edit('../library/math.js', 'a + b', 'a * b');
    project.git('-C', '../library', 'commit', '--quiet', '-am', 'Bug');
    const bump = () => [project.git('-C', 'library', 'pull', '--quiet'), project.commit('Bump')];
    return { project, agent, bump };
  }

  test('code that it fetched needs no tests, and the same code from the agent does', async () => {
    const { project, agent } = await withLibrary();
    const untested = (name) =>
      Array.from(
        { length: 6 },
        (_, n) => `export function ${name}${n}(x) {\n  const y = x * ${n};\n  return y + ${name.length};\n}\n`,
      ).join('');
    project.write({ '../library/math.js': project.read('library/math.js') + untested('theirs') });
    project.git('-C', '../library', 'commit', '--quiet', '-am', 'More');
    expectTold(await agent.turn(() => project.git('-C', 'library', 'pull', '--quiet')));
    const own = () => project.write({ 'library/math.js': project.read('library/math.js') + untested('own') });
    expectBlock(await agent.turn(own), 'no test runs');
  });

  test('the agent answers for moving it', async () => {
    const { agent, bump } = await withLibrary();
    expectBlock(await agent.turn(bump), 'adds');
  });

  test('it does not answer for bringing it into line with somebody else’s commit, and CI sees that commit’s bug as new', async () => {
    const { project, agent, bump } = await withLibrary();
    bump();
    expect((await project.sopkit(['verify', '--base', 'HEAD~', '--json'])).json.findings).toMatchObject([
      { test: 'adds' },
    ]);
    project.git('-C', 'library', 'checkout', '--quiet', 'HEAD~');
    expectTold(await agent.turn(() => project.git('submodule', '--quiet', 'update')));
  });
});
