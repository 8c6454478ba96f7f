import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { asProse, asTitle } from '../../kit/src/formats/sop-prose.ts';
import { writeSop } from '../../kit/src/formats/sop-writer.ts';

const RUNS = { seed: 8, numRuns: Number(process.env.SOPKIT_TEST_FUZZ ?? 300) };

/** What means something to YAML or to Markdown. */
// biome-ignore format: a list of fragments
const TRICKY = [
  '\n', '\n', '\n\n', ' ', '    ', '\t', '\r', 'word', 'Größe', '讀取', '😀', '#', '# ', '## ', '---', '===', '...', '```', '````', '~~~',
  '```yaml step\n', '```yaml\n', 'cmd: [x]\n', '- ', '1. ', '> ', '<!--', '-->', '<pre>', '[a]: b', '{{ a }}', ': ', ' #', '"', "'", '\\',
  'null', 'no', '~', '0x1F', '1e3', '1_000', '007', '2027-01-02', '<<', '&a', '*a', '!tag', '|', '%', ',', ']', '\0', '\u0085', '\u00a0', '\u2028', '\ufeff',
];
const text = fc.oneof(
  { weight: 4, arbitrary: fc.array(fc.constantFrom(...TRICKY), { maxLength: 10 }).map((parts) => parts.join('')) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const name = text.filter(Boolean);
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const objectOf = (values) => fc.dictionary(text, values, { maxKeys: 3, noNullPrototype: true });
const number = fc
  .double({ noNaN: true, min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER })
  .map((value) => value + 0);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    text,
    number,
    fc.boolean(),
    fc.constant(null),
    fc.array(tie('json'), { maxLength: 3 }),
    objectOf(tie('json')),
  ),
}));
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

const route = merged(
  fc.record({ goto: name }),
  some({ when: text, max_revisits: fc.integer({ min: 1, max: 1000 }), feedback: text }),
);
const keys = some({
  tool: name,
  cmd: fc.array(text, { minLength: 1, maxLength: 4 }),
  set: objectOf(json),
  agent: fc.oneof(fc.constant(true), name),
  approval: fc.oneof(fc.constant(true), name, some({ amend: fc.array(name, { minLength: 1, maxLength: 2 }) })),
  with: objectOf(json),
  output: objectOf(json),
  gates: fc.array(fc.oneof(fc.constant('residual'), fc.record({ check: name }, { noNullPrototype: true })), {
    maxLength: 2,
  }),
  next: fc.oneof(name, route, fc.array(route, { minLength: 1, maxLength: 3 })),
  intents: fc.dictionary(name, merged(fc.record({ description: name, goto: name })), {
    maxKeys: 2,
    noNullPrototype: true,
  }),
  needs: fc.array(name, { maxLength: 3 }),
  skip_when: text,
  retry: fc.nat(100),
  mutates: fc.boolean(),
});
const input = merged(
  fc.record({ type: fc.constantFrom('string', 'file', 'any') }),
  some({ description: text, default: json, required: fc.boolean() }),
);

const flowOf = (title, prose) =>
  merged(
    fc.record({
      name: name.filter(asTitle),
      inputs: objectOf(input),
      title,
      introduction: prose,
      steps: fc.array(merged(keys, fc.record({ id: fc.stringMatching(/^[a-z]\w{0,8}$/), title, instruction: prose })), {
        minLength: 1,
        maxLength: 3,
      }),
    }),
    some({
      description: text,
      version: text,
      triggers: fc.array(merged(fc.record({ type: fc.constant('mqtt'), topic: name })), { maxLength: 2 }),
      positions: objectOf(merged(fc.record({ x: number, y: number }))),
      metadata: objectOf(json),
    }),
  );

test('reading back what the writer wrote gives the same model', () => {
  const flows = flowOf(text.map(asTitle).filter(Boolean), text.map(asProse));
  fc.assert(
    fc.property(flows, (flow) => {
      const reading = read(writeSop(flow), 'a.sop.md');
      expect(reading.problems).toEqual([]);
      expect(reading.flow).toEqual(flow);
    }),
    RUNS,
  );
});

test('no title or prose can add, hide or change a step', () => {
  const blocks = ({ steps }) => steps.map(({ title: _title, instruction: _instruction, ...block }) => block);
  fc.assert(
    fc.property(flowOf(text, text), (flow) => {
      const reading = read(writeSop(flow), 'a.sop.md');
      expect([reading.problems, blocks(reading.flow)]).toEqual([[], blocks(flow)]);
    }),
    RUNS,
  );
});

test('prose that is made harmless keeps every word', () => {
  const words = (prose) => prose.match(/word|Größe|讀取/g);
  const lines = fc.array(text, { maxLength: 4 }).map((parts) => parts.join('\n'));
  fc.assert(
    fc.property(lines, (prose) => void expect(words(asProse(prose))).toEqual(words(prose))),
    { ...RUNS, numRuns: RUNS.numRuns * 5 },
  );
});
