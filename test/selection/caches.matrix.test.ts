// The runners' caches make a check quicker, and never change what it runs or finds.

import { mkdtempSync, rmSync } from 'node:fs';
import glob from 'fast-glob';
import { expect, onTestFinished, test } from 'vitest';
import { JS_RUNNERS, JsProject } from '../runners/js-project.ts';
import { PythonProject, testFile } from '../runners/python-project.ts';
import { MATH, mathProject } from './math-project.ts';

/** The probes pass over all of the temp folder, and no user's state is there. */
function withLastingState(project) {
  const folder = mkdtempSync('/var/tmp/sopkit-test-');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  project.env.SOPKIT_STATE_DIR = folder;
  return () => {
    for (const cache of glob.sync(`${folder}/*/cache/*`, { onlyDirectories: true })) rmSync(cache, { recursive: true });
  };
}

test.for(JS_RUNNERS)('no test depends on the cache of %s', async (runner) => {
  const project = new JsProject(runner);
  const clearCaches = withLastingState(project);
  const testOf = (call, expected) => project.testOf("import { add, scale } from '../src/math.js';", call, expected);
  project.code({
    'src/math.js': MATH,
    'test/add.test.js': testOf('add(1, 2)', 3),
    'test/scale.test.js': testOf('scale(1)', 10),
  });
  await project.bootstrap();
  for (const [from, to] of [
    ['a + b', 'b + a'],
    ['b + a', 'b + a + 0'],
    ['a + 0', 'a - 0'],
  ]) {
    if (to === 'a - 0') clearCaches();
    project.edit('src/math.js', from, to);
    expect((await project.verify()).ran).toEqual({ add: 'ran add() in src/math.js' });
  }
});

test.for(['pytest', 'unittest'])('no test depends on the cache of %s', async (runner) => {
  const project = new PythonProject(runner, {
    'calc.py': 'def add(a, b):\n    return a + b\n\n\ndef double(n):\n    return n * 2\n',
    'tests/test_add.py': testFile('from calc import add', 'add(1, 2) == 3'),
    'tests/test_double.py': testFile('from calc import double', 'double(2) == 4'),
  });
  const clearCaches = withLastingState(project);
  await project.bootstrap();
  clearCaches();
  project.edit('calc.py', 'a + b', 'b + a');
  expect((await project.verify()).ran).toEqual({ add: 'ran add() in calc.py' });
});

test('vitest’s modules outlast a new file, unless an import may now lead to it', async () => {
  const project = await mathProject('vitest', (project) => ({
    'src/rate/index.js': 'export const rate = 1;\n',
    'test/rate.test.js': project.testOf("import { rate } from '../src/rate';", 'rate', 1),
  }));
  const cached = () => glob.sync(`${project.stateDir}/*/cache/*/modules-*/*`).map((file) => file.split('/').at(-1));
  const first = cached();
  project.code({ 'test/new.test.js': project.testOf('', 1, 1) });
  expect((await project.verify()).ran).toEqual({ new: 'is new' });
  expect(first).not.toEqual([]);
  expect(cached()).toEqual(expect.arrayContaining(first));
  project.code({ 'src/rate.js': 'export const rate = 2;\n' });
  expect((await project.verify()).failing).toEqual(['rate']);
});
