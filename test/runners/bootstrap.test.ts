// What bootstrap and doctor say beside the baseline, and a first run that is stopped.

import { expect, test } from 'vitest';
import { gated, tiny } from '../gate/rig.ts';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { JsProject } from './js-project.ts';

test('names the scripts and files that are left out, shows a load error, and writes no SOP', async () => {
  const scripts = {
    test: 'eslint . && node --test test/',
    'test:watch': 'node --test --watch test/',
    'test:e2e': 'node --test e2e/pay.e2e.js',
    typecheck: 'tsc --noEmit',
  };
  const files = {
    'package.json': { type: 'module', scripts },
    'src/stray.test.js': '',
    'test/broken.test.js': "import 'absent';\n",
  };
  const { project, agent, bootstrap } = await gated(tiny, { files });
  for (const { text } of [bootstrap, await project.sopkit(['doctor'])]) {
    expect(text).toMatch(/`eslint \.`.*to verify\.checks.*: "eslint \."/);
    expect(text).toContain('`npm run test:e2e`: to verify.suites, {"runner":"node","args":["e2e/pay.e2e.js"]}');
    expect(text).toMatch(/`(npm run typecheck|tsc --noEmit)`.*to verify\.checks/);
    expect(text).toContain('named like tests: src/stray.test.js.');
    expect(text).toMatch(/1 of 3 test files did not load.*Cannot find package 'absent'/s);
    expect(text).not.toContain('watch');
  }
  expect(project.has('sops')).toBe(false);

  const grown = { type: 'module', scripts: { ...scripts, posttest: 'cd e2e && node --test' } };
  expectTold(await agent.turn({ 'package.json': grown }), 'tests that the gate does not run', '"cwd":"e2e"');
});

test('a suite that dies after much output is shown by its last words', async () => {
  const project = new JsProject('mocha');
  const dies = "console.log('fine\\n'.repeat(200) + 'No database.');\nprocess.reallyExit(1)";
  project.write({ 'test/a.test.js': `it('connects', () => {\n${dies};\n});\n` });
  for (const command of ['bootstrap', 'doctor']) {
    expect((await project.sopkit([command])).text).toMatch(/mocha exited with code 1.*No database\./s);
  }
});

test('a first run that is stopped keeps the files that finished, and goes on from there', async () => {
  const project = new JsProject('node');
  const pid = JSON.stringify(project.path('../pid'));
  // The second file stops sopkit, the first time, and waits to be ended.
  const start = (name) => `import fs from 'node:fs';
fs.appendFileSync('../log', '${name}');
if (fs.readFileSync('../log').length === 2) {
  process.kill(Number(fs.readFileSync(${pid})), 'SIGTERM');
  await new Promise(() => setInterval(() => {}, 1000));
}`;
  project.write({
    'package.json': { type: 'module', scripts: { test: 'node --test --test-concurrency=1' } },
    ...Object.fromEntries([...'abc'].map((name) => [`test/${name}.test.js`, project.testOf(start(name), 1, 1)])),
  });
  const stopped = await project.sopkit(['bootstrap'], {
    onStart: (child) => project.write({ '../pid': `${child.pid}` }),
  });
  expect([stopped.code, stopped.text]).toEqual([5, expect.stringContaining('Stopped after 1 test')]);
  expect((await project.sopkit(['bootstrap'])).text).toContain('Recorded the baseline with node: 3 tests');
  expect(project.read('../log')).toBe('abbc');
  expect((await project.sopkit(['bootstrap'])).text).toContain('Kept the baseline');
});

test('a suite whose set-up keeps every test from running is no baseline, and its error is shown', async () => {
  const project = new JsProject('vitest');
  const setUp = "import { beforeAll } from 'vitest';\nbeforeAll(() => {\n  throw new Error('no schema');\n});";
  project.write({ 'test/a.test.js': project.testOf(setUp, 1, 1) });
  const { text } = await project.sopkit(['bootstrap']);
  expect(text).toMatch(/No baseline could be recorded yet.*no schema/s);
});

test('a project with tests for node:test and no package.json is guarded', async () => {
  const { agent, bootstrap } = await gated({
    files: {
      'fee.js': 'exports.fee = (n) => n * 2;\n',
      'tests/fee.test.js': `const assert = require('node:assert');
require('node:test').test('doubles', () => assert.equal(require('../fee.js').fee(2), 4));
`,
    },
  });
  expect(bootstrap.text).toContain('Recorded the baseline with node: 1 test.');
  expectBlock(await agent.turn({ 'fee.js': 'exports.fee = (n) => n * 3;\n' }), '"doubles"');
});
