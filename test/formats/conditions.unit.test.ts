// Each translated condition against its own system's rule, written out here, for every pair of a few values.
import { expect, test } from 'vitest';
import { evaluateCondition } from '../../kit/src/flow/expression.ts';
import { translateWhen } from '../../kit/src/formats/agentic-sop-kit/rules.ts';
import { access } from '../../kit/src/formats/translation/cel.ts';
import { parseCondition, toCel } from '../../kit/src/interop/asop/conditions.ts';
import { translateCondition } from '../../kit/src/interop/zeroclaw/conditions.ts';

const OPS = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const VALUES = [0, 5, -2.5, '5', '', 'low', "it's {{ x }}", true, false, null];
const isEquality = (op) => op === '==' || op === '!=';

/** Where the two sides are of unlike kinds the run may fail, but it never takes another route. */
function expectAgreement(translate, rule) {
  for (const op of Object.keys(OPS)) {
    for (const value of VALUES) {
      const when = translate(op, value);
      for (const field of [...VALUES, undefined]) {
        const result = evaluateCondition(when, { inputs: { a: field === undefined ? {} : { in: [field] } } });
        const isLike = field == null || typeof field === typeof value;
        const mayFail = !isLike || (typeof value === 'boolean' && !isEquality(op));
        const expected = rule(op, field, value);
        if (expected === undefined || (mayFail && !result.ok)) continue;
        expect(result, `${when} on ${JSON.stringify(field)}`).toEqual({ ok: true, value: expected });
      }
    }
  }
}

test('agentic-sop-kit: a missing field is false, even with !=', () => {
  const when = (op, value) => translateWhen({ path: 'x', op, value }, 'inputs.a').replaceAll('.x', "['in'][0]");
  expectAgreement(
    when,
    (op, field, value) =>
      field !== undefined && (isEquality(op) || (field !== null && value !== null)) && OPS[op](field, value),
  );
});

test('ZeroClaw: numbers and their text are equal, and a missing field is false', () => {
  const when = (op, value) => {
    const written = typeof value === 'string' || value === null ? `"${value ?? ''}"` : value;
    return translateCondition(`$.a.in.0 ${op} ${written}`, (path) => access('inputs', path));
  };
  const isNumeric = (each) => /^-?\d/.test(String(each));
  expectAgreement(when, (op, field, value) => {
    if (field === undefined) return false;
    if (isNumeric(field) && isNumeric(value)) return OPS[op](Number(field), Number(value));
    // Text is in no useful order with a number, and null is in none with anything.
    if (!isEquality(op) && (field === null || isNumeric(value))) return undefined;
    return OPS[op](String(field ?? ''), String(value ?? ''));
  });
});

test('ASOP Studio: a missing value is null', () => {
  const fieldOf = (path) => ({ expression: access('inputs', path), mayBeMissing: true });
  const when = (op, value) => toCel(parseCondition(`$session.params.a.in.0 ${op} ${JSON.stringify(value)}`), fieldOf);
  expectAgreement(
    when,
    (op, field = null, value) => (isEquality(op) || (field !== null && value !== null)) && OPS[op](field, value),
  );
});

test('ASOP Studio: AND binds tighter than OR, and neither splits a quotation', () => {
  const condition = parseCondition('a = "salt and pepper" or b IS NOT NULL AND c == ripe');
  const when = toCel(condition, ([name]) => ({ expression: name, mayBeMissing: false }));
  expect(when).toBe("a == 'salt and pepper' || b != null && c == 'ripe'");
  expect(parseCondition('a == true AND')).toBeUndefined();
});
