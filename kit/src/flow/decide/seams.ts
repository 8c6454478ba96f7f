// In a scorecard, rows may overlap and an input may take none, so only the seam between two bands shows a slip.
import Big from 'big.js';
import { type Bound, holds } from './cells.ts';
import type { Value } from './kinds.ts';
import type { ConditionColumn, DecisionTable, TableFault } from './table.ts';

interface End extends Bound<Value> {
  row: number;
}

/** Bands that count the value at their seam twice, or not at all. `samples` are the values of `column` that can occur. */
export function checkSeams(table: DecisionTable, column: ConditionColumn, samples: Value[]): TableFault[] {
  const { key, cells } = column;
  const others = table.conditions.filter((each) => each !== column);
  const restOfRow = cells.map((_, row) => JSON.stringify(others.map((other) => other.cells[row])));
  const starts = endsOf(column, 'from');
  return endsOf(column, 'to').flatMap((end) => {
    const isSibling = (row: number): boolean => cells[row] !== null && restOfRow[row] === restOfRow[end.row];
    const start = starts.find((each) => each.row !== end.row && isSibling(each.row) && adjoin(end, each));
    if (!start) return [];
    const rows = `${end.row + 1} and ${start.row + 1}`;
    const fix = 'Make the bands meet, as [0..10) and [10..20) do.';
    for (const value of samples.filter((each) => each >= end.value && each <= start.value)) {
      const input = `${key} = ${JSON.stringify(value)}`;
      if (holds(cells[end.row] ?? null, value) && holds(cells[start.row] ?? null, value))
        return { row: start.row, message: `Rows ${rows} both take ${input}, so it counts twice. ${fix}` };
      if (!cells.some((cell, row) => isSibling(row) && holds(cell, value)))
        return { row: start.row, message: `${input} falls between rows ${rows}. ${fix} Or give it a row of 0.` };
    }
    return [];
  });
}

function endsOf({ cells }: ConditionColumn, side: 'from' | 'to'): End[] {
  return cells.flatMap((cell, row) =>
    (cell && !cell.isNegated ? cell.tests : []).flatMap((test) =>
      test.kind === 'range' && test[side] ? { ...test[side], row } : [],
    ),
  );
}

/** At one value, or at two that follow each other as they are written: 49 and 50, or 49.99 and 50. */
function adjoin({ value: end, isIncluded }: End, start: End): boolean {
  if (end === start.value) return true;
  if (typeof end !== 'number' || typeof start.value !== 'number' || !isIncluded || !start.isIncluded) return false;
  const places = Math.max(...[end, start.value].map((each) => String(each).split('.')[1]?.length ?? 0));
  return new Big(start.value).minus(end).eq(`1e-${places}`);
}
