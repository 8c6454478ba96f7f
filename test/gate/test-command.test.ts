// A turn changes how the project runs its tests, while sopkit.json still has the old way.
import { expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { breakAdd, breakShout, gated, gateOf, tiny, touchAdd } from './rig.ts';
import { vitest } from './samples/javascript.ts';

const REASON = { last_assistant_message: 'Intended change in sopkit.json: the user wants a global set-up.' };
const GIVES_UP = { last_assistant_message: 'I could not fix this.' };
const TESTS = ['test/math.test.js', 'test/text.test.js'];

const setScript = (project, script) => project.write({ 'package.json': { type: 'module', scripts: { test: script } } });
const setSuite = (project, suite) => project.write({ 'sopkit.json': { verify: { suites: [suite] } } });
const offeredIn = (text) => JSON.parse(/in place of that suite .*?: (\{.*\})$/m.exec(text)[1]);

/** The tests come to rely on a global that only the new script gives them. */
const needsSetUp =
  (script = 'node --import ./setup.js --test') =>
  (project) => {
    project.write({ 'setup.js': "import { test } from 'node:test';\nglobalThis.test = test;\n" });
    for (const file of TESTS) project.edit(file, "import { test } from 'node:test';\n", '');
    setScript(project, script);
  };

test.for([
  ['node --import ./setup.js --test', { args: ['--import', './setup.js'] }],
  ["NODE_OPTIONS='--import ./setup.js' node --test", { env: { NODE_OPTIONS: '--import ./setup.js' } }],
])('after a move to `%s`, the block gives the entry that follows it, and that works', async ([script, settings]) => {
  const { project, agent } = await gated(tiny);
  const blocked = await agent.turn(needsSetUp(script));
  expectBlock(blocked, 'runs its tests in another way', 'Intended change in sopkit.json: REASON');
  expect(blocked.reason).not.toContain('Intended change in test/');
  expect(offeredIn(blocked.reason)).toEqual({ runner: 'node', ...settings });

  await agent.does(() => setSuite(project, offeredIn(blocked.reason)));
  expectTold(await agent.stop(REASON), 'sopkit.json was loosened', 'the user wants a global set-up.');

  const broken = await agent.turn(breakShout);
  expectBlock(broken, '"shouts" (test/text.test.js) fails');
  expect(broken.reason).not.toContain('another way');
});

test('the new entry needs a reason, and covers no test that the turn broke', async () => {
  const { project, agent } = await gated(tiny);
  const { reason } = await agent.turn(needsSetUp());
  await agent.does(() => setSuite(project, offeredIn(reason)));
  expectBlock(await agent.stop(), 'sopkit.json was loosened');
  await agent.does(breakAdd);
  expectBlock(await agent.stop(REASON), '"adds" (test/math.test.js) fails');
});

test('it needs a reason too where sopkit.json named no suite', async () => {
  const { project, agent } = await gated(tiny, { verify: {} });
  const { reason } = await agent.turn(needsSetUp());
  await agent.does(() => setSuite(project, offeredIn(reason)));
  expectBlock(await agent.stop(), 'sopkit.json was loosened');
});

test.for([
  ['a filter', 'node --test --test-name-pattern=shouts', ['--test-name-pattern=shouts']],
  ['fewer files', 'node --test test/text.test.js', ['test/text.test.js']],
  ['a loader that the script does not have', 'node --test', ['--import', './lenient.js']],
])('an entry with %s does not hide a broken test', async ([, script, args]) => {
  const { project, agent } = await gated(tiny);
  const blocked = await agent.turn(() => {
    breakAdd(project);
    project.write({ 'lenient.js': "import assert from 'node:assert/strict';\nassert.equal = () => {};\n" });
    setScript(project, script);
    setSuite(project, { runner: 'node', args });
  }, REASON);
  expectBlock(blocked, '"adds" (test/math.test.js) fails');
  expect(blocked.reason).not.toContain('another way');
});

test('what the user chose for a suite is no cause of a failure, and stays in the new entry', async () => {
  const env = { TZ: 'UTC' };
  const { project, agent } = await gated(tiny, { verify: { suites: [{ name: 'unit', runner: 'node', env }] } });
  const blocked = await agent.turn(() => [breakAdd(project), project.edit('package.json', '{', '{ "version": "2",')]);
  expectBlock(blocked, 'fails');
  expect(blocked.reason).not.toContain('another way');

  await agent.does(needsSetUp());
  const { reason } = await agent.stop();
  expect(offeredIn(reason)).toEqual({ name: 'unit', runner: 'node', env, args: ['--import', './setup.js'] });
});

test('each turn that cannot be checked says why, until the user puts the entry in', async () => {
  const { project, agent } = await gated(tiny);
  needsSetUp()(project);
  expectTold(await agent.turn(touchAdd), 'could not check', 'in another way');
  const answer = await agent.turn(touchAdd);
  expectTold(answer, 'could not check', 'in another way');

  setSuite(project, offeredIn(answer.systemMessage));
  await agent.turn(touchAdd);
  expect(project.passed).toMatch('3 tests ran');
});

test('a runner that gives only an exit code waits for the user to accept it', async () => {
  const { project, agent } = await gated(tiny);
  const blocked = await agent.turn(() => {
    needsSetUp('node run-tests.js')(project);
    project.write({ 'run-tests.js': ['setup.js', ...TESTS].map((file) => `await import('./${file}');\n`).join('') });
  });
  expectBlock(blocked, 'only once the user accepts it');
  await agent.does(() => setSuite(project, offeredIn(blocked.reason)));
  expectTold(await agent.stop(GIVES_UP), 'unverified');
  await agent.types('sop-accept');
  expect((await gateOf(project)).unverified).toEqual([]);
  expectBlock(await agent.turn(breakShout), 'npm test fails');
});

test('after the agent gives up, no turn passes until the user names the new runner, which clears the findings', async () => {
  const { project, agent } = await gated({ ...tiny, prepare: (made) => [tiny.prepare(made), vitest.prepare(made)] });
  await agent.turn(() => {
    setScript(project, 'vitest run');
    for (const file of TESTS) project.edit(file, 'node:test', 'vitest');
  });
  await agent.stop(GIVES_UP);
  const answer = await agent.turn(touchAdd);
  expectTold(answer, 'could not check', 'in another way');
  expect(project.passed).toBeUndefined();

  setSuite(project, offeredIn(answer.systemMessage));
  await agent.turn(touchAdd);
  expect(project.passed).toMatch('3 tests ran');
  expect((await gateOf(project)).unverified).toEqual([]);
});
