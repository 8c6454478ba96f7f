// How far an edit reaches, and the small pure parts of selection.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computesImports } from '../../kit/src/data/imports.ts';
import { compareFunctions } from '../../kit/src/verify/runners/selection/edit.ts';
import { firstIn, fromRanges, toRanges } from '../../kit/src/verify/runners/selection/ranges.ts';
import { mayName } from '../../kit/src/verify/runners/selection/specifiers.ts';
import { structureOf } from '../../kit/src/verify/runners/selection/structure.ts';

const LOADING = 'what loading does';

/** `source` marks its edit as «before→after». Gives the names of the functions that changed. */
function reachOf(source, typed = false) {
  const [before, after] = ['$1', '$2'].map((side) => source.replace(/«(.*?)→(.*?)»/gs, side));
  const edit = compareFunctions([structureOf(before, 'a.ts'), before], [structureOf(after, 'a.ts'), after], typed);
  return edit ? edit.changed.map((number) => edit.before.functions[number].name) : LOADING;
}

test.for([
  ['export function f() { return «1→2»; } export function g() {}', ['f']],
  ['export function f() { const inner = () => «1→2»; return inner; }', ['inner']],
  ['export class A { m() { «→go();» } n() {} }', ['m']],
  ['export function f(a«→, b = 1») { return a; }', ['f']],
  ['export function f() { return «1→h()»; } «→function h() { return 1; }»', ['f']],
  ['export function f() { return isNaN(1); } export function g() {} «→function isNaN() {}»', ['f']],
  ['function h(a«→, b») {} export function f() { return h.length; }', ['f', 'h']],
  ['«/** Old. */→// New.\n» export const a«→: number» = 1; «→interface B {} export type C = 1;»', []],
  ['export function f() { return «"a"→(\'a\')»; }', []],
  ['export const a = «1→2»;', LOADING],
  ['export class A { field = «1→2»; }', LOADING],
  ['export class A { [«one→two»]() {} }', LOADING],
  ['export function f(a«→, b») {}', LOADING],
  ['export «→async »function f() {}', LOADING],
  ['«→export function added() {}»', LOADING],
  ['function h(«→a») {} export const n = h.length;', LOADING],
  ['import { x } from "./x"; export function f() { return «1→x»; }', LOADING],
  ['export function f() { «→import("./missing");» }', LOADING],
  ['export function f() { «→vi.mock("./x");» }', LOADING],
  ['export function f() { let a; «→let a;» }', LOADING],
  ['export class A { @inject m(a: «X→Y») {} }', LOADING],
  ['export enum E { A = «1→2» }', LOADING],
])('%s reaches %j', ([source, reach]) => {
  expect(reachOf(source)).toEqual(reach);
});

test.for([
  ['export function f(): number { return «1→2»; }', ['f']],
  ['export function f() { return «1→"1"»; }', LOADING],
  ['export function f(a: «number→string»): void {}', LOADING],
  ['export type T = «1→2»;', LOADING],
])('where types are checked, %s reaches %j', ([source, reach]) => {
  expect(reachOf(source, true)).toEqual(reach);
});

test.for([
  ["import a from './util'", 'src/util.ts', true],
  ["import a from './util.js'", 'src/util/index.ts', true],
  ["const a = require('..')", 'index.js', true],
  ["import a from '@/lib/util'", 'src/lib/util.tsx', true],
  ["import a from 'debug'", 'src/debug.ts', true],
  ["import a from './util'", 'lib/util.ts', false],
  ["const util = 'util'", 'src/util.ts', false],
])('%s, in src/a.ts, may mean %s: %s', ([text, path, expected]) => {
  expect(mayName('src/a.ts', text, path)).toBe(expected);
});

test.for([
  ['await import(name)', true],
  ['require("./a/" + name)', true],
  ['import(`./a/${name}.js`)', true],
  ["import('./a.js'); require(\n  './b'\n)", false],
  ['/**\n * Try import(name).\n */', false],
])('%j computes an import: %s', ([text, expected]) => {
  expect(computesImports(text)).toBe(expected);
});

test('a set of numbers survives being written as ranges', () => {
  const property = fc.property(fc.array(fc.nat(40)), fc.nat(40), (numbers, one) => {
    const ranges = toRanges(numbers);
    expect(new Set(fromRanges(ranges))).toEqual(new Set(numbers));
    expect(firstIn(ranges, [one]) === one).toBe(numbers.includes(one));
  });
  fc.assert(property, { seed: 1 });
});
