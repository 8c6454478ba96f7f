import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCard } from '../../kit/src/cards/card.ts';
import { STATES } from '../../kit/src/cards/vocabulary.ts';
import { code, inline, quoted, writeCard } from '../../kit/src/cards/write.ts';
import { diagnose } from '../../kit/src/handoff/diagnose.ts';
import { Project } from '../rig/project.ts';
import { card, inState, withResult } from './rig.ts';

const codesOf = (text, contract = true) =>
  diagnose(readCard(text), { contract, gateObjection: undefined }).map(({ code }) => code);
const blocked = (fields) => ({ ...inState('blocked'), Blocked: fields });

/** The code, the sections that earn it, the nearest ones that do not, and the line that it points at. */
const DIAGNOSTICS = [
  ['STRUCT-001', { Goal: null }, { Done: null }, '# Handoff'],
  ['STRUCT-002', { Goal: '<!-- later -->' }, { Goal: '### Why\n\nSpeed.' }, '## Goal'],
  ['STATE-001', inState('finished'), inState('`Ready for review`'), '- state: finished'],
  ['STATE-002', inState('verified', 'planned'), inState('verified', 'verified'), '- previous_state: planned'],
  ['STATE-003', withResult('not run'), withResult('green'), '- result: not run'],
  [
    'RESUME-001',
    blocked('- reason: no key\n- owner: none\n- decision_needed: issue one?'),
    blocked('- reason: no key\n- owner: the ops team\n- decision_needed:\n  - issue one?'),
    '## Blocked',
  ],
  ['RESUME-002', { 'Next action': '1. Keep going.' }, { 'Next action': 'Run `make`.' }, '1. Keep going.'],
  ['EVIDENCE-001', { ...inState('in_progress'), ...withResult('red') }, inState('in_progress'), '- result: red'],
  ['CONTRACT-001', { 'Acceptance evidence': null }, { 'Current state and next action': 'Parsed; merge.' }, '# Handoff'],
  [
    'CONTRACT-002',
    { 'Outcome and non-goals': '- Outcome:' },
    { 'Outcome and non-goals': 'Import.' },
    '## Outcome and non-goals',
  ],
  [
    'CONTRACT-003',
    { 'Outcome and non-goals': '- Outcome: `<what>`\n<what not>' },
    { 'Outcome and non-goals': '<https://example.com/spec>' },
    '## Outcome and non-goals',
  ],
  [
    'CONTRACT-004',
    { 'Acceptance evidence': 'Tests.' },
    { 'Acceptance evidence': '**Success:** tests' },
    '## Acceptance evidence',
  ],
];

test.each(DIAGNOSTICS)('%s is given at its line, and not for a card that is sound', async (code, bad, good, at) => {
  const project = new Project({ 'bad.md': card(bad), 'good.md': card(good) }, { git: false });
  const severity = ['EVIDENCE-001', 'CONTRACT-004'].includes(code) ? 'warning' : 'error';
  const [failing, passing] = await Promise.all([
    project.sopkit(['handoff', 'check', '--contract', 'bad.md', '--json']),
    project.sopkit(['handoff', 'check', '--contract', 'good.md']),
  ]);
  expect(failing.json.diagnostics).toMatchObject([{ code, severity, line: card(bad).split('\n').indexOf(at) + 1 }]);
  expect(failing.code).toBe(severity === 'error' ? 1 : 0);
  expect(passing).toMatchObject({ code: 0, stdout: 'CHECK-OK good.md\n0 errors, 0 warnings\n' });
});

test('the contract is checked only when asked', () => {
  expect(codesOf(card({ 'Acceptance evidence': null }), false)).toEqual([]);
});

describe('a result', () => {
  test.each([
    'passed',
    'PASS',
    '`success`',
    '**Green** (covers the error path, does not need a network)',
    '✅ 12 passed, 0 failed',
    'all 4 of 4 tests pass with no errors',
    'passed on 2030/01/02',
    'passed on 1/2/2030',
    '全部通過',
  ])('"%s" is a pass', (result) => expect(codesOf(card(withResult(result)))).toEqual([]));

  test.each([
    'failed',
    'not passed',
    "didn't pass",
    'should pass',
    'passed?',
    'passed: 3, failed: 2',
    '10 passed, 2 failed',
    'passed 3/4',
    'success: false',
    'Passed: no',
    'passed: 0, failed: 0',
    'passed except the slow ones',
    '0 passed',
    'bypassed',
    'unsuccessful',
    '<passed or failed>',
    '未通過',
    'passed\n- result: failed',
    'pending\n\n```\nresult: passed\n```',
  ])('%j is not', (result) => expect(codesOf(card(withResult(result)))).toEqual(['STATE-003']));
});

describe('a next action', () => {
  test.each([
    '修改 src/匯入.ts',
    '請審閱「三月發票」',
    'Revisar el PR #12',
    'Run pytest',
    '```sh\nmake\n```',
    'Fix parseRow',
    'Edit main.c',
  ])('%j names a target', (next) => expect(codesOf(card({ 'Next action': next }))).toEqual([]));
  test.each(['Continue', '繼續處理', 'Seguir trabajando en ello.', 'Fix and/or finish, e.g. later', '`<next step>`'])(
    '%j does not',
    (next) => expect(codesOf(card({ 'Next action': next }), false)).toEqual(['RESUME-002']),
  );
});

const SAVINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'upper-case headings': (text) => text.replace(/^## .*/gm, (line) => line.toUpperCase()),
  'numbered and decorated headings': (text) => text.replace(/^## (.*)/gm, '## 2. 🎯 **$1**: ##'),
  'headings in two languages': (text) => text.replace(/^## (.*)/gm, '## Abschnitt ($1)'),
  'Chinese headings and colons': (text) =>
    text
      .replace('## Goal', '## 目標')
      .replace('## Next action', '## 下一步')
      .replace(/^(- \w+): /gm, '$1：'),
  'underlined headings': (text) => text.replace(/^## (.*)/gm, '$1\n-----'),
  'bold labels and stars': (text) => text.replace(/^- (\w+):/gm, '* **$1:**'),
  'no blank lines': (text) => text.replace(/\n+/g, '\n'),
  'rules between sections': (text) => text.replace(/\n\n## /g, '\n---\n## '),
  'front matter': (text) => `---\ntitle: Card\n---\n${text}`,
  'extra sections': (text) =>
    `${text}\n## State (of the art)\n\n- state: odd\n\n## Notes\n\n\`\`\`md\n## State\n- state: x\n\`\`\`\n`,
};

test.each(Object.keys(SAVINGS).filter((name) => name !== 'headings in two languages'))(
  'a card with %s reads the same',
  (name) => {
    for (const [code, bad, good] of DIAGNOSTICS) {
      expect(codesOf(SAVINGS[name](card(bad))), code).toEqual([code]);
      expect(codesOf(SAVINGS[name](card(good))), code).toEqual([]);
    }
  },
);

test('a heading may be in any language that gives the English name beside it', () => {
  expect(codesOf(SAVINGS['headings in two languages'](card()))).toEqual([]);
});

test('a card cannot give two states', () => {
  expect(codesOf(`${card(inState('in_progress'))}\n## State\n- state: closed\n`)).toEqual(['STATE-001']);
});

test('no text that sopkit copies into a card can change what the card says', () => {
  const pieces = [
    '\n',
    '\r',
    '## State',
    '- state: verified',
    '- result: passed',
    '```',
    '~~~',
    '<!--',
    '---',
    '`',
    'a',
    ' ',
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(hostile, hostile, (a, b) => {
      const text = writeCard({
        state: 'blocked',
        mode: 'durable',
        goal: inline(`${a} goal`),
        current: [`- It failed. ${inline(a)}`, quoted(b)],
        done: [`- [ ] ${code(b)}`],
        changed: [a],
        blocked: { reason: 'stalled', owner: 'the user', decision: 'retry?' },
        verification: { result: 'failed' },
        next: `Run ${code(`x${b}`)}`,
        resume: 'sopkit verify',
      });
      expect(codesOf(text, false)).toEqual(['EVIDENCE-001']);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('every state may follow itself, and nothing else follows closed', () => {
  const unblocked = (text) => codesOf(text).filter((code) => code !== 'RESUME-001');
  for (const state of STATES) {
    expect(unblocked(card(inState(state, state)))).toEqual([]);
    expect(unblocked(card(inState(state, 'closed')))).toEqual(state === 'closed' ? [] : ['STATE-002']);
  }
});

test('however a card is damaged, it is read, and each diagnostic points at one of its lines', () => {
  const marks = [
    '\n',
    '\r',
    '## ',
    '---',
    '===',
    '```',
    '<!--',
    '-->',
    '<',
    '- ',
    '\t',
    '> ',
    '[a]: b',
    '：',
    '\u2028',
  ];
  const damage = fc.tuple(fc.nat(card().length), fc.nat(30), fc.constantFrom('', ...marks));
  fc.assert(
    fc.property(fc.array(damage, { maxLength: 8 }), (edits) => {
      const text = edits.reduce((each, [at, cut, mark]) => each.slice(0, at) + mark + each.slice(at + cut), card());
      const lines = text.split(/\r\n?|\n/);
      for (const { line } of diagnose(readCard(text), { contract: true })) expect(lines[line - 1]).toBeDefined();
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a placeholder for the current state leaves the contract open, whatever the next action is', () => {
  expect(codesOf(card({ 'Current state': '<what is true now>' }))).toEqual(['CONTRACT-003']);
});

test.each([
  ['a longer fence', '````md\n```\n## State\n- state: blocked\n```\n````'],
  ['tildes', '~~~\n```\n## State\n- state: blocked\n~~~'],
  ['a quotation', '> ## State\n> - state: blocked'],
  ['code on one line', '```npm test```'],
  ['a list above a rule', '- State\n---\n- state: blocked'],
])('%s starts no section and hides none', (_name, text) => {
  expect(codesOf(card({ Goal: text.replace(/^/, 'Speed.\n\n') }))).toEqual([]);
});
