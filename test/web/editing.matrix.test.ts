// Editing an SOP on the live page, in real Chromium.
import { describe, expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { button, CHROMIUM, serve, sop, told, useChromium } from './rig.ts';

const file = 'sops/flow.sop.md';
const CHAIN = sop({ a: 'set: { n: 1, rows: [1] }', b: 'set: { n: 2 }', c: 'set: { n: 3 }' });

const saved = async (page, act) => {
  await page.locator('main').evaluate((main) => main.classList.add('before'));
  await act();
  await page.locator('main:not(.before)').waitFor();
  await told(page, 'Saved');
};
const drag = async (page, from, [x, y], to) => {
  await page.locator(`[data-step=${from}]`).scrollIntoViewIfNeeded();
  const box = await page.locator(`[data-step=${from}] rect`).boundingBox();
  const start = { x: box.x + box.width * x, y: box.y + box.height * y };
  await page.mouse.move(start.x, start.y - 2);
  await page.mouse.down();
  await page.mouse.move(start.x + to.x, start.y + to.y, { steps: 3 });
  await page.mouse.up();
};

async function connect(page, from, { edge = 'sequence', ...fields }) {
  await page.locator(`#edit-${from}`).evaluate((fold) => fold.setAttribute('open', ''));
  const form = page.locator(`#connect-${from}`);
  await form.locator('select').selectOption(edge);
  for (const [name, value] of Object.entries(fields)) await form.locator(`[name=${name}]`).fill(value);
  await button(form, 'Connect').click();
}

const refused = async (page, form, text) => {
  await page.locator(`${form}:not([aria-busy]) output`, { hasText: text }).waitFor();
};

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH)', () => {
  const open = useChromium();

  async function openSop(source = CHAIN) {
    const project = new Project({ [file]: source }, { git: false });
    const { url, token } = await serve(project);
    return { project, page: await open(`${url}${file}#token=${token}`) };
  }

  test('an SOP is edited on the page, and its file changes by just that', async () => {
    const head = '---\ntriggers:\n  - { type: mqtt, topic: heat }\n---\n';
    const source = head + sop({ a: 'set: { n: 1 } # one', b: 'set: { n: "{{ steps.a.n }}" }', c: 'set: { n: 3 }' });
    const project = new Project({ [file]: source }, { git: false });
    const { url, token } = await serve(project);
    const page = await open(`${url}${file}#token=${token}`);

    await page.locator('#edit-b summary').click();
    await button(page.locator('#step-b'), 'Disconnect the sequence to c').click();
    await page.locator('output', { hasText: 'unreachable' }).waitFor();
    expect(project.read(file)).toBe(source);
    await button(page, 'Keep it, and add another').click();

    await drag(page, 'a', [0.5, 1], { x: 0, y: 150 });
    const connect = page.locator('#connect-a');
    expect(await connect.locator('[name=to]').inputValue()).toBe('c');
    await connect.locator('select').selectOption('branch');
    await connect.getByLabel('When').fill('steps.a.n > 5');
    await saved(page, () => button(connect, 'Connect').click());
    await page.locator('#rename-a input').fill('read');
    await saved(page, () => page.keyboard.press('Enter'));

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
    await saved(page, () => button(page, 'Save').click());
    expect(project.read(file)).toBe(
      head.replace('heat', 'heat, when: "payload.heat > 85"') +
        sop({
          a: 'id: read\nset: { n: 1 } # one\nnext:\n  - { when: "steps.read.n > 5", goto: c }\n  - { goto: b }',
          b: 'set: { n: "{{ steps.read.n }}" }\nnext: end',
          c: 'set: { n: 3 }',
        }),
    );

    await saved(page, () => drag(page, 'c', [0.5, 0.5], { x: 0, y: 80 }));
    const heightOf = () => Number(/c: \{ x: \d+, y: (\d+) \}/.exec(project.read(file))[1]);
    const dragged = heightOf();
    await page.locator('[data-step=read]').focus();
    await page.keyboard.press('End');
    await saved(page, () => page.keyboard.press('Shift+ArrowDown'));
    expect(heightOf()).toBe(dragged + 16);

    await page.locator('#rename-b input').fill('late');
    project.write({ [file]: source });
    await told(page, 'This has changed');
    expect(await button(page.locator('#step-b'), 'Rename').isDisabled()).toBe(true);
    await button(page, 'Show the latest').click();
    await page.locator('#step-a').waitFor();
    expect(await page.locator('#rename-b input').inputValue()).toBe('late');
    expect(project.read(file)).toBe(source);
  });

  test('what would fail every run is not saved', async () => {
    const a = 'agent: true\noutput: { type: object, properties: { rows: { type: array } } }';
    const source = `---\ntriggers:\n  - { type: mqtt, topic: heat }\n---\n${sop({ a, b: 'set: { n: 1 }' })}`;
    const { project, page } = await openSop(source);
    const placeholder = await page.locator('#connect-a [name=when]').getAttribute('placeholder');
    for (const when of [placeholder, 'steps.a.total > 100', 'steps.a.rows > 100', '42']) {
      await connect(page, 'a', { edge: 'branch', to: 'end', when });
      await refused(page, '#connect-a', 'Nothing was saved');
      expect(await button(page, 'Keep it, and add another').count(), when).toBe(0);
    }
    await connect(page, 'b', { to: 'a', max_revisits: '2' });
    await refused(page, '#connect-b', 'No way leads out of the loop');
    await page.getByText('Edit the condition').click();
    await page.getByLabel('Condition').fill('90');
    await button(page, 'Save').click();
    await refused(page, '#condition-1', 'true or false');
    expect(project.read(file)).toBe(source);
  });

  test('a kept edit that stays faulty stands in the way of no other, and can always be discarded', async () => {
    const { project, page } = await openSop();
    await connect(page, 'c', { edge: 'failure', to: 'end' });
    await button(page, 'Keep it, and add another').click();
    await connect(page, 'b', { edge: 'branch', to: 'end', when: 'steps.b.m > 1' });
    await refused(page, '#connect-b', 'writes no field "m"');
    await saved(page, () => connect(page, 'b', { edge: 'branch', to: 'end', when: 'steps.b.n > 1' }));
    expect(project.read(file)).not.toContain('on_failure');
    await page.reload();
    await told(page, 'Not saved yet: connect c → end');
    await button(page, 'Discard').click();
    expect(await page.locator('#toast').innerText()).toBe('');
  });

  test('an edge takes the place of another only once the person has agreed', async () => {
    const source = sop({ a: 'set: { n: 1 }\non_failure: b\nnext: b', b: 'set: { n: 2 }\nnext: c', c: 'set: { n: 3 }' });
    const { project, page } = await openSop(source);
    await connect(page, 'a', { edge: 'failure', to: 'c' });
    await refused(page, '#connect-a', 'This replaces the failure edge from "a" to "b"');
    expect(project.read(file)).toBe(source);
    page.once('dialog', (dialog) => dialog.accept());
    await saved(page, () => connect(page, 'a', { edge: 'failure', to: 'c' }));
    expect(project.read(file)).toBe(source.replace('on_failure: b', 'on_failure: c'));
  });

  test('adding a branch and removing it leaves the file as it was', async () => {
    const { project, page } = await openSop();
    await connect(page, 'a', { edge: 'branch', to: 'c', when: 'steps.a.n > 1', label: 'There are several' });
    await page.locator('.canvas text', { hasText: 'There are several' }).waitFor();
    await saved(page, () => button(page, 'Disconnect the branch to c').click());
    expect(project.read(file)).toBe(CHAIN);
  });

  test('moves in quick succession are all saved, however slow the server', async () => {
    const { project, page } = await openSop();
    const requests = [];
    await page.route('**/api/edit', (route) => requests.push(route));
    for (const id of ['a', 'b']) await page.locator(`[data-step=${id}]`).press('Shift+ArrowRight');
    await expect.poll(() => requests.length, { timeout: 60_000 }).toBe(1);
    await drag(page, 'c', [0.5, 0.5], { x: 40, y: 0 });
    await page.route('**/api/edit', (route) => route.continue());
    await requests[0].continue();
    await expect.poll(() => project.read(file), { timeout: 60_000 }).toMatch(/a: \{ x.*b: \{ x.*c: \{ x/s);
  });
});
