// Projects whose tests load the built copy of their code.
import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { gated } from './rig.ts';

const BUILD = 'mkdir -p dist && cp src/*.js dist/';
const FEE = 'export function fee(n) {\n  return n * 2;\n}\n';
const TESTS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as shop from '../dist/fee.js';

test('fee doubles', () => assert.equal(shop.fee(2), 4));
`;
const STEPS = [1, 2, 3, 4, 5, 6].map((step) => `  total += n * ${step};\n`).join('');
const UNTESTED = {
  'src/fee.js': `${FEE}export function surcharge(n) {\n  let total = 0;\n${STEPS}  return total;\n}\n`,
};
const TESTED = {
  ...UNTESTED,
  'test/fee.test.js': `${TESTS}test('surcharge adds up', () => assert.equal(shop.surcharge(1), 21));\n`,
};

const shop = (script, files = {}) => ({
  files: {
    'package.json': { type: 'module', scripts: { build: BUILD, test: script } },
    'src/fee.js': FEE,
    'dist/fee.js': FEE,
    'test/fee.test.js': TESTS,
    ...files,
  },
});
const andBuilds = (files) => (project) => [project.write(files), execSync(BUILD, { cwd: project.root })];

test.for([
  ['the gate', 'npm run build && node --test', TESTED],
  ['the agent', 'node --test', andBuilds(TESTED)],
])('tested code in a tracked copy that %s builds just passes', async ([, script, work]) => {
  const { project, agent } = await gated(shop(script));
  expect(await agent.turn(work)).toBeUndefined();
  expect(project.passed).toMatch('2 tests ran');
});

test('untested code is found in a tracked copy', async () => {
  const { agent } = await gated(shop('npm run build && node --test'));
  expectBlock(await agent.turn(UNTESTED), 'dist/fee.js has 8 changed lines that no test runs');
});

test('the user is told when a tracked copy has not been built since its source changed', async () => {
  const { agent } = await gated(shop('node --test'));
  expect(await agent.turn({ 'src/fee.js': `// Doubles.\n${FEE}` })).toBeUndefined();
  expectTold(await agent.turn({ 'src/fee.js': FEE.replace('2', '3') }), 'dist/, which has not changed with src/fee.js');
});

test('with an ignored copy, the user is told once that untested lines cannot be found', async () => {
  const { agent } = await gated(shop('node --test', { '.gitignore': 'dist\n' }));
  expect((await agent.turn(TESTED)).systemMessage).toBe(
    'sopkit: The tests load the built code in dist/, so the gate cannot find untested lines in src/.',
  );
  expect(await agent.turn((project) => project.edit('src/fee.js', 'n * 2', '2 * n'))).toBeUndefined();
});

const SOURCE_TESTED = { 'test/fee.test.js': TESTS.replace('dist', 'src'), 'bin/fee.js': "import '../dist/fee.js';\n" };
const NO_BUILD = { type: 'module', scripts: { test: 'node --test' } };

test.for([
  ['still on disk', {}],
  ['left to the build', { dist: null }],
])('an import of a copy that is no longer tracked, and %s, is not broken', async ([, more]) => {
  const { project, agent } = await gated(shop('node --test', SOURCE_TESTED));
  const answer = await agent.turn(() => {
    project.git('rm', '-r', '--cached', 'dist');
    project.write({ '.gitignore': 'dist/\n', ...more });
  });
  expect(answer).toBeUndefined();
});

test.for([
  ['git does not ignore it', {}, { '.gitignore': 'out/\n' }],
  ['no script builds it', { 'package.json': NO_BUILD }, {}],
  ['it has no source', { 'bin/fee.js': "import '../dist/old.js';\n", 'dist/old.js': FEE }, {}],
])('an import of a deleted copy is broken if %s', async ([, files, more]) => {
  const { agent } = await gated(shop('node --test', { ...SOURCE_TESTED, ...files }));
  const answer = await agent.turn({ dist: null, '.gitignore': 'dist/\n', ...more });
  expectBlock(answer, 'bin/fee.js still imports what this turn removed');
});
