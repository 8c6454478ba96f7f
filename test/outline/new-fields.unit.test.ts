import { expect, test } from 'vitest';
import { outlineOf } from '../../kit/src/verify/rules/edits/edits.ts';
import { snapshotWithNewFields, withNewFields } from '../../kit/src/verify/rules/edits/new-fields.ts';

const FIELDS = new Set(['paid', 'Paid', 'total']);
const js = (line) => ['a.test.js', `test('a', () => {\n  ${line};\n});\n`];
const py = (line) => ['test_a.py', `def test_a():\n    ${line}\n`];
const go = (line) => ['a_test.go', `package a\n\nfunc TestA(t *testing.T) {\n\t${line}\n}\n`];

test.for([
  [true, js, 'expect(f()).toEqual({ total: 1 })', 'expect(f()).toEqual({ paid: [1, { a: 2 }], total: 1 })'],
  [
    true,
    js,
    'const want = [{ a: 1 }]; assert.deepEqual(f(), want)',
    'const want = [{ a: 1, paid: 0 }]; assert.deepEqual(f(), want)',
  ],
  [
    true,
    js,
    'expect(f()).toMatchInlineSnapshot(`\n{\n"a": 1,\n}\n`)',
    'expect(f()).toMatchInlineSnapshot(`\n{\n"a": 1,\n"paid": 0,\n}\n`)',
  ],
  [true, py, "assert f() == {'total': 1}", 'assert f() == {"total": 1, "paid": False}'],
  [true, go, 'assert.Equal(t, Bill{Total: 1}, F())', 'assert.Equal(t, Bill{Total: 1, Paid: true}, F())'],
  [false, js, 'expect(f()).toEqual({ total: 1 })', 'expect(f()).toEqual({ total: 2, paid: 0 })'],
  [false, js, 'expect(f()).toEqual({ total: 1 })', 'expect(f()).toEqual({ total: 1, total: 2 })'],
  [false, js, 'expect(f()).toEqual({ total: 1 })', 'expect(f()).toEqual({ total: 1, secret: 2 })'],
  [false, js, 'expect(f()).toEqual([1])', 'expect(f()).toEqual([1, { paid: 0 }])'],
  [false, js, 'expect(f({ a: 1 })).toEqual(2)', 'expect(f({ a: 1, paid: 0 })).toEqual(2)'],
  [false, js, 'expect([f({ a: 1 })]).toEqual(x)', 'expect([f({ a: 1, paid: 0 })]).toEqual(x)'],
])('an earlier test takes on new fields, and no other edit: case %$', async ([isTaken, file, was, is]) => {
  const [[path, before], [, after]] = [file(was), file(is)];
  const grown = withNewFields(before, await outlineOf(path, before), await outlineOf(path, after), FIELDS);
  expect(grown).toBe(isTaken ? after : before);
});

test('a snapshot takes on new fields, and not a new layout', () => {
  const file = (bill, text) =>
    `exports[\`a 1\`] = \`\n{\n${bill}}\n\`;\n\nexports[\`b 1\`] = \`\n<p>${text}</p>\n\`;\n`;
  const [bill, paid] = ['  "total": 1,\n', '  "paid": {\n    "by": "card",\n  },\n  "total": 1,\n'];
  expect(snapshotWithNewFields(file(bill, 'a, b'), file(paid, 'a b'), FIELDS)).toBe(file(paid, 'a, b'));
});
