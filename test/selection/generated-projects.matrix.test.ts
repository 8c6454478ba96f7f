// On generated projects, and through a series of edits, the selected verdict is the whole suite's.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JS_RUNNERS, JsProject } from '../runners/js-project.ts';

const MODULES = 3;
const FUNCTIONS = 3;
const SEED = Number(process.env.SELECTION_SEED ?? 5);
const RUNS = Number(process.env.SELECTION_RUNS ?? 2);

const range = (length) => Array.from({ length }, (_, at) => at);
const place = fc.record({ module: fc.nat(MODULES - 1), name: fc.nat(FUNCTIONS - 1) });
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** A function gives its own number, plus one thing that it depends on. */
const part = fc.record({
  own: fc.nat(2),
  shape: fc.constantFrom('plain', 'arrow', 'closure', 'class', 'helper', 'default'),
  uses: fc.constantFrom('nothing', 'constant', 'computed', 'file', 'call'),
  callee: place,
});
const model = fc.record({
  modules: exactly(
    fc.record({ constant: fc.nat(2), seed: fc.nat(2), file: fc.nat(2), parts: exactly(part, FUNCTIONS) }),
    MODULES,
  ),
  tests: exactly(fc.record({ target: place, by: fc.constantFrom('import', 'index', 'computed', 'process') }), 4),
});
const edit = fc.oneof(
  { weight: 3, arbitrary: fc.record({ at: place, part: fc.record({ own: fc.nat(2) }) }) },
  { weight: 2, arbitrary: fc.record({ at: place, part }) },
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
  const reads = { constant: 'CONSTANT', computed: 'COMPUTED', file: `Number(readFileSync('data/${module}.txt'))` };
  const sum = `${one.own} + ${calls(one, module) ? `f${one.callee.module}${one.callee.name}()` : (reads[one.uses] ?? 0)}`;
  const id = `f${module}${name}`;
  return {
    plain: `export function ${id}() {\n  return ${sum};\n}`,
    arrow: `export const ${id} = () => ${sum};`,
    closure: `export function ${id}() {\n  const make = () => () => ${sum};\n  return make()();\n}`,
    class: `class C${id} {\n  get value() {\n    return ${sum};\n  }\n}\nexport const ${id} = () => new C${id}().value;`,
    helper: `function h${id}() {\n  return ${sum};\n}\nexport function ${id}() {\n  return h${id}();\n}`,
    default: `export function ${id}(value = ${sum}) {\n  return value;\n}`,
  }[one.shape];
}

function writeSources(project, { modules }) {
  const importOf = (module) =>
    `import { ${range(FUNCTIONS).map((name) => `f${module}${name}`)} } from './m${module}.js';`;
  for (const [module, { constant, seed, file, parts }] of modules.entries()) {
    const lines = [
      "import { readFileSync } from 'node:fs';",
      ...range(module).map(importOf),
      `const CONSTANT = ${constant};\nfunction seed() {\n  return ${seed};\n}\nconst COMPUTED = seed();`,
      ...parts.map((one, name) => functionText(one, module, name)),
    ];
    project.code({ [`src/m${module}.js`]: `${lines.join('\n')}\n`, [`data/${module}.txt`]: `${file}` });
  }
  const names = range(MODULES).flatMap((module) => range(FUNCTIONS).map((name) => `f${module}${name}`));
  const imports = range(MODULES).map(importOf).join('\n');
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
    const property = fc.asyncProperty(
      model,
      exactly(fc.array(edit, { minLength: 1, maxLength: 3 }), 4),
      async (first, turns) => {
        const now = structuredClone(first);
        const project = new JsProject(runner);
        const expected = now.tests.map(({ target }) => valueAt(now, target));
        writeSources(project, now);
        project.code(
          Object.fromEntries(now.tests.map((one, at) => [`test/${at}.test.js`, testText(project, one, expected[at])])),
        );
        expect((await project.bootstrap()).tests).toMatchObject({ passed: now.tests.length, failed: 0 });

        let failing = [];
        for (const edits of turns) {
          for (const { at, part, value } of edits) {
            if (value) now.modules[at.module][value] += 1;
            else Object.assign(now.modules[at.module].parts[at.name], part);
          }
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
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    expect(seen.failures).toBeGreaterThan(0);
    expect(seen.partialRuns).toBeGreaterThan(0);
  },
);
