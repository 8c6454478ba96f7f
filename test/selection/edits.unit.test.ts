// How far an edit reaches, and the small pure parts of selection.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computesImports } from '../../kit/src/data/imports.ts';
import { compareFunctions } from '../../kit/src/verify/runners/selection/edit.ts';
import { firstIn, fromRanges, toRanges } from '../../kit/src/verify/runners/selection/ranges.ts';
import { mayName } from '../../kit/src/verify/runners/selection/specifiers.ts';
import { structureOf } from '../../kit/src/verify/runners/selection/structure.ts';
import { takingsIn } from '../../kit/src/verify/runners/selection/takings.ts';

const LOADING = 'what loading does';

/** `source` marks its edit as «before→after». Gives the names of the functions that changed. */
function reachOf(source, typed = false, path = 'a.ts') {
  const [before, after] = ['$1', '$2'].map((side) => source.replace(/«(.*?)→(.*?)»/gs, side));
  const edit = compareFunctions([structureOf(before, path), before], [structureOf(after, path), after], typed);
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

const OLD = 'export function f() { return [old, <Tag />]; }';

test.for([
  [`${OLD} «→export function added() { return go(); }»`, []],
  [`${OLD} «→export const added = async () => go(), »«→other = 1;»`, LOADING],
  [`${OLD} «→export function added(a: 1): 1; export function added(a) {}»`, []],
  [`${OLD} «→const RATE = { a: [-1, 60 * 60, /b/] } as const; export const added = () => RATE;»`, []],
  [`${OLD} «→const CODES = new Set(['a']); export const added = () => CODES;»`, []],
  [`${OLD} «→export const added = new Pool();»`, LOADING],
  [`${OLD} «→export class Late extends Error { at = now(); m() {} }»`, []],
  [`${OLD} const a = 1; export { a«→, a as b, f as g» };`, []],
  [`import { old«→, b» } from './x'; ${OLD} «→export const added = () => b;»`, []],
  ['«→export »function old() { return «1→2»; } «→export »const a = () => old(); export {};', ['old']],
  ['const a = 1; «→export »const b = «1→2»; export {};', LOADING],
  [`${OLD} «→export const old = 1;»`, ['f']],
  [`${OLD} «→const Tag = () => null;»`, ['f']],
  [`«→import { old } from './x';» ${OLD}`, ['f']],
  ['function a() {} «→function b() {}» module.exports = { a«→, b» };', []],
  ['exports.a = () => exports.b; exports.c = () => 1; «→exports.b = () => 1;»', ['a']],
  [`${OLD} «→export const added = go();»`, LOADING],
  [`${OLD} «→export const added = old;»`, LOADING],
  [`${OLD} «→export const added = { [go()]: 1 };»`, LOADING],
  [`${OLD} «→export const added = { ...old };»`, LOADING],
  [`${OLD} «→export class Late extends Base {}»`, LOADING],
  [`${OLD} «→export class Late { static { go(); } }»`, LOADING],
  [`${OLD} «→export class Late { m(@inject a) {} }»`, LOADING],
  [`${OLD} «→export default function added() {}»`, LOADING],
  [`${OLD} «→export * from 'node:fs';»`, LOADING],
  [`${OLD} «export const gone = 1;→»`, LOADING],
  [`${OLD} export class A { «→added() {}» }`, LOADING],
  [`«→import './x';» ${OLD}`, LOADING],
  [`import { T«→, b» } from './x'; ${OLD} «→export const added = () => b;»`, LOADING],
  [`import { T«→, b» } from './x'; class A implements T {} ${OLD} «→export const added = () => b;»`, LOADING],
  [`import { T«→, b» } from './x'; export { T }; ${OLD} «→export const added = () => b;»`, LOADING],
  [`${OLD} export const has = typeof added; «→function added() {}»`, LOADING],
  [`${OLD} export const ask = (name) => eval(name); «→const added = 1;»`, LOADING],
  ['exports.run = (name) => exports[name](); «→exports.b = () => 1;»', LOADING],
  ['module.exports = app; «→module.exports.handle = () => 1;»', LOADING],
  ['const a = 1; module.exports = { «→b() {}, »a };', LOADING],
])('with what it adds, %s reaches %j', ([source, reach]) => {
  expect(reachOf(source, false, 'a.tsx')).toEqual(reach);
});

test.for([
  ["import { a, b as c } from './x';", ['a', 'b', 'as', 'c']],
  ["import d from './x';", ['d', 'default']],
  ["export { a } from './x'", ['a']],
  ["export default y\nexport * from './x'", 'handed on'],
  ["import * as x from './x'; x.a(x?.b, y.x, '../x', max);\n// x\n", ['a', 'b']],
  ["const { a } = require('./x');", ['a']],
  ["const x = require('./x')\nx.a()", ['a']],
  ["const { a } = await import('./x');", ['a']],
  ["go(require('./x').a);", ['a']],
  ["import './x';", []],
  ["require('./x');", []],
  ["export * as x from './x';", 'all'],
  ["import * as x from './x'; Object.keys(x);", 'all'],
  ["import * as x from './x'; x[name]();", 'all'],
  ["import * as x from './x'; go({ ...x });", 'all'],
  ["import * as x from './x'; export { x };", 'all'],
  ["import * as x from './x'; x.hasOwnProperty(name);", 'all'],
  ["import { a, /* it's new */ b } from './x';", 'all'],
  ["const { a, ...rest } = require('./x');", 'all'],
  ["const a = require('./x')[name];", 'all'],
  ["const a = require('./x')\n  [name];", 'all'],
  ["export const x = require('./x');", 'all'],
  ["module.exports = require('./x');", 'all'],
  ["import('./x').then(go);", 'all'],
  ["vi.importActual<X>('@/x');", 'all'],
  ["rewire('./x');", 'all'],
  ["load(join(here, 'x.js'));", 'all'],
  ['import * as x from "./x"; <i :is="x[name]" />', 'all'],
])('%j takes %j', ([text, names]) => {
  expect(takingsIn(text)[0].names()).toEqual(names);
});

test('the start of a path is no module', () => {
  expect(takingsIn("url.startsWith('./') || url.startsWith('../../')")).toEqual([]);
});

test.for([
  ['export function f(): number { return «1→2»; }', ['f']],
  ['export function f() { return «1→"1"»; }', LOADING],
  ['export function f(a: «number→string»): void {}', LOADING],
  ['export type T = «1→2»;', LOADING],
  ['export type T = 1; «→export function added(): void {}»', LOADING],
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
