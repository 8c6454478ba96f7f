// A model of a small program and its tests, which says what each test must give after any edits.
import fc from 'fast-check';

export const MODULES = 3;
export const FUNCTIONS = 3;
export const SEED = Number(process.env.SELECTION_SEED ?? 5);
export const RUNS = Number(process.env.SELECTION_RUNS ?? 2);

export const range = (length) => Array.from({ length }, (_, at) => at);
const place = fc.record({ module: fc.nat(MODULES - 1), name: fc.nat(FUNCTIONS - 1) });
export const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** A function gives its own number, plus one thing that it depends on. */
const part = fc.record({
  own: fc.nat(2),
  shape: fc.constantFrom('plain', 'arrow', 'closure', 'class', 'helper', 'default'),
  uses: fc.constantFrom('nothing', 'constant', 'computed', 'file', 'call'),
  callee: place,
});
export const model = fc.record({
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

export function valueAt({ modules }, { module, name }) {
  const { constant, seed, file, parts } = modules[module];
  const one = parts[name];
  const used = calls(one, module) ? valueAt({ modules }, one.callee) : { constant, computed: seed, file }[one.uses];
  return one.own + (used ?? 0);
}

function functionText(one, module, name, data) {
  const reads = { constant: 'CONSTANT', computed: 'COMPUTED', file: `Number(readFileSync('${data}/${module}.txt'))` };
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

export const importOf = (module, from) =>
  `import { ${range(FUNCTIONS).map((name) => `f${module}${name}`)} } from '${from}';`;

/** `locate` gives the specifier of an earlier module, and `data` is the folder of the files that functions read. */
export function moduleText({ constant, seed, parts }, module, locate, data) {
  const lines = [
    "import { readFileSync } from 'node:fs';",
    ...range(module).map((earlier) => importOf(earlier, locate(earlier))),
    `const CONSTANT = ${constant};\nfunction seed() {\n  return ${seed};\n}\nconst COMPUTED = seed();`,
    ...parts.map((one, name) => functionText(one, module, name, data)),
  ];
  return `${lines.join('\n')}\n`;
}

export const turns = exactly(fc.array(edit, { minLength: 1, maxLength: 3 }), 4);

export function applyEdits({ modules }, edits) {
  for (const { at, part, value } of edits) {
    if (value) modules[at.module][value] += 1;
    else Object.assign(modules[at.module].parts[at.name], part);
  }
}
