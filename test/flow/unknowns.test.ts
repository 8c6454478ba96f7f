// What a run does not know, or did not manage, never passes for a result.
import { expect, test } from 'vitest';
import { FlowProject, sop, tool } from './rig.ts';

test('a gap takes no arm, even by way of a step that turns it into a flag', async () => {
  const project = new FlowProject({
    screen: { agent: true },
    flag: { set: { blocked: "{{ steps.screen.verdict == 'blocked' }}" } },
    release: { set: { pay: true }, skip_when: 'steps.flag.blocked' },
  });
  await project.run();
  const { json } = await project.submit('screen', { verdict: '[TBD]' });
  expect(json).toMatchObject({ state: 'FAILED', path_taken: ['screen'], error: expect.stringContaining('is a gap') });
});

test('the draft names each step that failed and was handled, and none that later worked', async () => {
  const inner = sop({ look: { tool: './down.mjs', on_failure: 'guess', next: 'end' }, guess: { set: { n: 0 } } });
  const project = new FlowProject(
    {
      flaky: { tool: './flaky.mjs', retry: 1, on_failure: 'each', next: 'each' },
      each: { flow: 'inner', map_over: '[{}]' },
    },
    {
      files: {
        'sops/inner.sop.md': inner,
        'sops/down.mjs': tool('throw new Error("ledger is down");'),
        'sops/flaky.mjs': tool('if (calls < 2) throw new Error("busy"); return {};'),
      },
    },
  );
  expect((await project.run()).json.draft.handled).toEqual([
    { step: 'each.0/look', went_to: 'guess', message: expect.stringContaining('ledger is down') },
  ]);
  await project.sopkit(['report', 'r', '--out', 'r.html']);
  const shown = await Promise.all(['status', 'report'].map((command) => project.sopkit([command, 'r'])));
  for (const text of [...shown.map(({ stdout }) => stdout), project.read('r.html')])
    expect(text).toMatch(/failed, and the run went on to .*ledger is down/);
});

const WRITER = tool(
  'const file = context.filesDir + "/" + input.who; writeFileSync(file, String(context.index)); return { file };',
);
const ITEMS = '[{"who": "Acme"}, {"who": "Bolt"}, {"who": "Acme"}]';

test.each([
  ['a built-in', { tool: 'write-csv', with: { rows: [{ a: 1 }], file: './{{ item.who }}.csv' } }],
  ['a module', { tool: './write.mjs' }],
  ['a program', { tool: './write.sh', with: { '--out': '{{ item.who }}.md' } }],
  ['a sub-flow', { flow: 'inner' }],
])('two items that write one name by %s fail the run, also when it is resumed', async (_name, step) => {
  const inner = sop(
    { write: { tool: './write.mjs', with: { who: '{{ inputs.who }}' } }, done: { set: {} } },
    { inputs: { who: {} } },
  );
  const project = new FlowProject(
    { each: { ...step, map_over: ITEMS, concurrency: 1 } },
    { files: { 'sops/write.mjs': WRITER, 'sops/write.sh': 'echo text > "$4"', 'sops/inner.sop.md': inner } },
  );
  for (const { json } of [await project.run(), await project.on('resume')])
    expect(json).toMatchObject({ state: 'FAILED', error: expect.stringMatching(/each\.0.*each\.2.* both write Acme/) });
});

test('items may share a file that they only read, and a later map may write the same names', async () => {
  const project = new FlowProject(
    {
      first: { tool: './write.mjs', map_over: '[{"who": "a"}, {"who": "b"}]' },
      read: { tool: './echo.mjs', map_over: '[1, 2]', with: { file: '{{ steps.first.items[0].file }}' } },
      again: { tool: './write.mjs', map_over: '[{"who": "b"}, {"who": "a"}]' },
    },
    { files: { 'sops/write.mjs': WRITER } },
  );
  expect((await project.run()).json.state).toBe('OK_FOR_REVIEW');
});
