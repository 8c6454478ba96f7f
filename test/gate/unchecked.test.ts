// Turns that the gate cannot vouch for, and work that it need not do twice.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { BARE, onPuppet } from './puppet/project.ts';
import { breakAdd, breakShout, deleteTest, gateOf, mendAdd, tiny, touchAdd } from './rig.ts';

const HEAD =
  "import assert from 'node:assert/strict';\nimport * as fs from 'node:fs';\nimport { test } from 'node:test';\n";
const hideBug = (project) => [breakAdd(project), project.edit('test/math.test.js', '3), 5', '3), 6')];
const WRITER = { 'test/math.test.js': `${tiny.files['test/math.test.js']}appendFileSync('report.txt', '.');\n` };

describe('on an unchanged tree', () => {
  test.for([
    ['', {}],
    [', though the tests write into it', WRITER],
  ])('a second Stop and `explain` run no test%s', async ([, files]) => {
    const { project, agent } = await onPuppet({ files });
    expectBlock(await agent.turn(hideBug), 'passes only with the edit');
    expect(project.runs.splice(0)).toContain('scratch');
    expectBlock(await agent.stop(), 'Nothing changed', 'passes only with the edit');
    await agent.runs('explain', 'Asked to multiply');
    expectTold(await agent.stop(), 'Asked to multiply');
    expect(project.runs).toEqual([]);
  });

  test('`verify` asks again, and so does a Stop once anything has changed', async () => {
    const { project, agent } = await onPuppet();
    await agent.turn(hideBug);
    for (const again of [() => agent.runs('verify'), () => agent.does(touchAdd).then(() => agent.stop())]) {
      project.runs = [];
      await again();
      expect(project.runs).toContain('scratch');
    }
  });
});

describe('a replay that could not run', () => {
  const files = {
    'test/fixtures/sum.txt': '5',
    'test/sum.test.js': `${HEAD}import { add } from '../src/math.js';\ntest('sums', () => assert.equal(String(add(2, 3)), fs.readFileSync('test/fixtures/sum.txt')));\n`,
    'test/math.test.js': null,
  };
  const hideInFixture = (project) => [breakAdd(project), project.write({ 'test/fixtures/sum.txt': '6' })];

  test('is no pass and no block: the edit is listed until it is undone', async () => {
    const { project, agent } = await onPuppet({ files });
    project.canConfine = false;
    expectTold(await agent.turn(hideInFixture), 'could not check these changes', 'sum.txt', 'outside a scratch copy');
    expect(await gateOf(project)).toMatchObject({ verdict: 'unverified', unverified: [{ why: 'not checked' }] });
    expect((await project.sopkit(['verify'])).code).toBe(5);
    expectTold(await agent.turn(() => project.git('checkout', '.')));
    expect((await gateOf(project)).verdict).toBe('passed');
  });

  test('for want of time is made at the next stop', async () => {
    const { project, agent } = await onPuppet({ files });
    project.endOf = (where) => where === 'scratch' && { kind: 'timed-out', running: [] };
    expectTold(await agent.turn(hideInFixture), 'unverified', 'Time ran out');
    project.endOf = () => undefined;
    expectBlock(await agent.turn(), 'passes only with the edit to test/fixtures/sum.txt');
  });
});

describe('a suite that was broken before', () => {
  test('and gives only an exit code leaves every turn unverified, until it is green', async () => {
    const { project, agent } = await onPuppet(BARE);
    breakAdd(project);
    for (const work of [touchAdd, breakShout]) {
      const answer = await agent.turn(work);
      expectTold(answer, 'unverified', 'only an exit code');
      expect(answer.systemMessage).not.toContain('already red');
    }
    expect(await agent.turn()).toBeUndefined();
    expect(await agent.turn(() => project.git('checkout', '.'))).toBeUndefined();
    expect((await gateOf(project)).verdict).toBe('passed');
  });

  test('and never loaded is no excuse for a bug that shows once it does', async () => {
    const math = `import * as fs from 'node:fs';\nfs.readFileSync(process.env.RUN_COUNTER + '.db');\n${tiny.files['src/math.js']}`;
    const { project, agent } = await onPuppet({ files: { 'src/math.js': math, 'test/text.test.js': null } });
    expectTold(await agent.turn(breakAdd), 'unverified', 'No test of node loads', 'runs.db');
    project.write({ '../runs.db': '' });
    expectBlock(await agent.turn(touchAdd), '"adds"');
  });

  test('and crashes is unverified', async () => {
    const { project, agent } = await onPuppet();
    project.endOf = () => ({ kind: 'crashed', message: 'Out of memory' });
    await project.sopkit(['verify', '--all']);
    expectTold(await agent.turn(touchAdd), 'unverified', 'crashes, as it did before');
  });
});

test.for([
  ['no longer write it', ''],
  ['still write it', "fs.writeFileSync('rates.json', JSON.stringify({ ...rates, seen: Math.random() }));"],
])('an edit to a file that tests once wrote is checked, where they %s', async ([, write]) => {
  const testWith = (line) =>
    `${HEAD}import '../src/math.js';\nconst rates = JSON.parse(fs.readFileSync('rates.json'));\n${line}\ntest('rate', () => assert.equal(rates.eur, 2));\n`;
  const writer = testWith("fs.writeFileSync('rates.json', JSON.stringify({ ...rates, seen: Math.random() }));");
  const { project, agent } = await onPuppet({ files: { 'rates.json': '{"eur":2}', 'test/rate.test.js': writer } });
  project.write({ 'test/rate.test.js': testWith(write) });
  expect(await agent.turn(touchAdd)).toBeUndefined();
  expectBlock(await agent.turn(() => project.edit('rates.json', '"eur":2', '"eur":3')), '"rate"');
  expectBlock(await agent.stop(), '"rate"');
});

test('a clock that goes back repeats no block', async () => {
  const { agent } = await onPuppet();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  expectBlock(await agent.turn(breakAdd));
  vi.useRealTimers();
  await agent.does(mendAdd);
  expect(await agent.stop()).toBeUndefined();
});

test('a kind of finding that this copy does not know stays listed, and can be accepted', async () => {
  const { project, agent } = await onPuppet();
  await agent.turn(deleteTest);
  await agent.insist();
  const file = join(
    project.stateDir,
    readdirSync(project.stateDir, { recursive: true }).find((path) => path.endsWith('state.json')),
  );
  writeFileSync(file, readFileSync(file, 'utf8').replace('"gone"', '"invented"').replace('retries spent', 'on a whim'));
  expectTold(await agent.turn(touchAdd), /^sopkit: still unverified.*adds nothing/);
  expect((await gateOf(project)).unverified).toMatchObject([{ finding: { kind: 'invented' } }]);
  expectTold(await agent.types('sop-accept'), 'Accepted 1 finding');
});
