import Big from 'big.js';
import { meaningOf, settle } from '../data/column.ts';
import { describeAmbiguity } from '../data/conventions.ts';
import { GAP, isGap } from '../data/gaps.ts';
import { show } from '../data/json.ts';
import { canonical, mayBeSameUnit } from '../data/numbers.ts';
import { evaluate } from '../flow/expression.ts';
import type { RecomputeSpec } from '../flow/gate-specs.ts';
import { UserError } from '../system/errors.ts';
import { type GateInput, type GateReport, readsOutput } from './gate.ts';

const ROUNDING = { down: Big.roundDown, 'half-up': Big.roundHalfUp, 'half-even': Big.roundHalfEven, up: Big.roundUp };
/** A decimal with this many digits has been through binary floating point, or is a fraction cut short. */
const FLOAT_DIGITS = 15;

export default function recomputeGate(spec: RecomputeSpec, { scope }: GateInput): GateReport {
  const { op, over } = spec;
  const equals = String(spec.equals);
  /** A fault in what the step wrote is a refusal. One in anything else leaves the gate unable to check. */
  const fault = (expression: string, found: string | string[]): GateReport => {
    const problems = [found].flat();
    if (!readsOutput(expression)) throw new UserError(problems[0] ?? '');
    return { problems };
  };
  const [listed, claimed] = [evaluate(over, scope), evaluate(equals, scope)];
  if (!listed.ok) return fault(over, listed.error);
  if (!claimed.ok) return fault(equals, claimed.error);
  const [items, claim] = [listed.value, claimed.value];
  if (isGap(claim) && (isGap(items) || (op !== 'count' && Array.isArray(items) && items.some(isGap)))) {
    return { problems: [] };
  }
  if (!Array.isArray(items)) return fault(over, `\`${over}\` is ${show(items)}, and must be a list.`);

  const conventions = settle(op === 'count' ? [claim] : [...items, claim], spec);
  if (!items.some((item) => String(item).includes(','))) conventions.decimal ??= '.';
  const units = new Set<string>();
  const read = (value: unknown, name: string): Big | string => {
    const { kind, text, values, unit } = meaningOf(value, conventions);
    if (isGap(value)) return `${name} is a gap, so ${equals} must be ${GAP} too.`;
    if (kind !== 'number') return `${name} is ${show(value)}, which is not an amount.`;
    if (values.length > 1) return `${name}: ${describeAmbiguity(text, values, 'the gate')} Or give it as a number.`;
    if (unit) units.add(unit);
    return new Big(values[0] ?? 0);
  };
  const amounts = op === 'count' ? [] : items.map((item, at) => read(item, `Element ${at} of \`${over}\``));
  const bad = amounts.filter((amount) => typeof amount === 'string');
  if (bad.length > 0) return fault(over, bad);
  const findClash = (): string[] | undefined =>
    [...units].map((a) => [a, ...[...units].filter((b) => !mayBeSameUnit(a, b))]).find(({ length }) => length > 1);
  const mixed = findClash();
  if (mixed) return fault(over, `\`${over}\` mixes ${mixed.join(' and ')}.`);
  if (items.length === 0 && op !== 'sum' && op !== 'count')
    return fault(over, `\`${over}\` is empty, so it has no ${op}.`);

  const exact = op === 'count' ? new Big(items.length) : compute(op, amounts as Big[]);
  const expected = spec.round === undefined ? exact : exact.round(spec.round, ROUNDING[spec.rounding ?? 'half-up']);
  const given = read(claim, equals);
  const [unit] = findClash() ?? [];
  if (unit) return { problems: [`${equals} is ${show(claim)}, but \`${over}\` is in ${unit}.`] };
  if (typeof given !== 'string' && agrees(given, expected, amounts as Big[])) return { problems: [] };
  const rounded = spec.round === undefined ? '' : `, rounded to ${spec.round} places,`;
  const truth = `the ${op} of \`${over}\`${rounded} is ${canonical(op === 'mean' ? expected.prec(16) : expected)}`;
  const apart = typeof given === 'string' ? '' : ` They differ by ${canonical(given.minus(expected).abs().prec(15))}.`;
  const doubt = typeof given === 'string' && given.includes('ambiguous') ? ` ${given}` : '';
  return { problems: [`${equals} is ${show(claim)}, but ${truth}.${apart}${doubt}`] };
}

function compute(op: 'sum' | 'mean' | 'min' | 'max', amounts: Big[]): Big {
  if (op === 'min') return amounts.reduce((least, each) => (each.lt(least) ? each : least));
  if (op === 'max') return amounts.reduce((most, each) => (each.gt(most) ? each : most));
  const sum = amounts.reduce((total, each) => total.plus(each), new Big(0));
  return op === 'sum' ? sum : sum.div(amounts.length);
}

/** Exactly, but for the last digits of a float: a tool's 0.30000000000000004 is 0.3, and no cent hides there. */
function agrees(given: Big, expected: Big, amounts: Big[]): boolean {
  if (given.eq(expected)) return true;
  if (given.c.length < FLOAT_DIGITS && expected.c.length < FLOAT_DIGITS) return false;
  const apart = given.minus(expected).abs();
  const size = amounts.reduce((total, each) => total.plus(each.abs()), new Big(0));
  return apart.lt('0.0001') && apart.lte(size.times('1e-13'));
}
