// A document may call several amounts a total. How they add up shows which of them is.
import Big from 'big.js';
import type { Field } from './field.ts';
import type { Slot, Statement } from './statements.ts';

type Reader = (line: number) => Statement[];

/** How many lines apart a total and the one that it leads to may be. */
const REACH = 6;
/** A total that grows by more than this has had something added, and was not merely rounded. */
const GROWTH = 1.01;

/** The slots that hold a sum's final value. */
export function finalSums(slots: Slot[], field: Field, read: Reader): Slot[] {
  const sums = sumAmong(slots);
  if (field.sense !== 'total' && field.sense !== '') return sums;
  const isOutdated = (slot: Slot, at: number): boolean => {
    if (isAddedTo(slot, sums[at + 1], read)) return true;
    // After a payment, the total and what is left to pay are two things. A plain `amount` may be either.
    if (field.isPayable) return isPaidOff(slot, sums[at + 1], read);
    return (
      field.sense === 'total' && sums.slice(Math.max(0, at - REACH), at).some((each) => isPaidOff(each, slot, read))
    );
  };
  const totals = sums.filter((slot, at) => !isOutdated(slot, at));
  return totals.flatMap((total) => [total, ...roundedFrom(total, read)]);
}

/** Where one value is the sum of all the others, the slots that hold it. Otherwise all of them. */
export function sumAmong<Each extends Slot>(slots: Each[]): Each[] {
  const values = slots.map(({ value }) => value);
  const largest = values.reduce((a, b) => (Math.abs(Number(b)) > Math.abs(Number(a)) ? b : a), '0');
  const parts = values.filter((value) => value !== largest && value !== '0');
  const addsUp = (some: string[]): boolean =>
    some.length > 1 && some.reduce((sum, value) => sum.plus(value), new Big(0)).eq(largest);
  return addsUp(parts) || addsUp([...new Set(parts)]) ? slots.filter(({ value }) => value === largest) : slots;
}

/** Tax or shipping follows it, and then a larger total. */
function isAddedTo(slot: Slot, next: Slot | undefined, read: Reader): boolean {
  if (!next || sizeOf(next) <= sizeOf(slot) * GROWTH) return false;
  return sensesBetween(slot, next, read).some((sense) => sense === 'tax' || sense === 'shipping');
}

/** A payment follows it, and then a smaller sum to pay. */
function isPaidOff(slot: Slot, next: Slot | undefined, read: Reader): boolean {
  if (!next?.statement.senses.includes('payable') || sizeOf(next) * GROWTH >= sizeOf(slot)) return false;
  return sensesBetween(slot, next, read).includes('paid');
}

function sensesBetween(first: Slot, second: Slot, read: Reader): string[] {
  const apart = second.statement.line - first.statement.line;
  return apart > REACH ? [] : below(first, apart - 1, read).flatMap(({ senses }) => senses);
}

function sizeOf({ value }: Slot): number {
  return Math.abs(Number(value));
}

/** Where a till rounds the total for cash, the result is a total too, whatever it is called. */
function roundedFrom(total: Slot, read: Reader): Slot[] {
  const amounts = below(total, REACH, read).flatMap((statement) =>
    statement.values
      .filter(({ kind }) => kind === 'number')
      .map(({ start, end, value }) => ({ start, end, value, statement })),
  );
  const rounding = amounts.find(({ statement }) => statement.senses.includes('rounding'));
  if (!rounding || rounding.value === '0') return [];
  // The sign of a rounding is often printed apart from it, or not at all.
  const step = new Big(rounding.value).abs();
  return amounts.filter(
    ({ start, value }) => start > rounding.start && step.eq(new Big(value).minus(total.value).abs()),
  );
}

function below({ statement }: Slot, lines: number, read: Reader): Statement[] {
  return Array.from({ length: Math.max(0, lines) }, (_, step) => read(statement.line + 1 + step)).flat();
}
