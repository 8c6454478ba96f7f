// Types and lint, through the shipped bundle.
import { chmodSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { adoptChecks } from '../../kit/src/setup/adopt-checks.ts';
import { pythonSyntax } from '../../kit/src/verify/evidence/python-syntax.ts';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { Project } from '../rig/project.ts';
import { gated, gateOf, tiny } from './rig.ts';

/** It complains of each `void` in src/, as ESLint would print it. */
const LINTER = `#!/bin/sh
grep -Hn void src/* | grep -v eslint-disable | sed 's/:\\([0-9]*\\):.*/:\\1:1: Unexpected void/' | grep . && exit 1
exit 0
`;
const withLinter = (text) => ({
  files: {
    ...tiny.files,
    'package.json': { type: 'module', scripts: { test: 'node --test', lint: 'eslint src' } },
    'src/old.js': 'void 1;\n',
    'node_modules/.bin/eslint': text,
  },
  prepare: (project) => chmodSync(project.path('node_modules/.bin/eslint'), 0o755),
});

test('bootstrap takes up the linter, and only what a turn adds to its complaints blocks', async () => {
  const { project, agent, bootstrap } = await gated(withLinter(LINTER));
  expect(JSON.parse(project.read('sopkit.json')).verify.checks).toEqual({ lint: 'eslint src' });
  expect(bootstrap.text).toContain('lint already reports 1 problem');
  expect(bootstrap.text).not.toContain('does not run');

  const moved = await agent.turn({ 'src/old.js': null, 'src/moved.js': '// Moved.\nvoid 1;\n' });
  expect(moved?.decision).toBeUndefined();
  expect(moved?.systemMessage ?? '').not.toContain('already reports');

  project.write({ 'src/users.js': 'void 2;\n' });
  const blocked = await agent.turn({ 'src/moved.js': 'void 3;\nvoid 1;\n' });
  expectBlock(blocked, 'lint reports 1 new problem in src/moved.js', 'src/moved.js:1: Unexpected void');
  expect(blocked.reason).not.toContain('users.js');

  project.write({ 'src/moved.js': 'void 3; // eslint-disable-line\nvoid 1;\n' });
  expectTold(
    await agent.stop(),
    'lint failed in this turn, and then `eslint-disable-line` was added at src/moved.js:1',
  );
});

test('with its cache, tsc still finds a broken caller that has not changed', async () => {
  const tsc = fileURLToPath(new URL('../../node_modules/.bin/tsc', import.meta.url));
  const options = { allowJs: true, checkJs: true, lib: ['es5'], types: [], skipLibCheck: true };
  const files = {
    ...tiny.files,
    'sopkit.json': { verify: { checks: { types: `${tsc} --noEmit` } } },
    'tsconfig.json': { compilerOptions: options, include: ['typed'] },
    'typed/size.js': 'export const size = 1;\n',
    'typed/use.js': "import { size } from './size.js';\nexport const text = size.toFixed();\n",
  };
  const { project, agent } = await gated({ files });
  const blocked = await agent.turn({ 'typed/size.js': 'export const size = true;\n' });
  expectBlock(blocked, 'types reports 1 new problem in typed/use.js');
  expect(readdirSync(project.root).filter((name) => /tsbuildinfo|cache/.test(name))).toEqual([]);
});

test('a check runs as it was written if it refuses a cache, and not at all for a file that it cannot see', async () => {
  const script = '#!/bin/sh\necho "$*" >> node_modules/calls\ntest $# = 1\n';
  const { project, agent } = await gated({
    files: {
      ...tiny.files,
      'sopkit.json': { verify: { checks: { types: 'tsc --noEmit' } } },
      'node_modules/.bin/tsc': script,
    },
    prepare: (project) => chmodSync(project.path('node_modules/.bin/tsc'), 0o755),
  });
  const calls = project.read('node_modules/calls');
  expect(calls).toMatch(/^--noEmit --incremental .*\n--noEmit\n$/);
  await agent.turn({ 'notes.md': 'Later.\n' });
  expect(project.read('node_modules/calls')).toBe(calls);
  await agent.turn({ 'src/kinds.d.ts': 'export {};\n' });
  expect(project.read('node_modules/calls')).not.toBe(calls);
  expect(project.passed).toBe('sopkit: passed. No test depends on what changed.');
});

test('a slow check is offered', async () => {
  const sample = withLinter('#!/bin/sh\nexec sleep 60\n');
  const project = new Project(sample.files);
  sample.prepare(project);
  const { checks, offers } = await adoptChecks(project.root, ['package.json'], 50);
  expect(checks).toEqual({});
  expect(offers).toEqual([expect.stringMatching(/takes more than.*"lint": "eslint src"/)]);
});

test('a check that several packages have is offered once', async () => {
  const member = { scripts: { lint: 'eslint src' } };
  const files = {
    'package.json': { workspaces: ['*'], scripts: { lint: 'npm run lint -ws' } },
    'a/package.json': member,
    'b/package.json': member,
  };
  const { offers } = await adoptChecks(new Project(files).root, Object.keys(files));
  expect(offers).toEqual([expect.stringContaining('`cd a && eslint src` (and in 1 other package)')]);
});

test('a failing test that is deleted stays a finding from one block to the next', async () => {
  const { project, agent } = await gated(tiny);
  const passing = project.read('test/text.test.js');
  const work = {
    'src/text.js': project.read('src/text.js').replace('text.toUpper', 'text.trim().toUpper'),
    'test/text.test.js': `${passing}test('adds a mark', () => {\n  assert.equal(shout('b'), 'B!');\n});\n`,
  };
  expectBlock(await agent.turn(work), 'has never passed');
  project.write({ 'test/text.test.js': passing });
  expectBlock(await agent.stop(), 'was then deleted');
  expectBlock(await agent.stop(), 'was then deleted');
});

test('Python says where a text does not parse', async () => {
  const faults = await pythonSyntax(['x = 1\n', 'x = "é"\nprint(sorted(x)\n'], { root: tmpdir() }, []);
  expect(faults).toEqual([null, { line: 2, message: expect.any(String) }]);
});

test('a linter that the project has left for another no longer blocks, and the user is told', async () => {
  const { agent } = await gated(withLinter(LINTER));
  const manifest = { type: 'module', scripts: { test: 'node --test', lint: 'oxlint' } };
  const answer = await agent.turn({ 'package.json': manifest, 'src/old.js': 'void 1;\nvoid 2;\n' });
  expectTold(answer, 'lint runs eslint, which no package.json or config file names any more');
});

/** It cannot parse a line with `@@`, and quotes the rest of that line. */
const PARSER = `#!/bin/sh
grep -Hn @@ src/* | sed 's/:\\([0-9]*\\):.*@@/:\\1:1: Parsing error: Unexpected token /' | grep . && exit 1
exit 0
`;

test('a parse error that only changes with its file is not new, and the user is told what goes unchecked', async () => {
  const { agent } = await gated(withLinter(PARSER), { files: { 'src/guide.md': '@@one\n' } });
  const answer = await agent.turn({ 'src/guide.md': '# Guide\n@@two\n' });
  expectTold(answer, 'lint cannot parse src/guide.md, and could not before');

  const blocked = await agent.turn({ 'src/guide.md': '@@three\n@@four\n', 'src/other.md': '@@five\n' });
  expectBlock(blocked, '1 new problem in src/guide.md', '1 new problem in src/other.md');
});

test('a parse error that an agent left stays unverified when it changes, until the file parses', async () => {
  const { project, agent } = await gated(withLinter(PARSER));
  expectBlock(await agent.turn({ 'src/guide.md': '@@one\n' }), '1 new problem');
  await agent.stop({ last_assistant_message: 'I could not fix this.' });
  await agent.turn({ 'src/guide.md': '@@two\n' });
  expect((await gateOf(project)).unverified).toHaveLength(1);
  await agent.turn({ 'src/guide.md': 'Three.\n' });
  expect((await gateOf(project)).unverified).toEqual([]);
});
