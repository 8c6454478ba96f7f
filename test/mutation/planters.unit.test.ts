import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importersOf } from '../../kit/src/verify/mutation/importers.ts';
import { planterOf } from '../../kit/src/verify/mutation/languages/index.ts';
import { withSwitches } from '../../kit/src/verify/mutation/sites.ts';

async function planted(path, text) {
  const sites = (await planterOf(path))?.survey(text, path)?.sites ?? [];
  return {
    sites,
    code: withSwitches(
      text,
      sites.map((site, id) => ({ site, isOn: `on(${id})` })),
    ),
  };
}

function outcome(code, active = -1) {
  const run = new Function('on', `${code}\nreturn f(3, 0, { x: { y: () => 'Y' }, list: [2, 1] })`);
  try {
    return JSON.stringify(run((id) => id === active));
  } catch (error) {
    return error.name;
  }
}

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      'a',
      'b',
      'true',
      '"s"',
      '[]',
      '[a]',
      'o?.x.y()',
      'o.none?.x.y',
      'o.list.slice(1).length',
      '-a',
      '!b',
      'b++',
    ),
    fc
      .tuple(tie('expression'), fc.constantFrom('+', '-', '*', '<', '===', '&&', '||'), tie('expression'))
      .map((parts) => parts.join(' ')),
    fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `((${a}) ?? (${b}))`),
  ),
}));

test('switches that are off change nothing, and one that is on does what its report says', async () => {
  await fc.assert(
    fc.asyncProperty(expression, expression, async (condition, value) => {
      const text = `function f(a, b, o) {\n  let r = a\n  b || r++\n  if (${condition}) { r += 1; }\n  return [r, ${value}]\n}`;
      const { sites, code } = await planted('a.js', text);
      expect(outcome(code)).toBe(outcome(text));
      for (const [id, { from, to, replacement, mutator }] of sites.entries()) {
        const isBlock = /Block|Empty/.test(mutator);
        const written = `${text.slice(0, from)}${isBlock ? replacement : `(${replacement})`}${text.slice(to)}`;
        if (mutator !== 'OptionalChaining')
          expect(outcome(code, id), written).toBe(outcome(written.replace('= a\n', '= a;\n'), id));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.for([
  ['a.ts', 'export function f(a): number { return g(a); }', ['return 0', 'return 1']],
  [
    'a.ts',
    'export const f = (a): Promise<string> => g(a);',
    ['return Promise.resolve("")', 'return Promise.resolve("planted")'],
  ],
  ['a.js', 'function f(a) { const big = a > 1; return big; }', ['return false', 'return true']],
  ['a.js', 'class A { save(a) { this.a = a; } }', ['return']],
  ['a.js', 'function f(a) { console.log(a); }', []],
  ['a.py', 'def f(a):\n    """Doc."""\n    return sorted(a)\n', ['return []', 'return ["planted"]']],
  ['a.py', 'def f(a):\n    yield a\n', ['return']],
  [
    'a.go',
    'package a\nfunc (s S) F() (a, b int, t T) { return g() }',
    ['return 0, 0, *new(T)', 'return 1, 1, *new(T)'],
  ],
  ['a.rs', 'fn f() -> Result<bool, E> { g() }\n#[test]\nfn t() { f(); }', ['return Ok(false)', 'return Ok(true)']],
])('in %s, `%s` is emptied to values of its own kind', async ([path, text, statements]) => {
  expect((await planted(path, text)).sites.flatMap(({ emptiedTo }) => emptiedTo ?? [])).toEqual(statements);
});

test('what compilers read as it is written, and types, are left alone', async () => {
  const text = `import a from 'a';\ntype T = 'x' | true;\nenum E { A = 'a' }\nconst b = { 'key': require('b') }.key, c = import('c');`;
  expect((await planted('a.ts', text)).sites.map(({ mutator }) => mutator)).toEqual(['ObjectLiteral']);
});

test("Python's `not` binds tighter than `and`, and a chain of comparisons is one expression", async () => {
  const { sites } = await planted('a.py', 'def f(a, b):\n    g(not a and b, a < b < a)\n');
  const changes = sites.filter(({ mutator }) => /Operator|Literal/.test(mutator)).map(({ replacement }) => replacement);
  expect(changes).toEqual(['not a or b', 'a', 'a < b <= a', 'a < b >= a']);
});

test('importers are followed through an index and an alias, but not to those that take other names from it', () => {
  const files = {
    'src/fee.ts': 'export function fee() {}',
    'src/index.ts': "export { fee as charge } from './fee.js';\nexport * from './tax';",
    'src/bill.ts': "import { fee } from '@/fee';\nexport const bill = () => fee();",
    'test/charge.ts': "import { charge } from '../src';",
    'test/bill.ts': "import { bill } from '../src/bill';",
    'test/tax.ts': "import { tax } from '../src';",
  };
  const found = importersOf(['src/fee.ts'], { paths: Object.keys(files), read: (path) => files[path] });
  expect(found.filter((path) => path.startsWith('test/')).sort()).toEqual(['test/bill.ts', 'test/charge.ts']);
});
