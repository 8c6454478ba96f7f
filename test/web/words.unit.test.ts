import { expect, test } from 'vitest';
import { checkFlow } from '../../kit/src/flow/checks/index.ts';
import { conditionInWords } from '../../kit/src/flow/words.ts';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { readForm } from '../../kit/src/web/parts/schema-fields.ts';
import { sop } from './rig.ts';

const flowOf = (steps) => read(sop(steps), 'f.sop.md').flow;

// biome-ignore format: one case a line
test.each([
  ['steps.a.due_date <= inputs.cutOff', 'due date from “Read” is at most the cut off'],
  ['!steps.a.ok || inputs.n - 1 > -2.5', 'ok from “Read” is false or the n − 1 is above −2.5'],
  ['inputs.a && (inputs.b || inputs.c)', 'the a is true and (the b is true or the c is true)'],
  ['!(inputs.tier in ["new", "trial"])', 'not (the tier is among “new”, “trial”)'],
  ['size(steps.a.rows) == 0', 'rows from “Read” is empty'],
  ['steps.a.rows.size() >= 2', 'the size of rows from “Read” is at least 2'],
  ['steps.a.rows.all(r, r.low <= r.result) && has(steps.a)', '(for each of rows from “Read”, its low is at most its result) and the result from “Read” exists'],
  ['inputs.n > 1 && steps.a.id.matches("^x")', 'inputs.n > 1 && steps.a.id.matches("^x")'],
  ['steps.gone.n >', 'steps.gone.n >'],
])('%s reads as: %s', (source, words) => {
  expect(conditionInWords(flowOf({ '1. Read': 'id: a\nagent: true' }), source)).toBe(words);
});

const BACK = 'goto: a, max_revisits: 2';
test.each([
  [`next: { ${BACK} }`, true],
  [`next: [{ when: "steps.a.n > 1", ${BACK} }]`, true],
  [`next: [{ when: true, ${BACK} }, { goto: end }]`, true],
  [`next: [{ when: "steps.a.n > 1", ${BACK} }, { goto: end }]`, false],
  [`set: { n: 1 }\non_failure: { ${BACK} }`, false],
])('a loop that closes with %j has no way out: %s', (yaml, isEndless) => {
  const problems = checkFlow(flowOf({ a: 'agent: true', b: yaml })).map(({ message }) => message);
  expect(problems).toEqual(isEndless ? [expect.stringContaining('No way leads out')] : []);
});

const list = (items) => ({ type: 'array', items });
const tree = { type: 'object', properties: { name: { type: 'string' }, kids: list({ $ref: '#' }) } };
const intent = (name, more = {}) => ({ properties: { intent: { const: name }, ...more }, required: ['intent'] });
// biome-ignore format: one case a line
test.each([
  ['no schema takes JSON', undefined, { '/': '{"n": 1}' }, { n: 1 }],
  ['text stays text', { type: 'string' }, { '/': '007' }, '007'],
  ['rows keep their order, without the empty ones', list({ type: 'number' }), { '/10': '3', '/2': '1' }, [1, 3]],
  ['a gap stays a gap', list({ type: 'number' }), { '/0': '[TBD]' }, ['[TBD]']],
  ['a key may hold a slash', { required: ['a/b', 'a'] }, { '/a~1b': 'x' }, { 'a/b': 'x' }],
  ['what is required and left empty is empty', { required: ['a', 'b'], properties: { a: list({}), b: { type: ['string', 'null'] } } }, {}, { a: [], b: null }],
  ['a schema may hold itself', tree, { '/kids/0/name': '1' }, { kids: [{ name: '1' }] }],
  ['a schema may hold itself many times over', { properties: Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`k${at}`, { $ref: '#' }])) }, { '/k49': '{}' }, { k49: {} }],
  ['alternatives share one form', { oneOf: [intent('stop'), intent('go', { to: { type: 'string' } })] }, { '/intent': '"go"', '/to': '5' }, { intent: 'go', to: '5' }],
])('in a form, %s', (_, schema, typed, value) => {
  expect(readForm(schema, typed)).toEqual(value);
});
