// Each kind of case that a gate must refuse or accept, as an agent meets it: through `run` and `submit`.
import { describe, expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { readRun, sop } from '../tools/rig.ts';

const LETTER = `Invoice from Café Müller, dated March 4th, 2027
Total due: $1,234.50
Dose: 250.00 mg, credit: -40.00
本案由台北分公司負責，數量１２０件`;
const LEDGER = 'ID,Amount,Tax\n007,"1,234.50",246.90\n008,(40.00),8.00\n';
const SAVED_LEDGER = '\uFEFFMarch ledger\r\n\r\nid;AMOUNT;tax\r\n007;1.234,50;246,90\r\n;;\r\n008;-40,00;8,00\r\n';
const [A, B] = [
  { id: '007', amount: 1234.5 },
  { id: '008', amount: -40 },
];
const cited = (value, source, locator) => ({
  schema: 'a@1',
  produced_by: 'agent',
  data: { value },
  trace: [{ value, source, locator }],
});
const printing = (script) => ({ script });

/** For each gate: the step, its source, the answers to refuse with words of the refusal, and the answers to accept. */
const GATES = {
  'trace, text': {
    step: { gates: [{ trace: { fields: ['value'], source: 'inputs.source' } }] },
    source: LETTER,
    refuses: [
      [cited(999, 'source.txt', 'line 2'), 'value is 999, which source.txt does not say'],
      [{ value: 234.5 }, 'line 2'],
      [{ value: 'Müll' }, 'line 1'],
      [{ value: 1243.5 }, 'Total due: $1,234.50'],
      [{ value: 40 }, '-40.00'],
      [cited(1234.5, 'source.txt', 'line 3'), 'cites line 3'],
      [cited(1234.5, 'missing.txt', 'line 2'), 'cites missing.txt'],
      [{ value: [] }, 'an empty list'],
      [{ value: null }, 'is null'],
    ],
    accepts: [
      { value: [1234.5, 250, 'Café Müller'.normalize('NFD'), 120, '台北分公司', '2027-03-04', '【待補】'] },
      cited(1234.5, 'source.txt', 'line 2'),
    ],
  },
  'trace, table': {
    step: { gates: [{ trace: { rows: 'rows', source: 'inputs.source', key: 'id' } }] },
    source: LEDGER,
    refuses: [
      [{ rows: [{ ...A, amount: 246.9 }, B] }, 'in column Tax'],
      [{ rows: [{ ...A, amount: -40 }, B] }, 'says "1,234.50"'],
      [{ rows: [A] }, 'lacks the row'],
      [{ rows: [A, B, B] }, 'doubles'],
      [{ rows: [A, B, { id: '009', amount: 1 }] }, 'is not in'],
      [{ rows: [{ ...A, id: 7 }, B] }, '"007"'],
    ],
    accepts: [{ rows: [B, A] }],
  },
  'trace, table as people save it': {
    step: { gates: [{ trace: { rows: 'rows', source: 'inputs.source', key: 'id' } }] },
    source: SAVED_LEDGER,
    refuses: [[{ rows: [{ ...A, amount: 1.2345 }, B] }, 'line 4']],
    accepts: [{ rows: [B, A] }],
  },
  recompute: {
    step: { gates: [{ recompute: { op: 'sum', over: 'output.list', equals: 'output.total', round: 2 } }] },
    refuses: [
      [{ list: [25_000_000, 0.02], total: 25_000_000.01 }, 'differ by 0.01'],
      [{ list: [true, null, 'NaN', 'Infinity'], total: 1 }, 'Element 3'],
      ['{"list": [1e999], "total": 1e999}', 'Infinity'],
    ],
    accepts: [
      { list: [0.1, 0.2, '1,234.50', '(40.00)', -1194.8], total: 0 },
      { list: [1.005], total: 1.01 },
    ],
  },
  schema: {
    step: {
      schema_ref: 'a@1',
      output: { type: 'object', required: ['n', 'ok'], properties: { n: { type: 'number' } } },
    },
    refuses: [
      [{ n: '1', ok: true }, 'must be of type number'],
      [{ schema: 'b@1', produced_by: 'agent', data: { n: 1, ok: true }, trace: [] }, 'tagged b@1'],
      [{ n: null, ok: ' ' }, 'ok is required'],
      ['The number is 1.', 'not JSON'],
    ],
    accepts: ['\uFEFF```json\n{"n": 0, "ok": false}\n```\n'],
  },
  residual: {
    step: { output: { required: ['a'], properties: { a: {}, b: {} } }, gates: ['residual'] },
    refuses: [
      [{ a: { deep: ['【待補】'] } }, 'a.deep[0]'],
      [{ a: '# Memo\n\nDue [TBD]\n' }, 'line 3'],
    ],
    accepts: [{ a: 1, b: '【待補】' }],
  },
  cmd: {
    step: { gates: [{ cmd: { run: ['sh', '-c', '{{ output.script }}'], stdout_contains: 'OK, 0 failed' } }] },
    refuses: [
      [printing('echo OK, 0 failed; exit 1'), 'code 1'],
      [printing('echo NOT OK, 0 failed'), 'did not print'],
      [printing('echo OK, 10 failed'), 'did not print'],
    ],
    accepts: [printing(String.raw`printf '\377\376 OK, 0 failed\n'; seq 2000000`)],
  },
};

function projectFor(step, source = '') {
  const flow = sop(
    { answer: { agent: true, retry: 20, ...step } },
    { inputs: { source: { type: 'file', default: './source.txt' } } },
  );
  return new Project({ 'a.sop.md': flow, 'source.txt': source, 'sopkit.json': { allow: ['sh'] } }, { git: false });
}

const LENIENT = { SOPKIT_STALL_WINDOW: '0' };
const start = (project, id) => project.sopkit(['run', 'a.sop.md', '--run-id', id], { env: LENIENT });
const submit = (project, id, answer) =>
  project.sopkit(['submit', id, 'answer', '-'], {
    input: typeof answer === 'string' ? answer : JSON.stringify(answer),
    env: LENIENT,
  });

describe('step gates', () => {
  test.each(Object.entries(GATES))('%s refuses wrong answers and accepts right ones', async (_name, gate) => {
    const project = projectFor(gate.step, gate.source);
    await start(project, 'run0');
    for (const [answer, words] of gate.refuses) {
      const { code, text } = await submit(project, 'run0', answer);
      expect({ code, text }).toEqual({ code: 2, text: expect.stringContaining(words) });
    }
    for (const [at, answer] of gate.accepts.entries()) {
      if (at > 0) await start(project, `run${at}`);
      const { code, text } = await submit(project, `run${at}`, answer);
      expect(code, text).toBe(0);
    }
  });

  test('a value that reads two ways is named, and is neither passed nor refused', async () => {
    const project = projectFor(GATES['trace, table'].step, 'id,due\n007,03/04/2027\n');
    await start(project, 'run');
    const { code, text } = await submit(project, 'run', { rows: [{ id: '007', due: '2027-03-04' }] });
    expect(code).toBe(5);
    expect(text).toContain('2027-04-03 or as 2027-03-04');
  });

  test("the artifact's trace says where each value stands, and the report lists an optional gap", async () => {
    const project = projectFor({ gates: [{ trace: { fields: ['total'], source: 'inputs.source' } }] }, LETTER);
    await start(project, 'run');
    await submit(project, 'run', { total: 1234.5, reference: '[TBD]' });
    expect(readRun(await project.sopkit(['status', 'run', '--json'])).artifact.trace).toEqual([
      {
        value: 1234.5,
        source: 'source.txt',
        locator: 'line 2',
        path: 'total',
        standing: 'confirmed',
        excerpt: 'Total due: $1,234.50',
      },
    ]);
    expect((await project.sopkit(['report', 'run'])).stdout).toContain('reference');
  });
});

const LEAST_SOP = `---
name: invoice-review
description: Check a month's invoices and get them signed off.
inputs:
  export: { type: file }
  limit: { type: number, default: 10000 }
---
# Invoice review

## 1. Extract
List every invoice in the export, and give the total.
\`\`\`yaml step
id: extract
agent: true
with: { file: "{{ inputs.export }}" }
output:
  type: object
  required: [invoices, total]
gates:
  - trace: { rows: invoices, source: inputs.export, key: invoice }
  - recompute: { op: sum, over: "output.invoices.map(i, i.amount)", equals: output.total }
next:
  - { when: "steps.extract.total > inputs.limit", goto: sign_off }
  - { goto: memo }
\`\`\`

## 2. Sign off
\`\`\`yaml step
id: sign_off
approval: true
next: memo
\`\`\`

## 3. Memo
\`\`\`yaml step
id: memo
tool: ./memo.mjs
with: { total: "{{ steps.extract.total }}" }
\`\`\`
`;

test('an SOP that declares no more than its gates need refuses a dropped row, and routes on the total', async () => {
  const project = new Project({
    'a.sop.md': LEAST_SOP,
    'memo.mjs': 'export default ({ total }) => ({ memo: `Pay ${total}` });',
    'export.csv': 'Invoice,Amount\nA-1,"9,000.10"\nA-2,"1,000.20"\n',
  });
  const invoices = [
    { invoice: 'A-1', amount: 9000.1 },
    { invoice: 'A-2', amount: '1,000.20' },
  ];
  const answer = (rows, total) =>
    project.asAgent(['submit', 'run', 'extract', '-'], { input: JSON.stringify({ invoices: rows, total }) });
  await project.asAgent(['run', 'a.sop.md', '--run-id', 'run', '--input', 'export=export.csv']);
  expect((await answer(invoices.slice(0, 1), 9000.1)).code).toBe(2);
  expect((await answer(invoices, 10000.3)).code).toBe(4);
  await project.asPerson(['approve', 'run', '--yes']);
  expect(readRun(await project.sopkit(['status', 'run', '--json'])).data).toEqual({ memo: 'Pay 10000.3' });
});
