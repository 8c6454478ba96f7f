// Which functions of a module can carry something from one test file to the next.
import { expect, test } from 'vitest';
import { keptStateOf } from '../../kit/src/verify/runners/selection/kept-state.ts';
import { structureOf } from '../../kit/src/verify/runners/selection/structure.ts';

const NONE = { keepers: [], fillers: [], spreaders: [] };

test.for([
  ['function f(a) { const seen = []; a.forEach((x) => seen.push(x)); a.n = 1; return seen; }', {}],
  ['const LIMITS = new Set([1]); function f(n) { return LIMITS.has(n); }', {}],
  ['class A { constructor() { this.n = 1; } f() { return this.n; } }', {}],
  ['let n; function set() { n = 1; } function get() { return n; }', { keepers: ['set', 'get'], fillers: ['set'] }],
  ['class A { set() { this.n = 1; } get() { return this.n; } }', { keepers: ['set', 'get'], fillers: ['set'] }],
  ['const cache = new Map(); function f(k) { return fill(cache, k); }', { keepers: ['f'], fillers: ['f'] }],
  ['export const seen = []; function f() { seen.push(1); }', { keepers: ['f'], fillers: ['f'], spreaders: ['f'] }],
  ['function f() { process.env.A = 1; }', { keepers: ['f'], fillers: ['f'], spreaders: ['f'] }],
  ['function load() {} export const get = once(load);', { spreaders: ['load'] }],
  ["import { load } from './a'; export const get = memoize(load);", { spreaders: ['the top level'] }],
])('%s', ([text, expected]) => {
  const structure = structureOf(text, 'a.js');
  const state = keptStateOf(structure);
  const namesOf = (group) => [...state[group]].map((number) => structure.functions[number].name ?? 'the top level');
  expect(Object.fromEntries(Object.keys(NONE).map((group) => [group, namesOf(group)]))).toEqual({
    ...NONE,
    ...expected,
  });
});
