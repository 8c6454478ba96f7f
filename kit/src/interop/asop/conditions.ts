// ASOP Studio's conditions, as CEL. There a missing value is null, so that is spelt out.
import type { Path } from '../../data/json.ts';
import { dottedPath, literal } from '../../formats/translation/cel.ts';

type Clause = boolean | { path: Path; op: string; value: unknown };
/** True if every clause of any one of its lists is. */
export type Condition = Clause[][];

const CLAUSE = /^([^\s<>=!()'"]+)(?:\s+IS\s+(NOT\s+)?NULL|\s*(!=|==|>=|<=|>|<|=)\s*("[^"]*"|'[^']*'|[^'"()<>=!&|]+))$/i;

/** Undefined where ASOP Studio cannot read it either, and takes it as false. */
export function parseCondition(text: string): Condition | undefined {
  if (!text.trim()) return [[true]];
  const condition = splitAt('or', text).map((part) => splitAt('and', part).map(parseClause));
  return condition.flat().includes(undefined) ? undefined : (condition as Condition);
}

function splitAt(word: string, text: string): string[] {
  const masked = text.replace(/"[^"]*"|'[^']*'/g, (quoted) => '_'.repeat(quoted.length));
  const cuts = [...masked.matchAll(new RegExp(`\\s${word}\\s`, 'gi'))].map(({ index }) => index);
  return [-word.length - 2, ...cuts].map((cut, at) => text.slice(cut + word.length + 2, cuts[at]).trim());
}

function parseClause(text: string): Clause | undefined {
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  const [, written, not, op, value = 'null'] = CLAUSE.exec(text) ?? [];
  if (!written || /\s(?:and|or)$/i.test(value)) return undefined;
  return {
    path: variablePath(written),
    op: op === '=' ? '==' : (op ?? (not ? '!=' : '==')),
    value: parseLiteral(value.trim()),
  };
}

export function variablePath(text: string): Path {
  return dottedPath(text.replace(/^\$session\.params\./, ''));
}

/** A bare word is text, and never a variable. */
function parseLiteral(text: string): unknown {
  if (/^["']/.test(text)) return text.slice(1, -1);
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
  return /^[-+]?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(text) ? Number(text) : text;
}

/** A value's expression, and whether its path goes below a variable, where it may be missing. */
export interface Field {
  expression: string;
  mayBeMissing: boolean;
}

export function isAlways(condition: Condition): boolean {
  return condition.some((clauses) => clauses.every((clause) => clause === true));
}

/** Undefined where it is always true. */
export function toCel(condition: Condition, fieldOf: (path: Path) => Field): string | undefined {
  if (isAlways(condition)) return undefined;
  const write = (clause: Clause, isAlone: boolean): string => {
    if (typeof clause === 'boolean') return String(clause);
    const { op, value } = clause;
    const { expression: field, mayBeMissing } = fieldOf(clause.path);
    const isEquality = op === '==' || op === '!=';
    if (!isEquality && value === null) return 'false';
    const test = `${isEquality ? '' : `${field} != null && `}${field} ${op} ${literal(value)}`;
    if (!mayBeMissing) return test;
    const holdsForNull = isEquality && (op === '==') === (value === null);
    if (!holdsForNull) return `has(${field}) && ${test}`;
    return isAlone ? `!has(${field}) || ${test}` : `(!has(${field}) || ${test})`;
  };
  return condition
    .map((clauses) => clauses.map((clause) => write(clause, clauses.length === 1)).join(' && '))
    .join(' || ');
}
