// On generated projects, and through a series of edits, the selected verdict is the whole suite's.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JS_RUNNERS, JsProject } from '../runners/js-project.ts';
import {
  applyEdits,
  FUNCTIONS,
  importOf,
  MODULES,
  model,
  moduleText,
  RUNS,
  range,
  SEED,
  turns,
  valueAt,
} from './model.ts';

function writeSources(project, { modules }) {
  const locate = (module) => `./m${module}.js`;
  for (const [at, module] of modules.entries()) {
    project.code({ [`src/m${at}.js`]: moduleText(module, at, locate, 'data'), [`data/${at}.txt`]: `${module.file}` });
  }
  const names = range(MODULES).flatMap((module) => range(FUNCTIONS).map((name) => `f${module}${name}`));
  const imports = range(MODULES)
    .map((module) => importOf(module, locate(module)))
    .join('\n');
  project.code({
    'src/index.js': `${imports}\nexport const all = { ${names} };\n`,
    'src/cli.js': "import { all } from './index.js';\nprocess.stdout.write(String(all[process.argv[2]]()));\n",
  });
}

function testText(project, { target, by }, expected) {
  const [id, file] = [`f${target.module}${target.name}`, `../src/m${target.module}.js`];
  const [imports, actual] = {
    import: [`import { ${id} } from '${file}';`, `${id}()`],
    index: ["import { all } from '../src/index.js';", `all.${id}()`],
    computed: [`const file = '${file}';`, `${project.load('file')}.${id}()`],
    process: [
      "import { execFileSync } from 'node:child_process';",
      `Number(execFileSync(process.execPath, ['src/cli.js', '${id}']))`,
    ],
  }[by];
  return project.testOf(imports, actual, expected);
}

test.for(JS_RUNNERS)(
  'the selected verdict equals the whole suite’s on %s',
  { timeout: RUNS * 120_000 },
  async (runner) => {
    const seen = { failures: 0, partialRuns: 0 };
    const property = fc.asyncProperty(model, turns, async (first, series) => {
      const now = structuredClone(first);
      const project = new JsProject(runner);
      const expected = now.tests.map(({ target }) => valueAt(now, target));
      writeSources(project, now);
      project.code(
        Object.fromEntries(now.tests.map((one, at) => [`test/${at}.test.js`, testText(project, one, expected[at])])),
      );
      expect((await project.bootstrap()).tests).toMatchObject({ passed: now.tests.length, failed: 0 });

      let failing = [];
      for (const edits of series) {
        applyEdits(now, edits);
        writeSources(project, now);
        failing = now.tests.flatMap(({ target }, at) => (valueAt(now, target) === expected[at] ? [] : [`${at}`]));
        const outcome = await project.verify();
        expect(outcome.failing).toEqual(failing);
        seen.failures += failing.length;
        if (typeof outcome.ran === 'object' && Object.keys(outcome.ran).length < now.tests.length)
          seen.partialRuns += 1;
      }
      // The model stood in for the whole suite, since running that would have refreshed every record. Here they meet.
      expect(await project.verify('--all')).toMatchObject({ failing, suites: [{ missed_by_selection: [] }] });
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    expect(seen.failures).toBeGreaterThan(0);
    expect(seen.partialRuns).toBeGreaterThan(0);
  },
);
