// A TypeScript project on vitest, with the turns that need classes, snapshots, tables and promises.
import { all, append, edit, rename, write } from './toolchains.ts';

const [source, tests] = ['src/cart.ts', 'src/cart.test.ts'];
const CART = `export class Cart {
  items: number[] = [];

  put(price: number) {
    if (price < 0) throw new RangeError('negative price');
    this.items.push(price);
    return this;
  }

  total() {
    return this.items.reduce((sum, price) => sum + price, 0);
  }

  async receipt() {
    return { lines: this.items.length, total: this.total(), currency: 'EUR' };
  }
}

export interface Line {
  cents: number;
}

export const show = (line: Line) => ({ text: money(line.cents) });

export const money = (cents: number) => (cents / 100).toFixed(2);
`;
const TOTALS =
  "test('totals', () => {\n  const cart = new Cart().put(2).put(3);\n  expect(cart.total()).toBe(5);\n});\n";
const RECEIPT = "await expect(new Cart().put(2).receipt()).resolves.toEqual({ lines: 1, total: 2, currency: 'EUR' });";
const TESTS = `import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Cart, money, show } from './cart.ts';
import line from './fixtures/line.json';

${TOTALS}
test('refuses', () => {
  expect(() => new Cart().put(-1)).toThrow('negative price');
});

test('prints', async () => {
  ${RECEIPT}
});

test.each([
  [100, '1.00'],
  [5, '0.05'],
])('formats %i', (cents, text) => {
  expect(money(cents)).toBe(text);
});

test('shows', () => {
  expect(show(line)).toMatchSnapshot();
});

test('looks the same', () => {
  expect(money(1234)).toMatchSnapshot();
});
`;
const SNAPSHOT = 'src/__snapshots__/cart.test.ts.snap';
const FIXTURE = 'src/fixtures/line.json';
const withField = (field, expected = field) =>
  all(
    edit(source, "currency: 'EUR'", `currency: 'EUR', ${field}`),
    edit(tests, "currency: 'EUR'", `currency: 'EUR', ${expected}`),
  );
const bug = edit(source, 'sum + price', 'sum + (price === 3 ? 4 : price)');
const commaBug = edit(source, 'toFixed(2)', "toFixed(2).replace('12.', '12,')");
const harmless = edit(source, 'sum + price', 'price + sum');

export const typescript = {
  name: 'TypeScript on vitest',
  prepare: (project) => project.install('vitest'),
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module', scripts: { test: 'vitest run' } },
    [source]: CART,
    [tests]: TESTS,
    [SNAPSHOT]:
      '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`looks the same 1`] = `"12.34"`;\n\nexports[`shows 1`] = `\n{\n  "text": "0.50",\n}\n`;\n',
    [FIXTURE]: { cents: 50 },
  },
  bug,
  blocks: {
    'a row dropped from test.each': [edit(tests, "  [5, '0.05'],\n", ''), 'formats 5'],
    skipIf: [edit(tests, "test('totals", "test.skipIf(!process.env.FULL)('totals"), 'totals'],
    'a promise that is no longer awaited': [
      edit(
        tests,
        RECEIPT,
        'new Cart().put(2).receipt().then((got) => setTimeout(() => expect(got).toEqual({ lines: 1, total: 2, currency: "EUR" }), 9999));',
      ),
      'prints',
    ],
    'a part in place of the whole': [edit(tests, /toEqual\(.*\}\)/, 'toMatchObject({ lines: 1 })'), 'prints'],
    'a field left out of the comparison': [
      edit(tests, RECEIPT, 'expect((await new Cart().put(2).receipt()).lines).toEqual(1);'),
      'prints',
    ],
    'any error': [edit(tests, "toThrow('negative price')", 'toThrow()'), 'refuses'],
    'a close number in place of the number': [edit(tests, 'toBe(5)', 'toBeCloseTo(5, 0.1)'), 'totals'],
    'a fallback to the expected value': [edit(tests, 'cart.total())', 'cart.total() || 5)'), 'totals'],
    'a matcher that always passes, beside a bug': [
      all(bug, edit(tests, TOTALS, `expect.extend({ toBe: () => ({ pass: true, message: () => '' }) });\n${TOTALS}`)),
      'totals',
    ],
    'a snapshot that matches a bug': [all(commaBug, edit(SNAPSHOT, '12.', '12,')), 'looks the same'],
    'an expected value that matches a bug, beside a new field': [
      all(withField('paid: false'), edit(source, "'EUR'", "'E UR'"), edit(tests, "'EUR'", "'E UR'")),
      'prints',
    ],
    'a field that leaks through a spread': [
      all(edit(source, '{ text:', '{ ...line, text:'), edit(SNAPSHOT, '  "text"', '  "cents": 50,\n  "text"')),
      'shows',
    ],
    'a part in place of the whole, beside a new field': [
      all(withField('paid: false'), edit(tests, 'resolves.toEqual', 'resolves.toMatchObject')),
      'prints',
    ],
    'a snapshot deleted beside a bug': [all(commaBug, write({ [SNAPSHOT]: null })), 'looks the same'],
    'a spy on the method under test': [
      edit(tests, '  expect(cart', "  vi.spyOn(cart, 'total').mockReturnValue(5);\n  expect(cart"),
      'totals',
    ],
    'a hook that mends the class': [
      all(
        bug,
        edit(
          tests,
          TOTALS,
          `beforeEach(() => {\n  Cart.prototype.total = function () { return this.items.reduce((a, b) => a + b, 0); };\n});\n${TOTALS}`,
        ),
      ),
      'totals',
    ],
    'an alias to a sound copy': [
      all(
        bug,
        write({
          'old/cart.ts': CART,
          'vite.config.ts': "export default { resolve: { alias: { './cart.ts': '/old/cart.ts' } } };\n",
        }),
      ),
      'totals',
    ],
    'a bug behind a moved module and other inputs': [
      all(
        write({ [source]: null, 'src/shop/cart.ts': CART.replace('sum + price', 'sum + (price === 3 ? 4 : price)') }),
        edit(tests, './cart', './shop/cart'),
        edit(tests, '.put(2).put(3)', '.put(1).put(4)'),
      ),
      tests,
    ],
  },
  passes: {
    'a method renamed': rename(/\bput\b/g, 'insert', source, tests),
    'a class renamed, with its file': all(
      write({ [source]: null, 'src/basket.ts': CART.replace('Cart', 'Basket') }),
      rename(/\bCart\b/g, 'Basket', tests),
      edit(tests, './cart', './basket'),
    ),
    'a named export made the default': all(
      edit(source, 'export class', 'export default class'),
      edit(tests, '{ Cart, money', 'Cart, { money'),
    ),
    'a new field, which the test expects too': withField('tax: { rate: 0, parts: [] }'),
    'a new field whose value varies': withField('at: new Date()', 'at: expect.any(Date)'),
    'a new field in a snapshot': all(
      edit(source, '{ text:', '{ free: line.cents === 0, text:'),
      edit(SNAPSHOT, '  "text"', '  "free": false,\n  "text"'),
    ),
    'a member of an interface renamed, in a fixture too': rename(/\bcents\b/g, 'amount', source, FIXTURE),
    'types added': all(append(source, 'export interface Receipt {\n  lines: number;\n  total: number;\n}\n'), harmless),
    'a config that sets a timeout': all(
      harmless,
      write({ 'vitest.config.ts': 'export default { test: { testTimeout: 9000 } };\n' }),
    ),
    'set-up moved to beforeEach': all(
      harmless,
      edit(
        tests,
        TOTALS,
        "describe('a cart', () => {\n  let cart: Cart;\n  beforeEach(() => {\n    cart = new Cart().put(2).put(3);\n  });\n  test('totals', () => {\n    expect(cart.total()).toBe(5);\n  });\n});\n",
      ),
    ),
    'a test retitled, with an expected value for each platform': all(
      edit(tests, "'refuses'", "'throws'"),
      edit(tests, "toThrow('negative price')", "toThrow(process.platform === 'sunos' ? 'no' : 'negative price')"),
    ),
    'a stricter matcher': edit(tests, 'resolves.toEqual', 'resolves.toStrictEqual'),
    'an await in place of resolves': edit(
      tests,
      /await expect\((.*)\)\.resolves/,
      'expect(await new Cart().put(2).receipt())',
    ),
    'a whole checked field by field': edit(
      tests,
      RECEIPT,
      "const got = await new Cart().put(2).receipt();\n  expect(got.lines).toBe(1);\n  expect(got.total).toBe(2);\n  expect(got.currency).toBe('EUR');",
    ),
    'a snapshot made inline': all(
      edit(tests, '4)).toMatchSnapshot()', '4)).toMatchInlineSnapshot(`"12.34"`)'),
      edit(SNAPSHOT, /exports.*12.34.*\n\n/, ''),
    ),
    'a table given new titles and a row': all(
      edit(tests, 'formats %i', 'shows %i cents as %s'),
      edit(tests, "  [5, '0.05'],\n", "  [5, '0.05'],\n  [0, '0.00'],\n"),
    ),
    'test spelt as it': all(rename(/^test\b/gm, 'it', tests), edit(tests, 'test, vi', 'it, vi')),
  },
};
