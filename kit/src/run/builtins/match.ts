// Matches two lists of rows one to one, as a reconciliation does, and gives what is left on each side.
import Big from 'big.js';
import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { DAY_MS, readIso } from '../../data/calendar.ts';
import { isGap } from '../../data/gaps.ts';
import { member, show } from '../../data/json.ts';
import { pairUp, type Signature } from '../../data/pairing.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { parseArguments } from './arguments.ts';

const name = z.string().check(z.minLength(1));
const rows = z.array(z.record(z.string(), z.unknown()));
/** For dates, in days. */
const within = z._default(z.number().check(z.gte(0)), 0);
const argumentsSchema = z.strictObject({
  left: rows,
  right: rows,
  by: z
    .array(
      z.union([name, z.strictObject({ field: name, within }), z.strictObject({ left: name, right: name, within })]),
    )
    .check(z.minLength(1)),
});

type Side = 'left' | 'right';
type Rows = z.output<typeof rows>;

/** One field's value in each row of each side. A gap is undefined, and a date with a tolerance is a count of days. */
interface Criterion extends Record<Side, unknown[]> {
  name: string;
  within: number;
}

export default function match(input: unknown): Produced {
  const { by, ...lists } = parseArguments(argumentsSchema, input);
  const criteria = by.map((each) => {
    const rule = typeof each === 'string' ? { field: each, within: 0 } : each;
    return criterionOf('field' in rule ? { left: rule.field, right: rule.field } : rule, rule.within, lists);
  });
  const exact = criteria.filter((each) => each.within === 0);
  const tolerant = criteria.filter((each) => each.within > 0);
  const signaturesOf = (side: Side): (Signature | undefined)[] =>
    lists[side].map((_, row) => {
      if (criteria.some((each) => each[side][row] === undefined)) return undefined;
      const key = JSON.stringify(exact.map((each) => each[side][row]));
      return { key, measures: tolerant.map((each) => Number(each[side][row])) };
    });
  const found = pairUp(
    signaturesOf('left'),
    signaturesOf('right'),
    tolerant.map((each) => each.within),
  );

  const pairs = found.map(({ left, right, alternatives }) => {
    const differenceIn = (each: Criterion): number =>
      new Big(Number(each.right[right])).minus(Number(each.left[left])).toNumber();
    const differences = Object.fromEntries(tolerant.map((each) => [each.name, differenceIn(each)]));
    return { left: lists.left[left], right: lists.right[right], differences, alternatives };
  });
  const leftOver = (side: Side): Rows => {
    const paired = new Set(found.map((pair) => pair[side]));
    return lists[side].filter((_, row) => !paired.has(row));
  };
  return { data: { pairs, left: leftOver('left'), right: leftOver('right'), count: pairs.length }, trace: [] };
}

function criterionOf(fields: Record<Side, string>, within: number, lists: Record<Side, Rows>): Criterion {
  let first: { kind: string; said: string } | undefined;
  const valuesOf = (side: Side): unknown[] => {
    const field = fields[side];
    requireField(lists[side], field, side);
    return lists[side].map((row, at) => {
      const value = member(row, field);
      if (value == null || value === '' || isGap(value)) return undefined;
      const said = (): string => `${side}[${at}].${field} is ${show(value)}`;
      const day = within > 0 && typeof value === 'string' ? readIso(value)?.day : undefined;
      if (within > 0 && day === undefined && typeof value !== 'number')
        throw new UserError(`"within" needs numbers, or dates such as 2027-03-04, and ${said()}.`);
      // The number 17 would never equal the text "17", and every row would be left over.
      first ??= { kind: typeof value, said: said() };
      if (typeof value !== first.kind)
        throw new UserError(`${first.said}, and ${said()}. Convert one to the other's type.`);
      return day === undefined ? value : day.getTime() / DAY_MS;
    });
  };
  return { name: fields.left, within, left: valuesOf('left'), right: valuesOf('right') };
}

function requireField(list: Rows, field: string, side: Side): void {
  if (list.length === 0 || list.some((row) => Object.hasOwn(row, field))) return;
  throw new UserError(
    `No row of "${side}" has the field "${field}". ${suggest(field, Object.keys(list[0] ?? {}))}`.trim(),
  );
}
