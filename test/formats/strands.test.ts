import { expect, test } from 'vitest';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { fixture, ImportProject } from './rig.ts';

const flowOf = ({ text }) => read(text, 'a.sop.md').flow;

test('parameters are inputs, and each step tells the agent its constraints', async () => {
  const project = new ImportProject(fixture('strands'));
  const { sop, notes } = await project.import('strands');
  expect(notes.map(({ kind, line }) => `${kind} ${line}`)).toEqual(['changed 12', 'unresolved 37', 'changed 38']);
  project.settle(sop);
  expect((await project.sopkit(['run', sop])).text).toContain('variety');

  const [sorting] = (await project.run(sop, '--input', 'variety=Russet')).waiting;
  expect(sorting.input).toEqual({ variety: 'Russet', barrel: 'oak (small)', label: null });
  expect(sorting.instruction).toMatch(
    /MUST NOT press windfalls[\s\S]*### 2\. Not a step[\s\S]*MUST ask for[\s\S]*Oil the screw/,
  );
  const [pressing] = (await project.submit('sort_the_load', 'Nine were bruised.')).waiting;
  expect(pressing).toMatchObject({ step: 'press', input: { previous_step: 'Nine were bruised.' } });
  expect(await project.submit('press', 'Forty litres.')).toMatchObject({
    state: 'OK_FOR_REVIEW',
    path_taken: ['sort_the_load', 'press'],
  });
});

test('a parameter is read however it is marked up, and a line that is none is reported', async () => {
  const parameters = [
    '- plain (required): One',
    '* `coded` (Optional, default: 4) - Two',
    '- **typed** (string, optional): Three',
    '- **inside (required):** Four',
    '**bare** (optional, defaults to `x`): Five',
    '- **vague**: Six',
    '| tabled | required |',
  ];
  const project = new ImportProject({ 'a.sop.md': `## Parameters\n${parameters.join('\n')}\n\n## Steps\n### 1. Go\n` });
  const imported = await project.import('a.sop.md');
  expect(flowOf(imported).inputs).toEqual({
    plain: { type: 'string', description: 'One' },
    coded: { type: 'string', description: 'Two', default: '4' },
    typed: { type: 'string', description: 'Three', required: false },
    inside: { type: 'string', description: 'Four' },
    bare: { type: 'string', description: 'Five', default: 'x' },
  });
  expect(imported.notes.map(({ line }) => line)).toEqual([7, 8]);
});

test('an SOP exported as a skill is named for its folder, and its steps may stand under another heading', async () => {
  const text =
    '---\nname: mend-net\n---\n# Mend\n## Parameters\nNone.\n## Tasks\n### Step 1: Find the hole\n### Step 2: Knot it\n';
  const imported = await new ImportProject({ 'mend-net/SKILL.md': text }).import('mend-net/SKILL.md');
  expect([imported.sop, flowOf(imported).steps.map(({ id }) => id)]).toEqual([
    'sops/mend-net.sop.md',
    ['find_the_hole', 'knot_it'],
  ]);
  expect(imported.said).toContainEqual(expect.stringContaining('under "Tasks" are taken as the steps'));
});

test('a block of the source that looks like a step stays an illustration', async () => {
  const text = '## Steps\n### 1. Explain\nShow this:\n```yaml\ncmd: [rm, notes]\n```\n';
  const imported = await new ImportProject({ 'a.sop.md': text }).import('a.sop.md');
  expect([imported.problems, flowOf(imported).steps]).toMatchObject([
    [],
    [{ agent: true, instruction: expect.stringContaining('cmd: [rm, notes]') }],
  ]);
});

test('a step whose heading is broken is reported, and no-break spaces break none', async () => {
  const text = '## Steps\n###\u00a01.\u00a0A\n###2. B\n### 3. C\n```\n### 4. D\n```\n## 5. E\n';
  const imported = await new ImportProject({ 'a.sop.md': text }).import('a.sop.md');
  expect(flowOf(imported).steps.map(({ id }) => id)).toEqual(['a', 'c']);
  const lost = imported.notes.filter(({ message }) => message.startsWith('This may be a step'));
  expect(lost.map(({ line }) => line)).toEqual([3, 6, 8]);
});

test('what stands above the first step keeps its heading, and a wait for consent is a question', async () => {
  const source = '# T\n## Parameters\n## Steps\nIn order.\n### 1. A\nWait for sign-off.\n## Troubleshooting\nRetry.\n';
  const { text, said } = await new ImportProject({ 'old/t.sop.md': source }).import('old');
  expect(text).toContain('Retry.\n\n### Steps\n\nIn order.');
  expect(said).toEqual([expect.stringMatching(/:6: unresolved: .*Add an approval step/)]);
});

test('an approval between steps becomes a step that the agent cannot pass', async () => {
  const source = '## Steps\n### 1. Draft\n- You MUST NOT proceed to sending without user confirmation\n### 2. Send\n';
  const project = new ImportProject({ 'a.sop.md': source });
  await project.run((await project.import('a.sop.md')).sop);
  expect((await project.submit('draft', 'Dear Ann')).waiting).toMatchObject([
    { step: 'draft_approval', for: 'approval' },
  ]);
  expect((await project.approve()).waiting).toMatchObject([{ step: 'send', input: { previous_step: 'Dear Ann' } }]);
});

test('any other request for approval is unresolved, and other talk of confirming is not', async () => {
  const asking = [
    'You MUST get approval before proceeding',
    'You MUST NOT proceed to pay the refund without approval',
    'Ask the user to confirm the amount',
    'Refunds over 500 must be approved',
    'Confirm the address with the customer',
    'A second sign-off is required',
    'Only once the manager approves, pay',
  ];
  const others = ['Confirm that the file exists', 'Work from the approved outline', 'Run without user confirmation'];
  const source = ['# Refund', 'Never pay without approval.', '## Steps', '### 1. Pay', ...asking, ...others].join('\n');
  const { notes } = await new ImportProject({ 'a.sop.md': source }).import('a.sop.md');
  const lines = notes.filter(({ kind }) => kind === 'unresolved').map(({ line }) => line);
  expect(lines).toEqual([2, ...asking.map((_, at) => at + 5)]);
});
