import { describe, expect, test } from 'vitest';
import { parseAnswer } from '../../kit/src/data/answer.ts';
import { findGaps } from '../../kit/src/data/gaps.ts';
import { checkJsonSchema } from '../../kit/src/data/schema-check.ts';
import { expectPassed, expectRefused, judge } from './rig.ts';

const schema = {
  type: 'object',
  required: ['total', 'paid', 'lines'],
  additionalProperties: false,
  properties: {
    total: { type: 'number', minimum: 0 },
    paid: { type: 'boolean' },
    note: { anyOf: [{ type: 'string', format: 'date' }, { type: 'null' }] },
    lines: { type: 'array', items: { $ref: '#/$defs/line' } },
  },
  $defs: { line: { required: ['name'], properties: { name: {}, kind: { enum: ['a', 'b'] } } } },
};
const GOOD = { total: 0, paid: false, lines: [{ name: 'x' }] };

describe('schema', () => {
  test.each([{}, { total: '【待補】' }, { lines: [{ name: '[TBD]', kind: '[TBD]' }] }, { note: null }, { lines: [] }])(
    'accepts zero, false and %j',
    async (change) => expectPassed(await judge(undefined, { ...GOOD, ...change }, { schema })),
  );

  test.each([
    [{ total: '12' }, 'total is "12", and must be of type number.'],
    [{ total: -1, note: '[TBD]' }, 'total is -1, and must be at least 0.'],
    [{ total: 'about [TBD]' }, 'total is "about [TBD]", and must be of type number.'],
    [{ total: null }, 'total is required, and is null. Give its value, or 【待補】 if there is none.'],
    [
      { lines: [{ name: ' ' }] },
      'lines[0].name is required, and is " ". Give its value, or 【待補】 if there is none.',
    ],
    [{ lines: [{ Name: 'x' }] }, 'lines[0].name is required, and is missing. Is "Name" meant for it?'],
    [{ lines: [{ name: 'x', kind: 'c' }] }, 'lines[0].kind is "c", and must be one of ["a","b"].'],
    [{ notes: 'x' }, 'notes is not allowed here. Did you mean "note"?'],
    [{ note: 5 }, 'note is 5, and must fit one of [{"type":"string","format":"date"},{"type":"null"}].'],
  ])('refuses %j in one sentence', async (change, sentence) => {
    expect((await judge(undefined, { ...GOOD, ...change }, { schema })).message).toBe(`schema: ${sentence}`);
  });

  test('lists every fault at once', async () => {
    expectRefused(await judge(undefined, { total: 'x', paid: 1 }, { schema }), 'total', 'paid', 'lines');
  });

  test('refuses prose where fields are required, even with no type', async () => {
    expectRefused(await judge(undefined, 'The total is 5', { schema: { required: ['total'] } }), 'must be an object');
  });

  test('a required field may be null where its type says so', async () => {
    const nullable = { required: ['a'], properties: { a: { type: ['string', 'null'] } } };
    expectPassed(await judge(undefined, { a: null }, { schema: nullable }));
  });

  test('a long list that is wrong throughout is refused briefly', async () => {
    const verdict = await judge(undefined, { ...GOOD, lines: Array(150_000).fill({ kind: 'c' }) }, { schema });
    expectRefused(verdict, 'lines[0].name');
  });

  test.each([
    [{ requried: ['a'] }, 'Did you mean "required"?'],
    [{ properties: { a: { type: 'strng' } } }, 'Did you mean "string"?'],
    [{ properties: { a: 'string' } }, '{ type: string }'],
    [{ properties: { a: { required: true } } }, 'a list of field names'],
    [{ supplier_name: { type: 'string' } }, 'under "properties"'],
    [{ type: ['string', null] }, '"null" in quotes'],
    [{ items: { format: 'datetime' } }, '"date-time"'],
    [{ pattern: '(' }, 'not a regular expression'],
    [{ $ref: '#/$defs/gone' }, 'must point into this schema'],
    [{ required: ['totl'], properties: { total: {} }, additionalProperties: false }, 'Did you mean "total"?'],
  ])('the schema %j is itself refused', (bad, words) => {
    expect(checkJsonSchema(bad).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });

  test('a sound schema has no problems', () => expect(checkJsonSchema(schema)).toEqual([]));
});

describe('an answer', () => {
  test.each([
    '\uFEFF{"a": "```"}',
    '```json\r\n{"a": "```"}\r\n```\r\n',
    'Here it is:\n\n```\n{"a": "```"}\n```\nAnything else?',
    '{"schema": "x@1", "produced_by": "me", "data": {"a": "```"}, "trace": []}',
  ])('%j is read', (text) => expect(parseAnswer(text).value.data).toEqual({ a: '```' }));

  test.each([
    [' ', 'empty'],
    ['The total is 5.', 'not JSON'],
    ['{"a": NaN}', '"NaN" is out of place'],
    ['{\n  "a": 1,\n}', 'on line 2, there is a comma too many'],
    ['{\n  // note\n  "a": 1\n}', 'on line 2, JSON has no comments'],
    ['{\n  "a": 1\n  "b": 2\n}', "on line 3, expected ',' or '}'"],
    ['{“a”: 1}', 'straight double quotes'],
    ['{"a": "two\nlines"}', 'line break inside text'],
    ['{"a": [1, 2', 'a bracket is not closed'],
    ['{"a": 1e999}', 'a is Infinity'],
    ['{"id": 12345678901234567891}', 'Put it in quotes'],
    ['```\n{}\n```\n```\n{}\n```', '2 code blocks'],
    [`${'['.repeat(5000)}${']'.repeat(5000)}`, '100 levels'],
  ])('%#: is refused', (text, words) => expect(parseAnswer(text).error).toContain(words));

  test('with a key named data is not mistaken for an envelope', () => {
    expect(parseAnswer('{"data": [1], "count": 1}').value.data).toEqual({ data: [1], count: 1 });
  });
});

describe('residual', () => {
  const residual = (change, gate = 'residual') => judge(gate, { ...GOOD, ...change }, { schema });

  test('refuses a gap in a required field at any depth', async () => {
    expectRefused(await residual({ total: '【待補】' }), 'total still has a gap');
    expectRefused(await residual({ lines: [{ name: { first: ['Dear [TBD: name]'] } }] }), 'lines[0].name.first[0]');
    expectRefused(await judge('residual', { text: '# Memo\n\nDue 【待補】\n' }), 'text, line 3');
  });

  test('accepts a gap in an optional field, and lists it', async () => {
    const change = { note: '[TBD]', lines: [{ name: 'x', kind: '【待補】' }] };
    expectPassed(await residual(change));
    expect(findGaps(change).map(({ path }) => path)).toEqual(['note', 'lines[0].kind']);
  });

  test('"required" replaces the required fields of the schema', async () => {
    const gate = { residual: { required: ['lines.kind'] } };
    expectPassed(await residual({ total: '[TBD]', lines: [{ name: 'x', kind: 'a' }] }, gate));
    expectRefused(await residual({ lines: [{ name: 'x', kind: '[TBD]' }] }, gate), 'lines[0].kind');
    expectRefused(await residual({}, gate), 'lines[0].kind is required, and is missing');
  });
});
