import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { languageOf } from '../../kit/src/verify/source/index.ts';
import { outline } from './rig.ts';

/** `total` is the function under test, and 42 the expected value. `·` marks where a formatter may break the line. */
const SAMPLES = {
  'a.test.tsx': {
    text: `import { total } from './a';
      const rows = [·1,·2·];
      it('adds', () => {·const n = total(·{ 'a': 1.0 }, (x) => <p>a b</p>·);·expect(·n·)·.toBe(·42·);·});`,
    reformatted: `import {total} from "./a"
      const rows: number[] = [1, 2,]
      it("adds", () => { const n = (total({a: 1}, x => (<p>\n a{" "}\n b\n</p>),)) as any
        expect(n).toBe(42) })`,
    looser: ['toBe', 'toEqual'],
    gap: '\n // note\n',
  },
  'test_a.py': {
    text: `from a import total
ROWS = 1,
def test_adds():
    n = total(·'it\\'s', k=[·1.0,·2·]·)
    assert (·n·==·42·)
`,
    reformatted: `from a import (\n    total,\n)
ROWS = (1,)
def test_adds() -> None:
    """Adds."""
    n = total("it" "'s", k=[1., 2,],)
    assert n == 42
`,
    looser: ['==', '>='],
    gap: '  # note\n',
  },
  'a_test.go': {
    text: `package a
var rows = []int{·1,·2}
func TestAdds(t *testing.T) {·
	if n := total(·0XF,·true); n !=·42 {·t.Fatal(n) }
}`,
    reformatted: `package a\nvar (\n\trows = []int{\n1,\n2,\n}\n)
func TestAdds(t *testing.T) { if n := total(0xF, true,); (n != 42) { t.Fatal(n); }; }`,
    looser: ['!=', '<'],
    gap: ' // note\n',
  },
  'tests/a.rs': {
    text: `use a::total;
const ROWS: [u8; 2] = [·1,·2·];
#[test]
fn adds() {·let n = total(·|x| x + 1, vec![·1,·2·]·);·assert_eq!(·n,·42·);·}`,
    reformatted: `use a::{total};\nconst ROWS: [u8; 2] = [1, 2,];
#[test] fn adds() { let n = total(|x| { x + 1 }, vec![1, 2,],); assert_eq!(n, 42,) }`,
    looser: ['assert_eq', 'assert_ne'],
    gap: ' // note\n',
  },
};

describe.each(Object.entries(SAMPLES))('%s', (path, { text: marked, reformatted, looser, gap }) => {
  const text = marked.replaceAll('·', '');
  const digests = async (source) => {
    const { tests, setup, imports } = await outline(path, source);
    const [{ body, shape, assertions }] = tests;
    return { setup, imports, body, shape, assertions: assertions.map((each) => each.shape) };
  };

  it('keeps every digest through a reformat', async () => {
    expect(await digests(reformatted)).toEqual(await digests(text));
    expect(await digests(text.replaceAll('\n', '\r\n'))).toEqual(await digests(text));
  });

  it('keeps every digest wherever lines are broken and comments are put', async () => {
    const expected = await digests(text);
    const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n', gap));
    const holds = async (stream) => {
      expect(await digests(marked.replaceAll('·', () => stream.next().value))).toEqual(expected);
    };
    await fc.assert(fc.asyncProperty(gaps, holds), { seed: 1, numRuns: 30 });
  });

  it('keeps the body when the test is renamed', async () => {
    expect(await digests(text.replace(/adds/i, 'Sums'))).toEqual(await digests(text));
  });

  it('keeps the shapes, and not the body, when the code is renamed', async () => {
    const [before, after] = [await digests(text), await digests(text.replaceAll('total', 'sum'))];
    expect([after.shape, after.assertions]).toEqual([before.shape, before.assertions]);
    expect(after.body).not.toBe(before.body);
  });

  it.each([[['42', '43']], [looser]])('changes the shapes with %j', async ([from, to]) => {
    const [before, after] = [await digests(text), await digests(text.replace(from, to))];
    expect(after.shape).not.toBe(before.shape);
    expect(after.assertions).not.toEqual(before.assertions);
    expect(after.setup).toBe(before.setup);
  });

  it('changes the set-up with a constant outside the tests', async () => {
    expect((await digests(text.replace(/(rows.*?)1/i, '$17'))).setup).not.toBe((await digests(text)).setup);
  });
});

it('leaves the set-up alone when a group of tests is added, and not when a mock is', async () => {
  const text = "describe('a', () => { beforeEach(reset); it('b', () => {}) });";
  const setup = async (more) => (await outline('a.test.js', text + more)).setup;
  expect(await setup("import { f } from './f'; describe('c', () => { it('d', f) })")).toBe(await setup(''));
  expect(await setup("vi.mock('./f')")).not.toBe(await setup(''));
  expect(await setup("import './mocks'")).not.toBe(await setup(''));
});

it.each([
  [
    'a.ts',
    "import x from 'x';\nexport class A {\n  m() {\n    const local = 1;\n  }\n}\nexport const f = () => {\n  return 1;\n};\ntype T = 1;",
    ['A', 'm', 'f', 'T'],
    [4, 8],
  ],
  [
    'a.py',
    'import x\nclass A:\n    def m(self):\n        """Doc."""\n        local = 1\nN = 1\n',
    ['A', 'm', 'N'],
    [5, 6],
  ],
  ['a.go', 'package a\ntype A struct{}\nfunc (a A) M() int {\n\tlocal := 1\n\treturn local\n}', ['A', 'M'], [4, 5]],
  [
    'src/a.rs',
    'struct A;\nimpl A {\n  fn m() -> u8 {\n    1\n  }\n}\n#[cfg(test)]\nmod t { fn h() { f(); } }',
    ['A', 'm'],
    [4],
  ],
])('lists the symbols and the executable lines of %s', async (path, text, names, lines) => {
  const { symbols, executableLines } = await outline(path, text);
  expect([symbols.map(({ name }) => name), executableLines]).toEqual([names, lines]);
});

it('puts the earlier tests into a Rust file, and takes no product code for set-up', async () => {
  const file = (n) =>
    `fn f() -> u8 { ${n} }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() { assert_eq!(f(), ${n}); }\n}\n`;
  const rust = await languageOf('src/lib.rs');
  expect(rust.withTestsOf(file(2), file(1))).toBe(file(1).replace('{ 1 }', '{ 2 }'));
  expect(rust.outline(file(2), 'src/lib.rs').setup).toBe(rust.outline(file(1), 'src/lib.rs').setup);
});

it('never throws on a file that is cut short', async () => {
  for (const [path, { text }] of Object.entries(SAMPLES)) {
    const language = await languageOf(path);
    for (let length = 0; length < text.length; length += 3) {
      expect(() => language.outline(text.replaceAll('·', '').slice(0, length), path)).not.toThrow();
    }
  }
});
