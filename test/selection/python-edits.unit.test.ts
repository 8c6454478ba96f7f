// How far an edit to a Python file reaches.
import { expect, test } from 'vitest';
import { compareFunctions } from '../../kit/src/verify/runners/python/edit.ts';
import { importersAmong, writesNewState } from '../../kit/src/verify/runners/python/language.ts';

const LOADING = 'what importing does';
const sides = (text) => [1, 2].map((side) => text.replace(/«(.*?)→(.*?)»/gs, `$${side}`));

test.for([
  ['def f():\n    return «1→2»\ndef g(): pass', ['f']],
  ['class A:\n    @property\n    def f(self):\n        def inner():\n            return «1→2»\n    x = 1', ['f']],
  ['«→# Note\n\n»def f():\n    return 1«→  # one»', []],
  ['def f():\n    return "#«a→b»"', ['f']],
  ['def f():\n    x = """\ndef g():\n«→\n»"""\n    return x', ['f']],
  ['def f():\n    return [\n«1→2»,\n]', ['f']],
  ['def f():\r\n    return 1 + \\\r\n«1→2»\r\n', ['f']],
  ['def f():\n    if a:\n        b()\n    «→    »c()', ['f']],
  ['«→def _g():\n    return 1\n»def f():\n    return «1→_g()»', ['f']],
  ['«→def g():\n    return 1\n»def f():\n    return 1', LOADING],
  ['«→def _g(a=start()):\n    return 1\n»def f():\n    return 1', LOADING],
  ['def f(a=«1→2»):\n    return a', LOADING],
  ['«→@cache\n»def f():\n    return 1', LOADING],
  ['def f():\n    """«Old→New»."""\n    return 1', LOADING],
  ['def f():\n    «return→yield» 1', LOADING],
  ['class A:\n    def f(self):\n        pass\n    x = «1→2»', LOADING],
  ['def f():\n    return «1→(1»', LOADING],
  ['def f():\n    return f"{a["#«b→c»"]}"', LOADING],
])('the edit %j reaches %j', ([text, expected]) => {
  const edit = compareFunctions(...sides(text));
  expect(edit ? [...new Set(edit.changed.map(edit.nameOf))] : LOADING).toEqual(expected);
});

test('an unchanged function keeps its records at its new lines', () => {
  const edit = compareFunctions(...sides('def f():\n    «→a = 1\n\n    »return 1\n@d\ndef g():\n    return 2'));
  expect([edit.kept.get(3), edit.carry([2, 5])]).toEqual([5, [7]]);
});

test.for([
  ['import os, shop.tax as t', true],
  ['from shop import (\n  cart,  # and\n  tax,\n)', true],
  ['from . import tax', true],
  ['def f():\n    from ..shop.tax import rate', true],
  ['patch("shop.tax.rate")', true],
  ['from shop import cart\ntax = 1', false],
])('%j imports shop/tax.py: %s', ([text, expected]) => {
  const importers = importersAmong(new Map(Object.entries({ 'src/shop/tax.py': '', 'src/shop/user.py': text })));
  expect(!!importers.get('src/shop/tax.py')?.includes('src/shop/user.py')).toBe(expected);
});

test.for([
  ['import calc\n«→calc.add = max»', true],
  ['import sys\n«→sys.path.append("x")»', true],
  ['import os\ndef f():\n    «pass→os.environ["A"] = "b"»', true],
  ['def f():\n    «pass→global x»', true],
  ['def f(self, row):\n    «pass→self.a = row["b"] = 1\n    row.c = 2»', false],
  ['import calc\ncalc.add = max\nX = «1→2»', false],
])('the edit %j starts to write to what tests share: %s', ([text, expected]) => {
  const [before, after] = sides(text);
  expect(writesNewState({ path: 'a.py', before: () => before, after: () => after })).toBe(expected);
});
