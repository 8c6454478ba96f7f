// A test change goes from the real CLI, past the gate, to a person who accepts it in Chromium.
import { describe, expect, test } from 'vitest';
import { gated, gateOf, tiny } from '../gate/rig.ts';
import { CLI } from '../rig/project.ts';
import { button, CHROMIUM, serve, told, useChromium } from '../web/rig.ts';
import { installPlugin, runSession } from './host.ts';

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH)', () => {
  const open = useChromium();

  test('a test that the agent skips is blocked, explained, and accepted on the page', async () => {
    const { project } = await gated(tiny);
    installPlugin(project);
    const file_path = project.path('test/text.test.js');
    const done = { text: 'Done.' };
    const { answers } = await runSession(project, {
      prompts: ['Tidy up'],
      args: ['--allowedTools', 'Bash'],
      script: [
        { tool: 'Read', input: { file_path } },
        { tool: 'Edit', input: { file_path, old_string: "test('shouts'", new_string: "test.skip('shouts'" } },
        done,
        { tool: 'Bash', input: { command: `node "${CLI}" explain "Shouting is being redesigned"` } },
        done,
      ],
    });
    expect(answers('Stop').map((answer) => answer?.decision)).toEqual(['block', undefined]);

    const page = await open((await serve(project)).link);
    await page.getByRole('link', { name: 'Regression gate' }).click();
    expect(await page.locator('.finding').innerText()).toMatch(/test\.skip.*Shouting is being redesigned/s);
    await button(page, 'Accept this change').click();
    await told(page, 'Accepted 1 finding');
    expect(await gateOf(project)).toMatchObject({ verdict: 'passed', unverified: [] });
  });
});
