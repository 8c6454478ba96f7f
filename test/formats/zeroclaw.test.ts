import { expect, test } from 'vitest';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { fixture, ImportProject } from './rig.ts';

const manifest = (keys = 'execution_mode = "auto"') => `[sop]\nname = "z"\ndescription = "d"\n${keys}\n`;
const sopOf = (steps, keys?) => new ImportProject({ 'z/SOP.toml': manifest(keys), 'z/SOP.md': `## Steps\n${steps}\n` });
const flowOf = ({ text }) => read(text, 'z.sop.md').flow;
const capability = (title, id, given) =>
  `1. **${title}**\n- kind: capability\n- capability: ${id}\n${given ? `- with: ${JSON.stringify(given)}\n` : ''}`;

test('an SOP runs through its switch, checkpoint, planned calls and jump back', async () => {
  const project = new ImportProject(fixture('zeroclaw'));
  const { sop, problems } = await project.import('zeroclaw/frost-watch');
  expect(problems).toMatchObject([{ unresolved: true, message: expect.stringContaining('nothing enforces it') }]);
  project.settle(sop);
  const first = await project.run(sop, '--input', 'payload={"bay":"north"}');
  expect(first.waiting).toMatchObject([{ step: 'read_the_air', input: { input: { bay: 'north' } } }]);
  expect((await project.submit('read_the_air', { bay: 'north' })).failure.message).toContain('celsius');
  await project.submit('read_the_air', { bay: 'north', celsius: '-2' });
  expect((await project.sopkit(['status', 'r'])).stdout).toContain('Light the heater in bay north?');

  expect((await project.approve()).waiting[0].input).toEqual({ bay: 'north' });
  expect((await project.submit('light_the_heater_call_0', { burner: 3 })).waiting[0].input).toEqual({
    path: 'burners/3.log',
  });
  const [lighting] = (await project.submit('light_the_heater_call_1', {})).waiting;
  expect(lighting.instruction).toMatch(/Use only .*`read_file`, `edit_file`\.\nNever use .*`write_file`/);
  expect((await project.submit('light_the_heater', { lit: false })).waiting[0].step).toBe('read_the_air');
  expect((await project.submit('read_the_air', { bay: 'north', celsius: 4 })).state).toBe('OK_FOR_REVIEW');
  expect(project.data('write_it_down')).toEqual({ book: 'frost', input: { bay: 'north', celsius: 4 } });
});

test('triggers, admission, positions and pinned samples carry over, and each change has its line', async () => {
  const project = new ImportProject(fixture('zeroclaw'));
  const imported = await project.import('zeroclaw/frost-watch/SOP.md');
  expect(flowOf(imported)).toMatchObject({
    triggers: [
      { type: 'mqtt', topic: 'glasshouse/+/air', when: expect.stringContaining('double(payload.celsius) < 3') },
      { type: 'cron', expression: '0 4 * * *', timezone: 'UTC' },
    ],
    admission: { policy: 'coalesce', cooldown: 600, max_concurrent: 1 },
    positions: { ask_the_grower: { x: 340, y: 24 } },
  });
  expect(project.read('sops/frost-watch.cases.yaml')).toContain('light_the_heater_call_0: { burner: 7 }');
  expect(imported.notes.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
    'changed 18',
    'unresolved 19',
    'changed 21',
    'changed 22',
  ]);
  expect(imported.text).toContain('- freezing: step 2, Ask the grower');
  project.settle(imported.sop);
  expect((await project.run(imported.sop, '--input', 'payload={}')).failed_step).toBe('read_the_air_input');
});

test('every type of trigger passes --plan', async () => {
  const triggers = [
    'type = "manual"',
    'type = "webhook"\npath = "/sop/z"',
    'type = "cron"\nexpression = "0 30 4 * * Mon-Fri"',
    'type = "amqp"\nrouting_key = "bay.*.air"\ncondition = "$.state == \\"low\\""',
    'type = "filesystem"\npath = "inbox/*.csv"\nevents = ["created"]',
    'type = "peripheral"\nboard = "uno"\nsignal = "pin_3"\ncondition = "> 0"',
    'type = "calendar"\ncalendar_source = "office"\ncalendar_ids = ["rota"]',
    'type = "channel"\nchannel = "chat"\nalias = "growers"',
  ];
  const imported = await sopOf('1. **A**', triggers.map((each) => `[[triggers]]\n${each}`).join('\n')).import('z');
  expect([imported.problems, imported.said, flowOf(imported).triggers.length]).toEqual([[], [], triggers.length]);
});

test.each([
  ['', ['confirm_a', 'confirm_c', 'confirm_d']],
  ['execution_mode = "auto"', ['confirm_c', 'confirm_d']],
  ['execution_mode = "step_by_step"', ['confirm_a', 'confirm_b', 'confirm_c', 'confirm_d']],
  ['execution_mode = "priority_based"', ['confirm_a', 'confirm_c', 'confirm_d']],
  ['execution_mode = "priority_based"\npriority = "critical"', ['confirm_a', 'confirm_b', 'confirm_c', 'confirm_d']],
  ['execution_mode = "step_by_step"\ndeterministic = true', ['confirm_c', 'confirm_d']],
])('with %j the approvals are %j', async (keys, approvals) => {
  const steps =
    '1. **A**\n2. **B**\n- mode: auto\n3. **C**\n- requires_confirmation: true\n4. **D**\n- mode: step_by_step';
  const { steps: translated } = flowOf(await sopOf(steps, keys).import('z'));
  expect(translated.filter(({ approval }) => approval).map(({ id }) => id)).toEqual(approvals);
});

test('a deterministic SOP of capabilities runs with no agent, and a failure takes its goto', async () => {
  const steps = [
    `${capability('Check', 'json.validate', { schema: { required: ['bay'] } })}- on_failure: goto:4`,
    capability('Pause', 'wait', { milliseconds: 1 }),
    `${capability('Fine', 'noop')}- terminal: true`,
    capability('Complain', 'shell.exec', { command: 'echo "no bay"' }),
  ];
  const project = sopOf(steps.join('\n'), 'deterministic = true');
  project.write({ 'sopkit.json': { allow: ['echo'] } });
  const { sop } = await project.import('z');
  const run = async (payload) =>
    (await project.sopkit(['run', sop, '--input', payload, '--allow-mutations', '--json'])).json;
  expect(await run('payload={"bay":1}')).toMatchObject({
    state: 'OK_FOR_REVIEW',
    path_taken: ['check', 'pause', 'fine'],
  });
  expect(await run('payload={}')).toMatchObject({ state: 'OK_FOR_REVIEW', path_taken: ['check', 'complain'] });
});

test('the other capabilities become the kind of step that does the same', async () => {
  const steps = [
    capability('Draft', 'llm.generate', { instruction: 'Draft a reply.', output_key: 'body', echo: ['repo'] }),
    '1. **Review**\n- kind: checkpoint\n- edit: body',
    capability('Post', 'forge.comment', { number: 4 }),
    capability('Look', 'git.status'),
    capability('Compare', 'git.diff'),
    capability('Tell', 'notify.channel', { channel: 'growers' }),
    capability('Hold', 'approval.wait'),
  ];
  const imported = await sopOf(steps.join('\n')).import('z');
  expect(flowOf(imported).steps).toMatchObject([
    { agent: true, output: { required: ['body'] }, gates: [{ check: expect.stringContaining('output.repo') }] },
    { approval: { amend: ['draft.body'] } },
    {
      cmd: ['gh', 'issue', 'comment', '--repo={{ steps.draft.repo }}', '--body={{ steps.draft.body }}', '--', '4'],
      mutates: true,
    },
    { cmd: ['git', 'status', '--short'] },
    { cmd: ['git', 'diff'] },
    { agent: true, mutates: true },
    { approval: true },
  ]);
  expect(imported.notes.filter(({ kind }) => kind !== 'changed')).toEqual([]);
});

test('a planned call goes to the project’s skill or MCP tool of that name', async () => {
  const project = sopOf(
    '1. **A**\n- call: {"tool":"add_one","args":{"n":1}}\n- call: {"tool":"ledger__post","args":{"n":"{{calls.0}}"}}',
  );
  project.write({ 'sops/tools/add-one/tool.mjs': 'export default ({ n }) => n + 1;' });
  expect(flowOf(await project.import('z')).steps).toMatchObject([
    { tool: 'add-one' },
    { mcp: { server: 'ledger', tool: 'post' }, with: { n: '{{ steps.a_call_0 }}' } },
    { agent: true },
  ]);
});

test('steps in SOP.toml are read where there is no SOP.md, and a dependency that has not run fails the run', async () => {
  const step = (number, keys) =>
    `[[steps]]\nnumber = ${number}\ntitle = "S${number}"\nkind = "capability"\ncapability = "noop"\n${keys}\n`;
  const steps = [
    step(10, 'routing = { when = "$.steps.10.input == 1", next = 30 }'),
    step(20, ''),
    step(30, 'routing.depends_on = [20]'),
  ];
  const project = new ImportProject({ 'z/SOP.toml': manifest() + steps.join('') });
  const { sop } = await project.import('z');
  expect((await project.run(sop, '--input', 'payload=2')).state).toBe('OK_FOR_REVIEW');
  expect((await project.sopkit(['run', sop, '--input', 'payload=1', '--json'])).json.failed_step).toBe('s30_ready');
});

test('a named policy keeps the gate shut until sopkit.json has it', async () => {
  const { problems } = await sopOf('1. **A**\n- kind: checkpoint\n- policy: growers').import('z');
  expect(problems).toMatchObject([{ step: 'a', message: expect.stringContaining('growers') }]);
});

test('what ZeroClaw would pass over in silence is unresolved, at its line', async () => {
  const lines = [
    '- kind: chekpoint',
    '-\u00a0kind: checkpoint',
    '* **kind**: checkpoint',
    'requires_confirmation: true',
    '- requires_confirmaton: true',
    '- when: the grower agrees',
    '- output: an object',
    '- call: {"tool":"t","args":{"x":"{{steps.2.x}}"}}',
    '- call: {"tool":"shell"}',
    '2) **Hidden**',
    '2. **B** [requires_approval: true]',
    '- when: $.steps.1.ok == true',
  ];
  const { notes } = await sopOf(['1. **A**', '- deny-tools: terminal', ...lines].join('\n')).import('z');
  const unresolved = notes.filter(({ kind }) => kind === 'unresolved').map(({ line }) => line);
  expect([...new Set(unresolved)]).toEqual([3, ...lines.map((_, at) => at + 4)]);
});

test('a checkpoint that only SOP.toml holds is not lost', async () => {
  const { said } = await sopOf('1. **A**', '[[steps]]\ntitle = "A"\nkind = "checkpoint"').import('z');
  expect(said).toContainEqual(expect.stringMatching(/^z\/SOP\.toml:6: unresolved: .*lacks this "kind"/));
});

test('a handler that forty steps may fail over to is given the last result', async () => {
  const steps = `${capability('Work', 'noop')}- on_failure: goto:41\n`.repeat(40) + capability('Tidy up', 'noop');
  expect((await sopOf(steps).import('z')).problems).toEqual([]);
});

test('a hold is unresolved however it is spelt, and a sentence about one is not', async () => {
  const holds = [
    '- requires confirmation: true',
    '- requires_confirmation = true',
    '- requires_confirmation：true',
    '- requires_confirmation',
    'Requires_Confirmation: true',
    '- **Approval required**',
    '- Needs approval: yes',
    '- kind = "checkpoint"',
  ];
  const sentences = ['- File the approval letter', '- Requires confirmation: false', '### Approval'];
  const project = new ImportProject({
    'z/SOP.toml': '[sop]\nname = "z"\ndescription = "d"\n',
    'z/SOP.md': ['## Steps', '1. **Pay**', ...holds, ...sentences].join('\n'),
  });
  const { notes } = await project.import('z');
  expect(notes.map(({ line, kind }) => [line, kind])).toEqual(holds.map((_, at) => [at + 3, 'unresolved']));
});

test('steps and holds outside "## Steps" are not lost in silence', async () => {
  const project = new ImportProject({
    'z/SOP.toml': '[sop]\nname = "z"\ndescription = "d"\n',
    'z/SOP.md':
      '## Steps\n1. **Draft**\n## Steps (continued)\n2. **Check**\n   - kind: checkpoint\n## Notes\n1. **Be kind**\n',
  });
  expect((await project.import('z')).notes).toMatchObject([3, 5].map((line) => ({ line, kind: 'unresolved' })));
});
