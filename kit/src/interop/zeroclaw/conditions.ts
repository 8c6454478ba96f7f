// ZeroClaw's conditions and bindings, as CEL.
import { member, type Path } from '../../data/json.ts';
import { binding, dottedPath, literal, mapStrings, verbatim } from '../../formats/translation/cel.ts';

const COMPARISON = /^(\$(?:\.[^\s.<>=![\]()*]+)*)? *(>=|<=|!=|==|>|<) *(.*)$/s;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const BEYOND_ONE_COMPARISON = /&&|\|\||\s(?:and|or)\s|^[=']/i;

/**
 * `fieldOf` gives the expression for a path, where there is one. Undefined is a condition that ZeroClaw cannot read
 * either, and takes as false. So is a missing field there, and that is spelt out here.
 */
export function translateCondition(condition: string, fieldOf: (path: Path) => string | undefined): string | undefined {
  const [, written = '$', op, right = ''] = COMPARISON.exec(condition.trim()) ?? [];
  const path = dottedPath(written.slice(1));
  const field = op && fieldOf(path);
  const [, quoted] = /^"([^"]*)"$/.exec(right) ?? [];
  if (!field || !right || (quoted === undefined && BEYOND_ONE_COMPARISON.test(right))) return undefined;
  const value = quoted ?? right;
  const guard = /(?:\.\w+|\])$/.test(field) && path.length > 0 ? [`has(${field})`] : [];
  const isNumber = NUMBER.test(value) && (quoted === undefined || String(Number(value)) === value);
  if (op !== '==' && op !== '!=') {
    const test = isNumber ? `double(${field}) ${op} ${literal(Number(value))}` : `${field} ${op} ${literal(value)}`;
    return [...guard, `${field} != null`, test].join(' && ');
  }
  // There 5 equals "5", true equals "true", and null equals "".
  const twin = isNumber ? Number(value) : member({ true: true, false: false, '': null }, value);
  const among = `${field} in ${literal([twin, value])}`;
  const test = twin === undefined ? `${field} ${op} ${literal(value)}` : op === '==' ? among : `!(${among})`;
  return [...guard, test].join(' && ');
}

/** Rewrites each `{{ … }}` in a value by `expressionOf`, which gives undefined for one that must stay text. */
export function translateBindings<T>(value: T, expressionOf: (path: Path, whole: string) => string | undefined): T {
  return mapStrings(value, (text) =>
    text.replace(/\{\{([^{}]*)\}\}|\{\{/g, (whole, inner = '') => {
      const expression = expressionOf(dottedPath(inner.trim()), whole);
      return expression ? binding(expression) : verbatim(whole);
    }),
  );
}
