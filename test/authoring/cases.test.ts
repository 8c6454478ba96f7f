import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ECHO, FlowProject, sop, tool } from '../flow/rig.ts';
import { CASES, refunds, SOP, verdicts } from './rig.ts';

const tested = (project, ...args) => project.sopkit(['test', '--json', ...args]);
const withCases = (steps, cases, { files = {}, frontMatter = {} } = {}) =>
  new FlowProject(steps, { frontMatter, files: { 'sops/main.cases.yaml': { cases }, ...files } });
const TRACED = {
  agent: true,
  with: { file: '{{ inputs.notes }}' },
  gates: [{ trace: { fields: ['total'], source: 'inputs.notes' } }],
};
const NOTES = { inputs: { notes: { type: 'file' } } };

describe('saved cases', () => {
  test('they pass, report the route that none takes, and leave nothing behind', async () => {
    const project = refunds();
    const before = readdirSync(project.root, { recursive: true });
    expect(await project.sopkit(['test'])).toMatchObject({ code: 0, stdout: expect.stringContaining('2 of 2 routes') });
    expect(readdirSync(project.root, { recursive: true })).toEqual(before);
    project.edit(CASES, / {2}- name: large[\s\S]*/, '');
    expect((await project.sopkit(['test'])).stdout).toContain('No case takes: fee → sign_off (inputs.amount > 100)');
  });

  test('each way of being wrong says what differs', async () => {
    const small = { inputs: { amount: 50 } };
    const cases = {
      value: [{ ...small, expect: { result: { fee: 6 } } }, 'result.fee is 5, and should be 6'],
      key: [{ ...small, expect: { result: { fees: 5 } } }, 'Did you mean "fee"'],
      path: [{ ...small, expect: { path: ['fee', 'sign_off'] } }, 'The path is fee, and should be fee → sign_off'],
      check: [{ ...small, expect: { check: 'result.fee > 5' } }, 'is false'],
      waits: [{ inputs: { amount: 500 } }, 'Add { step: sign_off, decision: approve }'],
      unused: [{ ...small, script: [{ step: 'sign_off', decision: 'approve' }] }, 'never asked for'],
      stopped: [{ script: [{ step: 'fee', answer: {}, refused: true }] }, '"amount"'],
      misspelt: [{ ...small, pins: { fe: {} } }, 'Did you mean "fee"'],
      input: [{}, '"amount"'],
      succeeds: [{ ...small, expect: { error: 'boom' } }, 'FAILED is expected'],
    };
    const project = refunds({ [CASES]: { cases: Object.entries(cases).map(([name, [body]]) => ({ name, ...body })) } });
    const result = await tested(project);
    expect([result.code, result.json.failed]).toEqual([2, 10]);
    for (const [name, [, words]] of Object.entries(cases)) expect(verdicts(result)[name]).toContain(words);
  });

  test('a scripted answer meets the real gates, and a send-back reaches it again', async () => {
    const inputs = { notes: { file: 'n.txt', text: 'It came to 10, and then to 12.' } };
    const says = (total, more) => ({ step: 'read', answer: { total }, ...more });
    const sendBack = { step: 'sign', decision: 'changes', note: 'Gross.' };
    const project = withCases(
      { read: TRACED, sign: { approval: true, on_failure: { goto: 'read', max_revisits: 1 } } },
      [
        {
          name: 'right',
          inputs,
          script: [says(21, { refused: '21' }), says(10), sendBack, says(12)],
          pins: { sign: 'approve' },
          expect: { path: ['read', 'sign', 'read', 'sign'], result: { total: 12 } },
        },
        {
          name: 'pinned until it is sent back',
          inputs,
          pins: { read: { total: 10 }, sign: 'approve' },
          script: [sendBack, says(12)],
          expect: { result: { total: 12 } },
        },
        { name: 'no source for the gate', pins: { read: { total: 10 } } },
        { name: 'rejected', inputs, script: [says(10), { step: 'sign', decision: 'reject' }] },
        { name: 'slips through', inputs, script: [says(10, { refused: true })] },
        { name: 'wrong pin', inputs, pins: { read: { total: 99 } } },
      ],
      { frontMatter: NOTES },
    );
    expect(verdicts(await tested(project))).toEqual({
      right: 'passed',
      'pinned until it is sent back': 'passed',
      'no source for the gate': expect.stringContaining('is missing'),
      rejected: 'passed',
      'slips through': expect.stringContaining('should refuse'),
      'wrong pin': expect.stringContaining('refused its answer'),
    });
  });

  test('a file that only a pinned step would read may be left out', async () => {
    const project = withCases(
      { read: { tool: 'read-text', with: { file: '{{ inputs.notes }}' } } },
      [{ name: 'pinned', pins: { read: { text: 'a' } } }, { name: 'real' }],
      { frontMatter: NOTES },
    );
    expect(verdicts(await tested(project))).toEqual({ pinned: 'passed', real: expect.stringContaining('is missing') });
  });

  test("a role's command is never asked", async () => {
    const roles = { default: { command: [process.execPath, '-e', "require('fs').writeFileSync('asked', '')"] } };
    const project = withCases({ a: { agent: true } }, [{ name: 'bare' }], { files: { 'sopkit.json': { roles } } });
    expect(verdicts(await tested(project)).bare).toContain('Add { step: a, answer');
    expect(project.has('asked')).toBe(false);
  });

  test('nothing mutates: not in a step, a sub-flow, a map, or the cases of its tool', async () => {
    const cases = [{ name: 'bare' }, { name: 'pinned', pins: { pay: { paid: true } } }];
    const project = withCases({ pay: { ...ECHO, mutates: true } }, cases, {
      files: {
        'sops/inner.sop.md': sop({ send: { tool: './send.mjs' } }),
        'sops/send.mjs': tool(),
        'sops/send.cases.yaml': { cases: [{ name: 'sends' }] },
        'sops/outer.sop.md': sop({ all: { flow: 'inner', map_over: '[{}]', mutates: true } }),
        'sops/outer.cases.yaml': { cases: [{ name: 'outer' }] },
        'sops/echo.cases.yaml': { cases: [{ name: 'echoes' }] },
      },
    });
    const result = await tested(project);
    expect(verdicts(result)).toEqual({
      bare: expect.stringContaining('mutates'),
      pinned: 'passed',
      outer: expect.stringContaining('mutates'),
    });
    expect((await project.sopkit(['test', 'sops/echo.mjs'])).text).toContain('sandboxed: true');
    expect(project.calls()).toEqual([]);
  });

  test('an open question, or a program that is not yet allowed, stops a run and no pinned case', async () => {
    const project = withCases(
      { head: { cmd: ['git', 'log'] } },
      [{ name: 'pinned', pins: { head: 'abc' }, expect: { result: { stdout: 'abc' } } }, { name: 'real' }],
      { frontMatter: { unresolved: ['Which branch?'] } },
    );
    const { code, stdout } = await project.sopkit(['test']);
    expect(code).toBe(5);
    expect(stdout).toMatch(/ok +pinned\n +COULD NOT CHECK real[\s\S]*cannot start yet[\s\S]*Which branch/);
    expect((await project.run()).code).toBe(2);
  });

  test('a broken file of cases is named with its line, and no case at all is no pass', async () => {
    const project = refunds({ [CASES]: 'cases:\n  - name: a\n    expcet: {}\n' });
    const { code, stdout } = await project.sopkit(['test']);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/cases\.yaml:\d: .*Did you mean "expect"/)]);
    project.write({ [CASES]: null });
    expect((await project.sopkit(['test'])).code).toBe(5);
  });
});

describe('a table', () => {
  test.each([
    ['plain', 'csv', 'amount,result.fee,path\n12.5,1.25,fee\n50,5,fee\n'],
    ['semicolons and decimal commas', 'csv', '\uFEFFAmount;Result.fee;Path\r\n12,5;1,25;fee\r\n\r\n50;5;fee\r\n'],
    ['with notes', 'csv', 'amount,result.fee,Notes\n12.5,1.25,Asked for by sales\n50,5,\n'],
    ['tabs under a title', 'tsv', 'Refund cases\n\namount\texpected result.fee\n12.5\t1.25\n50\t5\n'],
  ])('%s', async (_name, ending, text) => {
    const project = refunds({ [CASES]: null, [`sops/refund.cases.${ending}`]: text });
    expect(verdicts(await tested(project))).toEqual({ 'amount=12.5': 'passed', 'amount=50': 'passed' });
  });

  test('its rows share a worker, and one that kills it harms no other', async () => {
    const project = withCases({ a: { ...ECHO, with: { n: '{{ inputs.n }}' } } }, [], {
      frontMatter: { inputs: { n: { type: 'number' } } },
      files: {
        'sops/echo.mjs': tool(
          "if (input.n === 3) process.exit(1); appendFileSync('pids', process.pid + ' '); return input;",
        ),
        'sops/main.cases.csv': 'n,result.n\n1,1\n2,2\n3,3\n4,4\n',
      },
    });
    expect((await tested(project)).json).toMatchObject({ passed: 3, failed: 1 });
    expect(new Set(project.read('pids').trim().split(' ')).size).toBe(2);
  });

  test('a wrong row is named with its line, and a wrong column with its likely spelling', async () => {
    const project = refunds({ 'sops/refund.cases.csv': 'amount,result.fee\n10,1\n20,3\n' });
    expect((await project.sopkit(['test'])).stdout).toContain('FAIL amount=20 (sops/refund.cases.csv:3)');
    project.write({ 'sops/refund.cases.csv': 'amuont,result.fee\n10,1\n' });
    expect((await project.sopkit(['test'])).stdout).toContain('Did you mean "amount"');
  });
});

describe('from a real run', () => {
  async function finished() {
    const project = new FlowProject(
      { read: TRACED, twice: { ...ECHO, with: { n: '{{ steps.read.total * 2 }}' } }, sign: { approval: true } },
      { frontMatter: NOTES, files: { 'n.txt': 'Total 12.', 'sops/main.cases.yaml': '# Mine.\ncases: []\n' } },
    );
    await project.run(['--input', 'n.txt']);
    await project.submit('read', { total: 12 });
    await project.person('approve');
    return project;
  }

  test('--pin keeps its own input, and the case then catches a change of a rule', async () => {
    const project = await finished();
    expect((await project.sopkit(['test', '--pin', 'r', '--case', 'march'])).code).toBe(0);
    expect(project.read('sops/main.cases.yaml')).toMatch(/^# Mine\./);
    expect((await project.sopkit(['test', '--pin', 'r', '--case', 'march'])).text).toContain('already');
    project.write({ 'n.txt': 'Total 99.', '.sopkit': null });
    expect(verdicts(await tested(project))).toEqual({ march: 'passed' });
    project.edit('sops/main.sop.md', '* 2', '* 3');
    expect(verdicts(await tested(project)).march).toContain('result.n is 36, and should be 24');
  });

  test('--step runs that step alone, as the SOP now has it, and --preview runs nothing', async () => {
    const project = await finished();
    project.edit('sops/main.sop.md', '* 2', '* 3');
    const args = ['--step', 'twice', '--from', 'r'];
    expect((await tested(project, ...args, '--preview')).json).toMatchObject({
      input: { n: 36 },
      not_run: 'this is a preview',
    });
    expect(project.calls()).toEqual(['twice']);
    expect((await tested(project, ...args)).json.output).toEqual({ n: 36 });
  });
});

test('--step takes its bindings from a case, or from --input', async () => {
  const project = refunds();
  expect((await tested(project, SOP, '--step', 'fee')).json).toMatchObject({
    from: 'the case "small"',
    output: { fee: 5 },
  });
  expect((await tested(project, '--step', 'fee', '--input', 'amount=70')).json.output).toEqual({ fee: 7 });
  expect((await tested(project, '--step', 'sign_off')).json.not_run).toBe('a person decides it');
});

test.each([
  [
    'a block list',
    '# Ours.\ncases:\n  - name: a   # first\n    inputs: {amount: 5}\n    expect: {path: [fee]} # last',
    '',
  ],
  [
    'an unindented list above its defaults',
    'cases:\r\n- {name: a}\r\n',
    '\r\n# Shared.\r\ndefaults:\r\n  inputs: {amount:  5}\r\n',
  ],
  [
    'a list that ends in a block of text',
    'cases:\n  - name: a\n    inputs: {amount: 5}\n    description: |\n      Small.\n',
    '# End.\n',
  ],
  ['a list on one line', '', 'cases: [{ name: a, inputs: { amount: 5 } }]\n', true],
])('--pin adds to %s', async (_name, head, tail, isLaidOutAgain) => {
  const project = refunds({ [CASES]: head + tail });
  await project.sopkit(['run', 'refund', '--input', 'amount=7', '--run-id', 'r']);
  await project.sopkit(['test', '--pin', 'r']);
  expect(verdicts(await tested(project))).toEqual({ a: 'passed', r: 'passed' });
  const text = project.read(CASES);
  if (!isLaidOutAgain)
    expect([text.slice(0, head.length), text.slice(text.length - tail.length)]).toEqual([head, tail]);
});
