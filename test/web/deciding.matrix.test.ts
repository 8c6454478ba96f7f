// Deciding and answering on the live page, in real Chromium.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { button, CHROMIUM, exampleProject, serve, sop, told, useChromium } from './rig.ts';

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

  test('a person reviews a run, sends it back, sees it return, and approves it by keyboard', async () => {
    const project = exampleProject('invoice-review');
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
    await button(page, 'Approve').click({ trial: true });
    await page.getByLabel('Note', { exact: true }).focus();
    await page.keyboard.type('Pay them.');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await told(page, 'Approved "sign_off". That approves the run.');
    expect(await page.locator('.lead').innerText()).toContain('Approved by');
    expect(await page.locator('form').count()).toBe(0);
    expect((await project.sopkit(['status', 'march', '--json'])).json.approvals).toMatchObject([
      { decision: 'changes', note: 'Mention the freight.' },
      { decision: 'approve', at: 'sign_off', note: 'Pay them.', by: { channel: 'page' } },
    ]);
  });

  test('a question is never swapped under the reader, who can amend or reject the next', async () => {
    const steps = { work: 'set: { n: 1 }', first: 'approval: true', second: 'approval: { amend: [work.n] }' };
    const project = new Project({ 'sops/flow.sop.md': sop(steps) }, { git: false });
    await project.sopkit(['run', '--run-id', 'one']);
    const { url, token } = await serve(project);
    const page = await open(`${url}runs/one#token=${token}`);
    await project.asPerson(['approve', 'one', '--yes']);
    await told(page, 'This has changed');
    expect(await page.locator('.question h2').innerText()).toContain('first');
    expect(await button(page, 'Approve').isDisabled()).toBe(true);
    expect(page.url()).not.toContain(token);

    await button(page, 'Show the latest').click();
    await page.getByText('Correct a value').click();
    await page.getByLabel('N, from “work”').fill('5');
    await page.getByText('Correct a value').click();
    await button(page, 'Approve').click();
    await told(page, 'Amended work.n');
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Reject').click();
    await told(page, 'Rejected');
    expect(JSON.parse(project.read('.sopkit/runs/one/artifacts/work.json')).data).toEqual({ n: 5 });
    expect((await project.sopkit(['status', 'one', '--json'])).json.state).toBe('REJECTED');
  });

  test('a link from an earlier server unlocks nothing, and a page says when its server has stopped', async () => {
    const project = new Project({ 'sops/flow.sop.md': sop({ work: 'set: { n: 1 }' }) }, { git: false });
    await project.sopkit(['run', '--run-id', 'one']);
    const { url, token, stop } = await serve(project);
    const page = await open(url);
    await page.goto(`${url}runs/one#token=earlier`);
    await page.getByText('the earlier ones stop working').waitFor();
    expect(await button(page, 'Approve').count()).toBe(0);

    await page.goto(`${url}runs/one#token=${token}`);
    await button(page, 'Approve').click();
    await told(page, 'Approved the DRAFT');
    expect((await project.sopkit(['status', 'one', '--json'])).json.state).toBe('APPROVED');
    await stop();
    await page.getByText('Server stopped').waitFor();
  });

  async function openRun(steps, files = {}) {
    const project = new Project({ 'sops/flow.sop.md': sop(steps), ...files }, { git: false });
    await project.sopkit(['run', 'flow', '--run-id', 'one']);
    const server = await serve(project);
    const page = await open(`${server.url}runs/one#token=${server.token}`);
    const status = async () => (await project.sopkit(['status', 'one', '--json'])).json;
    return { project, server, page, status };
  }
  const noteIn = (within) => within.getByLabel('Note', { exact: true });
  const WORK = 'set: { text: Pay on Friday }';
  const PARALLEL = { Work: WORK, Legal: 'approval: true', Finance: 'approval: true\nneeds: [work]' };

  test.each([
    ['a parallel approval', PARALLEL, 'Still waiting for a person: "Finance"'],
    ['the DRAFT', { Work: WORK, Legal: 'approval: true', File: WORK }, 'its DRAFT still needs approval'],
  ])('a double click, however slow, does not go on to sign %s', async (_, steps, remaining) => {
    const { page, status } = await openRun(steps);
    await button(page, 'Approve').first().click();
    await told(page, remaining);
    await button(page, 'Approve').hover();
    await button(page, 'Approve').click({ trial: true });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await button(page, 'Approve').focus();
    await page.evaluate(() =>
      document.activeElement.addEventListener('keydown', (event) => event.repeat || event.preventDefault()),
    );
    for (const _press of [1, 2]) await page.keyboard.down('Enter');
    expect(await page.locator('form[aria-busy]').count()).toBe(0);
    expect((await status()).approvals).toMatchObject([{ at: 'legal' }]);
  });

  test('a question that has just taken another’s place cannot be answered at once', async () => {
    const { page, status } = await openRun(PARALLEL);
    await page.evaluate(() =>
      new MutationObserver(() => document.querySelector('[value=approve]')?.click()).observe(
        document.querySelector('#toast'),
        { childList: true },
      ),
    );
    await button(page, 'Approve').first().click();
    await told(page, 'Approved "legal"');
    await button(page, 'Approve').click({ trial: true });
    expect((await status()).approvals).toHaveLength(1);
  });

  test('an amendment starts from the present value, and one that would fail the run is refused', async () => {
    const { page, status } = await openRun({
      '1. Covering note': `id: note\n${WORK}`,
      Memo: 'set: { text: "Memo: {{ steps.note.text }}" }\ngates: [residual]',
      Sign: 'approval: { amend: [note.text] }\non_failure: { goto: note, max_revisits: 1 }',
    });
    await page.getByText('Correct a value').click();
    const box = page.getByLabel('Text, from “Covering note”');
    expect(await box.inputValue()).toBe('Pay on Friday');
    await box.fill('Payment date [TBD]');
    await button(page, 'Approve').click();
    await page.locator('output', { hasText: '"memo" would fail, so nothing changed' }).waitFor();
    expect(await status()).toMatchObject({ state: 'WAITING_APPROVAL', approvals: [] });

    await noteIn(page).fill('No date yet.');
    await button(page, 'Request changes').click();
    await page.getByText('sent back as often as the procedure allows').waitFor();
    expect(await button(page, 'Request changes').count()).toBe(0);
    expect((await status()).approvals[0].note).toBe('No date yet.\nProposed for note.text: Payment date [TBD]');

    await button(page, 'Approve').click();
    await told(page, 'That approves the run');
    expect((await status()).approvals.map(({ decision }) => decision)).toEqual(['changes', 'approve']);
  });

  test('what was typed outlasts another decision, a reload, Back, and the going of its form', async () => {
    const { project, page } = await openRun(PARALLEL);
    const finance = page.locator('.question', { hasText: 'Finance' });
    await noteIn(finance).fill('Check the VAT.');
    await button(page, 'Approve').first().click();
    await told(page, 'Approved "legal"');
    expect(await noteIn(finance).inputValue()).toBe('Check the VAT.');
    await page.reload();
    expect(await noteIn(finance).inputValue()).toBe('Check the VAT.');
    await page.getByRole('link', { name: 'Procedures' }).click();
    await page.getByRole('heading', { name: 'Procedures' }).waitFor();
    await page.goBack();
    expect(await noteIn(finance).inputValue()).toBe('Check the VAT.');

    await project.asPerson(['approve', 'one', '--yes']);
    await told(page, 'This has changed');
    expect(await page.locator('main [type=submit]:enabled').count()).toBe(0);
    await button(page, 'Show the latest').click();
    expect(await page.locator('.unsent').innerText()).toContain('Check the VAT.');
    await button(page, 'Discard this text').click();
    await page.reload();
    await page.getByText('Approved by').waitFor();
    expect(await page.locator('.unsent').count()).toBe(0);
  });

  test('typing goes on unbroken while the run moves around it', async () => {
    const { project, page } = await openRun({ Legal: 'approval: true', Other: 'agent: true\nneeds: []' });
    await noteIn(page).pressSequentially('Half a ');
    await project.asAgent(['submit', 'one', 'other', '-'], { input: '{ "fresh": 1 }' });
    await page.locator('#draft', { hasText: 'fresh' }).waitFor();
    await page.keyboard.type('thought');
    expect(await noteIn(page).inputValue()).toBe('Half a thought');
  });

  test('a page whose server has stopped, or been started again, says so and offers no button', async () => {
    const { project, server, page } = await openRun(PARALLEL);
    await server.stop();
    await told(page, 'Server stopped');
    expect(await page.locator('main [type=submit]:enabled').count()).toBe(0);
    await serve(project, 'asPerson', { port: new URL(server.url).port });
    await told(page, 'from an earlier server');
    expect(await page.locator('main [type=submit]:enabled').count()).toBe(0);
  });

  test('a question that times out while it is on show is withdrawn', async () => {
    const { page, status } = await openRun({ Sign: 'approval: true\ntimeout: 8' });
    await page.getByText(/This has changed|has timed out/).waitFor();
    expect(await page.locator('main [type=submit]:enabled').count()).toBe(0);
    expect((await status()).approvals).toEqual([]);
  });

  const LAB = { 'sopkit.json': { roles: { lab: { person: 'the QC lab' } } } };

  test('a person answers their step in a form, and a refusal spends nothing', async () => {
    const row = {
      type: 'object',
      required: ['value'],
      properties: { test_name: { type: 'string' }, value: { type: 'number' } },
    };
    const properties = {
      lot: { type: 'string', title: 'Lot number' },
      day: { type: 'string', format: 'date' },
      passed: { type: 'boolean' },
      grade: { enum: ['A', 'B'] },
      remark: { type: 'string' },
      results: { type: 'array', items: row },
    };
    const output = JSON.stringify({ type: 'object', required: ['lot', 'passed', 'results'], properties });
    const { project, page, status } = await openRun({ Measure: `agent: lab\nretry: 0\noutput: ${output}` }, LAB);
    await page.getByLabel('Lot number').fill('007');
    await page.getByLabel('Day').fill('2027-03-04');
    await page.getByLabel('Passed').first().selectOption('No');
    await page.getByLabel('Grade').selectOption('B');
    await page.getByLabel('Test name').fill('assay');
    await page.getByLabel('Value').fill('99.2');
    for (const _row of [1, 2]) await button(page, 'Add a row').click();
    await page.getByLabel('Value').last().fill('2,1');
    await button(page, 'Submit the answer').click();
    await page.locator('form:not([aria-busy]) output', { hasText: 'results[1].value' }).waitFor();
    expect(await status()).toMatchObject({ state: 'WAITING_AGENT', failure: null });

    await page.reload();
    await page.getByLabel('Value').nth(2).fill('2.1');
    await button(page, 'Submit the answer').click();
    await told(page, 'Answered "measure"');
    expect(JSON.parse(project.read('.sopkit/runs/one/artifacts/measure.json')).data).toEqual({
      ...{ lot: '007', day: '2027-03-04', passed: false, grade: 'B' },
      results: [{ test_name: 'assay', value: 99.2 }, { value: 2.1 }],
    });
  });

  test('“Waiting for a person” lists all that does and nothing else, and the list can be filtered and exported', async () => {
    const flows = {
      approval: { a: 'approval: true' },
      beside: { a: 'agent: true', b: 'approval: true\nneeds: []' },
      draft: { a: WORK },
      person: { a: 'agent: lab' },
      spent: { a: 'agent: true\nretry: 0\ngates:\n  - check: output.n > 1' },
      agent: { a: 'agent: true' },
      lapsed: { a: 'approval: true\ntimeout: 0.001' },
      tampered: { a: WORK },
    };
    const project = new Project(LAB, { git: false });
    for (const [name, steps] of Object.entries(flows)) {
      project.write({ [`sops/${name}.sop.md`]: sop(steps) });
      await project.sopkit(['run', name, '--run-id', name]);
    }
    await project.asAgent(['submit', 'spent', 'a', '-'], { input: '{ "n": 1 }' });
    project.edit('.sopkit/runs/tampered/artifacts/a.json', 'Friday', 'Monday');
    const page = await open((await serve(project)).link);
    expect((await page.locator('#open a').allInnerTexts()).sort()).toEqual([
      'approval',
      'beside',
      'draft',
      'person',
      'spent',
    ]);
    expect(await page.locator('#damaged a').allInnerTexts()).toEqual(['tampered']);

    await page.locator('[name=sop]').selectOption('person');
    await page.locator('[name=state]').selectOption('waiting');
    await button(page, 'Filter').click();
    await page.getByText('1 of 8 runs').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'CSV' }).click(),
    ]);
    expect(
      readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\r\n'),
    ).toEqual([expect.stringContaining('Run,SOP'), expect.stringMatching(/^person,.*answer “a” \(the QC lab\)/)]);
  });
});
