// The regression gate's page, in real Chromium.
import { describe, expect, test } from 'vitest';
import { deleteTest, gated, gateOf, tiny } from '../gate/rig.ts';
import { button, CHROMIUM, serve, told, useChromium } from './rig.ts';

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH)', () => {
  const open = useChromium();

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

  test('a planted bug that survived is shown on its line, until that file changes', async () => {
    const { project } = await gated(tiny, {
      files: { 'src/math.js': 'export const add = (a, b) =>\n  a > 9 ? 0 : a + b;\n' },
    });
    await project.sopkit(['mutate', 'src/math.js']);
    const { url, token } = await serve(project);
    const page = await open(`${url}gate#token=${token}`);
    expect(await page.locator('#survivors').innerText()).toMatch(/src\/math\.js.*2\s+-\s+a > 9 \?.*\+\s+a >= 9 \?/s);
    project.edit('src/math.js', '9', '8');
    await page.reload();
    await page.getByRole('heading', { name: 'Regression gate' }).waitFor();
    expect(await page.locator('#survivors').count()).toBe(0);
  });

  test('changes are accepted one at a time and join the history, and one that was undone is not on offer', async () => {
    const { project, agent } = await gated(tiny);
    const { baseline } = await gateOf(project);
    await agent.turn(() => {
      deleteTest(project);
      project.edit('test/text.test.js', "test('shouts'", "test.skip('shouts'");
    });
    await agent.runs('explain', 'The user asked');
    await agent.stop();
    const { url, token } = await serve(project);
    const page = await open(`${url}gate#token=${token}`, { viewport: { width: 360, height: 740 } });
    await button(page.locator('.finding', { hasText: 'Test skipped' }), 'Accept this change').dblclick();
    await told(page, '1 finding is still unverified');
    expect(await page.locator('#history tbody tr').first().innerText()).toMatch(/Accepted.*shouts.*The user asked/s);

    project.git('checkout', 'test/math.test.js');
    await told(page, 'This has changed');
    expect(await button(page, 'Accept this change').isDisabled()).toBe(true);
    await button(page, 'Show the latest').click();
    await page.getByText('This change has been undone').waitFor();
    expect(await page.locator('main form').count()).toBe(0);
    expect((await gateOf(project)).baseline).toEqual(baseline);
  });
});
