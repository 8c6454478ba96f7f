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
});
