// On generated Python projects, and through a series of edits, the selected verdict is the whole suite's.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PythonProject, testFile } from '../runners/python-project.ts';

const [MODULES, FUNCTIONS] = [3, 3];
const SEED = Number(process.env.SELECTION_SEED ?? 5);
const RUNS = Number(process.env.SELECTION_RUNS ?? 2);

const range = (length) => Array.from({ length }, (_, at) => at);
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const place = fc.record({ module: fc.nat(MODULES - 1), name: fc.nat(FUNCTIONS - 1) });

/** A function gives its own number, plus one thing that it depends on. `padding` moves the functions below it. */
const part = fc.record({
  own: fc.nat(2),
  padding: fc.nat(2),
  shape: fc.constantFrom('plain', 'closure', 'method', 'cached', 'kept', 'generator', 'default'),
  uses: fc.constantFrom('nothing', 'constant', 'computed', 'file', 'call', 'call'),
  callee: place,
});
const model = fc.record({
  modules: exactly(
    fc.record({ constant: fc.nat(2), seed: fc.nat(2), file: fc.nat(2), parts: exactly(part, FUNCTIONS) }),
    MODULES,
  ),
  files: exactly(
    exactly(fc.record({ target: place, by: fc.constantFrom('import', 'index', 'computed', 'process', 'loading') }), 3),
    4,
  ),
});
const edit = fc.oneof(
  { weight: 6, arbitrary: fc.record({ at: place, part: fc.record({ own: fc.nat(5), padding: fc.nat(2) }) }) },
  fc.record({ at: place, part }),
  fc.record({ at: place, value: fc.constantFrom('constant', 'seed', 'file') }),
);

/** A function calls only into earlier modules, so there are no cycles. */
const calls = ({ uses, callee }, module) => uses === 'call' && callee.module < module;

function valueAt({ modules }, { module, name }) {
  const { constant, seed, file, parts } = modules[module];
  const one = parts[name];
  const used = calls(one, module) ? valueAt({ modules }, one.callee) : { constant, computed: seed, file }[one.uses];
  return one.own + (used ?? 0);
}

function functionText(one, module, name) {
  const reads = { constant: 'CONSTANT', computed: 'COMPUTED', file: `int(Path("data/${module}.md").read_text())` };
  const sum = `${one.own} + ${calls(one, module) ? `m${one.callee.module}.f${one.callee.name}()` : (reads[one.uses] ?? 0)}`;
  const [id, padding] = [`f${name}`, '    pass\n'.repeat(one.padding)];
  return {
    plain: `def ${id}():\n${padding}    return ${sum}`,
    closure: `def ${id}():\n${padding}    return (lambda: ${sum})()`,
    method: `class C${id}:\n    @property\n    def value(self):\n        return ${sum}\n${id} = lambda: C${id}().value`,
    cached: `@functools.lru_cache\ndef ${id}():\n${padding}    return ${sum}`,
    kept: `KEPT${id} = []\ndef work${id}():\n    return ${sum}\ndef ${id}():\n    KEPT${id} or KEPT${id}.append(work${id}())\n    return KEPT${id}[0]`,
    generator: `def give${id}():\n${padding}    yield ${sum}\ndef ${id}():\n    return next(give${id}())`,
    default: `def ${id}(value=${sum}):\n    return value`,
  }[one.shape];
}

function writeSources(project, { modules }) {
  for (const [module, { constant, seed, file, parts }] of modules.entries()) {
    const lines = [
      'import functools\nfrom pathlib import Path',
      ...range(module).map((earlier) => `from . import m${earlier}`),
      `CONSTANT = ${constant}\ndef seed():\n    return ${seed}\nCOMPUTED = seed()`,
      ...parts.map((one, name) => functionText(one, module, name)),
    ];
    project.write({ [`shop/m${module}.py`]: `${lines.join('\n')}\n`, [`data/${module}.md`]: `${file}` });
  }
  project.write({
    'shop/__init__.py': '',
    'shop/index.py': range(MODULES)
      .map((module) => `from . import m${module}\n`)
      .join(''),
  });
}

/** Each test takes long enough for its file to be split. */
function fileText(tests, expected) {
  const parts = tests.map(({ target: { module, name }, by }, at) => {
    const [path, call] = [`shop.m${module}`, `m${module}.f${name}()`];
    return {
      import: [`from shop import m${module}`, call],
      index: ['from shop import index', `index.${call}`],
      computed: ['import importlib', `importlib.import_module("shop" + ".m" + "${module}").f${name}()`],
      process: [
        'import subprocess, sys',
        `int(subprocess.check_output([sys.executable, "-c", "import ${path}; print(shop.${call})"]))`,
      ],
      loading: [`from shop import m${module}\nVALUE${at} = ${call}`, `VALUE${at}`],
    }[by];
  });
  const conditions = parts.map(([, actual], at) => `time.sleep(0.02) or ${actual} == ${expected[at]}`);
  return testFile(['import time', ...parts.map(([header]) => header)].join('\n'), ...conditions);
}

test.for(['pytest', 'unittest'])(
  'the selected verdict equals the whole suite’s on %s',
  { timeout: RUNS * 120_000 },
  async (runner) => {
    const seen = { failures: 0, partialRuns: 0 };
    const property = fc.asyncProperty(
      model,
      exactly(fc.array(edit, { minLength: 1, maxLength: 2 }), 4),
      async (first, turns) => {
        const now = structuredClone(first);
        const project = new PythonProject(runner);
        const valuesNow = () => now.files.map((tests) => tests.map(({ target }) => valueAt(now, target)));
        const expected = valuesNow();
        writeSources(project, now);
        project.write(
          Object.fromEntries(now.files.map((tests, at) => [`tests/test_${at}.py`, fileText(tests, expected[at])])),
        );
        expect((await project.bootstrap()).tests).toMatchObject({ passed: expected.flat().length, failed: 0 });

        let tests;
        for (const edits of turns) {
          for (const { at, part, value } of edits) {
            if (value) now.modules[at.module][value] += 1;
            else Object.assign(now.modules[at.module].parts[at.name], part);
          }
          writeSources(project, now);
          const failed = valuesNow()
            .flat()
            .filter((value, at) => value !== expected.flat()[at]).length;
          tests = { passed: expected.flat().length - failed, failed };
          const outcome = await project.verify();
          expect(outcome.tests).toMatchObject(tests);
          seen.failures += failed;
          if (typeof outcome.ran === 'object' && Object.keys(outcome.ran).length < now.files.length)
            seen.partialRuns += 1;
        }
        // The model stood in for the whole suite, since running that would have refreshed every record. Here they meet.
        expect(await project.verify('--all')).toMatchObject({ tests, suites: [{ missed_by_selection: [] }] });
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    expect(seen.failures).toBeGreaterThan(0);
    expect(seen.partialRuns).toBeGreaterThan(0);
  },
);
