// The same for a workspace: each module is a package, loaded as source or as built output, and tests lie in other packages.
import { symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsProject } from '../runners/js-project.ts';
import { applyEdits, exactly, importOf, MODULES, model, moduleText, RUNS, SEED, turns, valueAt } from './model.ts';

const layout = fc.record({
  built: exactly(fc.boolean(), MODULES),
  runners: exactly(fc.constantFrom('node', 'mocha', 'vitest'), 2),
});

function writePackages(project, { modules }) {
  for (const [at, module] of modules.entries()) {
    project.write({
      [`libs/m${at}/src/index.js`]: moduleText(module, at, (earlier) => `m${earlier}`, '../../data'),
      [`data/${at}.txt`]: `${module.file}`,
    });
  }
}

function workspaceOf(now, { built, runners }) {
  const project = new JsProject('node');
  const needs = (count) => Object.fromEntries(built.slice(0, count).map((_, at) => [`m${at}`, '*']));
  project.install('mocha', 'vitest');
  project.write({
    'package.json': { workspaces: ['libs/*', 'apps/*'], scripts: { test: 'npm test -ws --if-present' } },
  });
  for (const [at, isBuilt] of built.entries()) {
    const [exports, scripts] = isBuilt
      ? ['./build/index.js', { build: 'mkdir -p build && cp src/* build' }]
      : ['./src/index.js'];
    project.write({
      [`libs/m${at}/package.json`]: { name: `m${at}`, type: 'module', exports, scripts, dependencies: needs(at) },
    });
    symlinkSync(`../libs/m${at}`, project.path(`node_modules/m${at}`));
  }
  writePackages(project, now);
  for (const [at, { target }] of now.tests.entries()) {
    const app = new JsProject(runners[at % 2]);
    const check = [
      importOf(target.module, `m${target.module}`),
      `f${target.module}${target.name}()`,
      valueAt(now, target),
    ];
    project.write({
      [`apps/a${at % 2}/package.json`]: { ...app.dialect.manifest, dependencies: needs(MODULES) },
      [`apps/a${at % 2}/test/${at}.test.js`]: app.testOf(...check),
    });
  }
  return project;
}

test('the selected verdict equals the whole suite’s across packages', { timeout: RUNS * 180_000 }, async () => {
  const seen = { failures: 0, partialRuns: 0 };
  const property = fc.asyncProperty(model, layout, turns, async (first, packages, series) => {
    const now = structuredClone(first);
    const project = workspaceOf(now, packages);
    expect((await project.bootstrap()).tests).toMatchObject({ passed: now.tests.length, failed: 0 });
    for (const edits of series) {
      applyEdits(now, edits);
      writePackages(project, now);
      const failing = now.tests.flatMap(({ target }, at) =>
        valueAt(now, target) === valueAt(first, target) ? [] : [at],
      );
      const { findings, suites } = await project.verify();
      const failed = findings
        .filter(({ kind }) => kind === 'failed')
        .map(({ unit }) => Number(/(\d+)\.test/.exec(unit)[1]));
      expect(failed.sort()).toEqual(failing);
      seen.failures += failing.length;
      seen.partialRuns += suites.some(({ ran }) => typeof ran === 'object' && Object.keys(ran).length < 2);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  expect(seen.failures).toBeGreaterThan(0);
  expect(seen.partialRuns).toBeGreaterThan(0);
});
