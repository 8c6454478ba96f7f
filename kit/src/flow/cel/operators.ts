// What operators mean on JSON. There is one kind of number, its arithmetic is decimal, and kinds never mix in silence.
import { Duration } from '@marcbachmann/cel-js/evaluator';
import Big from 'big.js';
import { isGap } from '../../data/gaps.ts';
import { isRecord, member, show } from '../../data/json.ts';

/** Its message is completed with the expression that raised it. */
export class ValueError extends Error {}

/** An operand is a gap, so the result is not known. */
export class GapError extends ValueError {}

export type Operation = (...operands: unknown[]) => unknown;

/** CEL's own integers, from literals and `size()`, are bigints. */
export function plain(value: unknown): unknown {
  return typeof value === 'bigint' ? Number(value) : value;
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'number' || typeof value === 'bigint') return 'a number';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'true or false';
  return value instanceof Date ? 'a timestamp' : 'an object';
}

export function describe(value: unknown): string {
  if (isGap(value)) return 'a gap';
  if (typeof value === 'string') return `the text ${show(value)}`;
  if (value instanceof Date) return 'a timestamp';
  return kindOf(value) === 'a number' ? `the number ${value}` : show(value);
}

export function gapHint(...values: unknown[]): string {
  return values.some(isGap) ? ' Test for one first, with is_gap().' : '';
}

function mismatch(verb: string, a: unknown, b: unknown): ValueError {
  const kinds = [kindOf(a), kindOf(b)];
  const isMixed = kinds.includes('text') && kinds.includes('a number');
  const fix = gapHint(a, b) || (isMixed ? ' Convert one with double() or string().' : '');
  const Kind = isGap(a) || isGap(b) ? GapError : ValueError;
  return new Kind(`cannot ${verb} ${describe(a)} and ${describe(b)}.${fix}`);
}

function equal(left: unknown, right: unknown): boolean {
  const [a, b] = [plain(left), plain(right)];
  if (isGap(a) || isGap(b)) throw mismatch('compare', a, b);
  if (a === b) return true;
  if (a === null || b === null) return false;
  if (kindOf(a) !== kindOf(b)) throw mismatch('compare', a, b);
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => equal(each, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  if (isTime(a)) return a.valueOf() === b.valueOf();
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]));
}

/** A timestamp or a duration. */
function isTime(value: unknown): boolean {
  return value instanceof Date || value instanceof Duration;
}

function contains(value: unknown, container: unknown): boolean {
  if (Array.isArray(container)) {
    const kind = kindOf(value);
    const other = container.find((each) => each !== null);
    const comparable = value === null || other === undefined || container.some((each) => kindOf(each) === kind);
    if (!comparable) throw mismatch('compare', value, other);
    if (container.some((each) => kindOf(each) === kind && !isGap(each) && equal(value, each))) return true;
    // What a gap stands for might be the value.
    const gap = [value, ...container].find(isGap);
    if (gap) throw mismatch('compare', value, isGap(value) ? other : gap);
    return false;
  }
  if (typeof value === 'string' && typeof container === 'string') return container.includes(value);
  if (typeof value === 'string' && isRecord(container)) return member(container, value) !== undefined;
  throw new ValueError(`cannot look for ${describe(value)} in ${describe(container)}.`);
}

function ordering(holds: (a: number, b: number) => boolean): Operation {
  return (a, b) => {
    const ordered = typeof a === 'number' || typeof a === 'string' || isTime(a);
    // A gap is text, so without this it would be ordered as text.
    if (!ordered || kindOf(a) !== kindOf(b) || isGap(a) || isGap(b)) throw mismatch('compare', a, b);
    return holds(a as number, b as number);
  };
}

function arithmetic(verb: string, method: 'plus' | 'minus' | 'times' | 'div' | 'mod'): Operation {
  return (a, b) => {
    if (typeof a !== 'number' || typeof b !== 'number') throw mismatch(verb, a, b);
    if (b === 0 && (method === 'div' || method === 'mod')) throw new ValueError(`cannot divide ${a} by zero.`);
    return new Big(a)[method](b).toNumber();
  };
}

const plus = arithmetic('add', 'plus');
const minus = arithmetic('subtract', 'minus');

function add(a: unknown, b: unknown): unknown {
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return (a as number) + (b as number);
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return a.concat(b);
  return a instanceof Date && b instanceof Duration ? new Date(Number(a) + Number(b)) : plus(a, b);
}

function subtract(a: unknown, b: unknown): unknown {
  if (!(a instanceof Date) || !isTime(b)) return minus(a, b);
  const ms = Number(a) - Number(b);
  return b instanceof Date ? Duration.fromMilliseconds(ms) : new Date(ms);
}

export const OPERATORS: Record<string, Operation> = {
  '==': equal,
  '!=': (a, b) => !equal(a, b),
  in: contains,
  '<': ordering((a, b) => a < b),
  '<=': ordering((a, b) => a <= b),
  '>': ordering((a, b) => a > b),
  '>=': ordering((a, b) => a >= b),
  '+': add,
  '-': subtract,
  '*': arithmetic('multiply', 'times'),
  '/': arithmetic('divide', 'div'),
  '%': arithmetic('divide', 'mod'),
};

function decimal(value: unknown): Big {
  if (kindOf(value) === 'a number') return new Big(Number(value));
  throw new ValueError(`needs a number, and got ${describe(value)}.${gapHint(value)}`);
}

function decimals(list: unknown): Big[] {
  if (Array.isArray(list)) return list.map(decimal);
  throw new ValueError(`needs a list of numbers, and got ${describe(list)}.`);
}

function extreme(beats: 'lt' | 'gt'): Operation {
  return (list) => {
    const numbers = decimals(list);
    if (numbers.length === 0) throw new ValueError('needs at least one number, and got an empty list.');
    return numbers.reduce((best, each) => (each[beats](best) ? each : best)).toNumber();
  };
}

/** Functions that CEL lacks and rules about amounts need, by name and number of arguments. */
export const FUNCTIONS: Record<string, Operation> = {
  'sum/1': (list) =>
    decimals(list)
      .reduce((total, each) => total.plus(each), new Big(0))
      .toNumber(),
  'min/1': extreme('lt'),
  'max/1': extreme('gt'),
  'abs/1': (value) => decimal(value).abs().toNumber(),
  'round/2': (value, places) => decimal(value).round(decimal(places).toNumber()).toNumber(),
  'fixed/2': (value, places) => decimal(value).toFixed(decimal(places).toNumber()),
  'is_gap/1': (value) => value === null || isGap(value),
};
