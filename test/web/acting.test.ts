// Deciding and editing on the live page, in real Chromium.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deleteTest, gated, gateOf, tiny } from '../gate/rig.ts';
import { Project, REPO } from '../rig/project.ts';
import { CHROMIUM, serve, sop, useChromium } from './rig.ts';

const INVOICES = {
  invoices: [
    { invoice: '0412', supplier: 'Harbour Freight Lines', date: '2027-03-02', amount: 9480 },
    { invoice: '0413', supplier: 'Northfield Paper', date: '2027-03-15', amount: 382.08 },
    { invoice: '0414', supplier: 'Müller Präzision GmbH', date: '2027-03-22', amount: 1234.5 },
  ],
  total: 11096.58,
};

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH)', () => {
  const open = useChromium();
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const told = (page, text) => page.locator('#toast', { hasText: text }).waitFor();

  test('R3: a person reviews a run, sends it back, sees it return, and approves it by keyboard', async () => {
    const project = new Project({}, { git: false });
    cpSync(join(REPO, 'kit/examples/invoice-review'), project.path('sops'), { recursive: true });
    const submit = (step, answer) => project.asAgent(['submit', 'march', step, '-'], { input: JSON.stringify(answer) });
    await project.asAgent(['run', '--run-id', 'march']);
    await submit('extract', INVOICES);
    await submit('note', { text: 'Nothing stands out.' });
    const { url, link } = await serve(project);

    const page = await open(`${url}runs/march`);
    await page.getByText('This needs the link').waitFor();
    await page.goto(link);
    await page.getByRole('link', { name: 'march' }).click();
    expect(await page.locator('#trace tr', { hasText: 'line 4' }).innerText()).toMatch(/9480\s+9\.480,00/);
    await page.getByLabel('Note', { exact: true }).fill('Mention the freight.');
    await button(page, 'Request changes').click();
    await told(page, 'Requested changes');

    await submit('note', { text: 'The freight is most of it.' });
    await page.locator('#visits .added', { hasText: 'The freight is most of it.' }).first().waitFor();
    await page.getByLabel('Note', { exact: true }).focus();
    await page.keyboard.type('Pay them.');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await told(page, 'Approved "sign_off"');
    expect((await project.sopkit(['status', 'march', '--json'])).json.approvals).toMatchObject([
      { decision: 'changes', note: 'Mention the freight.' },
      { decision: 'approve', at: 'sign_off', note: 'Pay them.', by: { channel: 'page' } },
    ]);
  });

  test('R17: a question is never swapped under the reader, who can amend or reject the next', async () => {
    const steps = { work: 'set: { n: 1 }', first: 'approval: true', second: 'approval: { amend: [work.n] }' };
    const project = new Project({ 'sops/flow.sop.md': sop(steps) }, { git: false });
    await project.sopkit(['run', '--run-id', 'one']);
    const { url, token } = await serve(project);
    const page = await open(`${url}runs/one#token=${token}`);
    await project.asPerson(['approve', 'one', '--yes']);
    await told(page, 'This has changed');
    expect(await page.locator('.question h2').innerText()).toContain('first');
    expect(page.url()).not.toContain(token);

    await button(page, 'Show the latest').click();
    await page.getByText('Correct a value').click();
    await page.getByLabel('work.n').fill('5');
    await page.getByText('Correct a value').click();
    await button(page, 'Approve').click();
    await told(page, 'Amended work.n');
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Reject').click();
    await told(page, 'Rejected');
    expect(JSON.parse(project.read('.sopkit/runs/one/artifacts/work.json')).data).toEqual({ n: 5 });
    expect((await project.sopkit(['status', 'one', '--json'])).json.state).toBe('REJECTED');
  });

  test('an SOP is edited on the page, and its file changes by just that', async () => {
    const file = 'sops/flow.sop.md';
    const head = '---\ntriggers:\n  - { type: mqtt, topic: heat }\n---\n';
    const source = head + sop({ a: 'set: { n: 1 } # one', b: 'set: { n: "{{ steps.a.n }}" }', c: 'set: { n: 3 }' });
    const project = new Project({ [file]: source }, { git: false });
    const { url, token } = await serve(project);
    const page = await open(`${url}${file}#token=${token}`);
    const saved = async (act) => {
      const base = await page.locator('[data-base]').getAttribute('data-base');
      await act();
      await page.locator(`[data-base]:not([data-base="${base}"])`).waitFor();
    };
    const drag = async (from, [x, y], to) => {
      const box = await page.locator(`[data-step=${from}] rect`).boundingBox();
      const start = { x: box.x + box.width * x, y: box.y + box.height * y };
      await page.mouse.move(start.x, start.y - 2);
      await page.mouse.down();
      await page.mouse.move(start.x + to.x, start.y + to.y, { steps: 3 });
      await page.mouse.up();
    };

    await page.locator('#edit-b summary').click();
    await button(page.locator('#step-b'), 'Disconnect the sequence to c').click();
    await page.locator('output', { hasText: 'unreachable' }).waitFor();
    expect(project.read(file)).toBe(source);
    await button(page, 'Keep it, and add another').click();

    await drag('a', [0.5, 1], { x: 0, y: 150 });
    const connect = page.locator('#connect-a');
    expect(await connect.locator('[name=to]').inputValue()).toBe('c');
    await connect.locator('select').selectOption('branch');
    await connect.getByLabel('When').fill('steps.a.n > 5');
    await saved(() => button(connect, 'Connect').click());
    await page.locator('#rename-a input').fill('read');
    await saved(() => page.keyboard.press('Enter'));

    await page.getByText('Edit the condition').click();
    await page.getByLabel('Condition').fill('payload.heat > 85');
    await page.getByLabel('Sample topic').fill('heat');
    for (const [sample, verdict] of [
      ['{ "heat": 91 }', 'True'],
      ['{ "heat": 80 }', 'False'],
      ['{ "hot": 91 }', 'refused'],
    ]) {
      await page.getByLabel('Sample payload').fill(sample);
      await button(page, 'Try it on the sample').click();
      await page.locator('#condition-1 output', { hasText: verdict }).waitFor();
    }
    await saved(() => button(page, 'Save').click());
    expect(project.read(file)).toBe(
      head.replace('heat', 'heat, when: "payload.heat > 85"') +
        sop({
          a: 'id: read\nset: { n: 1 } # one\nnext:\n  - { when: "steps.read.n > 5", goto: c }\n  - { goto: b }',
          b: 'set: { n: "{{ steps.read.n }}" }\nnext: end',
          c: 'set: { n: 3 }',
        }),
    );

    await saved(() => drag('c', [0.5, 0.5], { x: 0, y: 80 }));
    const heightOf = () => Number(/c: \{ x: \d+, y: (\d+) \}/.exec(project.read(file))[1]);
    const dragged = heightOf();
    await page.locator('[data-step=read]').focus();
    await page.keyboard.press('End');
    await saved(() => page.keyboard.press('Shift+ArrowDown'));
    expect(heightOf()).toBe(dragged + 16);

    await page.locator('#rename-b input').fill('late');
    project.write({ [file]: source });
    await page.keyboard.press('Enter');
    await page.locator('output', { hasText: 'has changed since it was read' }).waitFor();
    expect(project.read(file)).toBe(source);
  });

  test('a person reads a test change beside its reason, and accepts it', async () => {
    const { project, agent } = await gated(tiny);
    await agent.turn(deleteTest);
    await agent.runs('explain', 'Zero is covered elsewhere');
    await agent.stop();
    const { link } = await serve(project);
    const page = await open(link);
    await page.getByRole('link', { name: 'Regression gate' }).click();
    expect(await page.locator('.finding').innerText()).toMatch(/add\(0, 0\).*Zero is covered elsewhere/s);
    await button(page, 'Accept this change').click();
    await told(page, 'Accepted 1 finding');
    expect(await page.locator('.finding').count()).toBe(0);
    expect((await gateOf(project)).unverified).toEqual([]);
  });

  test('a link from an earlier server unlocks nothing, and a page says when its server has stopped', async () => {
    const project = new Project({ 'sops/flow.sop.md': sop({ work: 'set: { n: 1 }' }) }, { git: false });
    await project.sopkit(['run', '--run-id', 'one']);
    const { url, token, stop } = await serve(project);
    const page = await open(url);
    await page.goto(`${url}runs/one#token=earlier`);
    await page.getByText('This needs the link').waitFor();
    expect(await button(page, 'Approve').count()).toBe(0);

    await page.goto(`${url}runs/one#token=${token}`);
    await button(page, 'Approve').click();
    await told(page, 'Approved the DRAFT');
    expect((await project.sopkit(['status', 'one', '--json'])).json.state).toBe('APPROVED');
    await stop();
    await page.getByText('Server stopped').waitFor();
  });
});
