// A project with `sopkit serve` running in it, and the Chromium on the PATH to look at it.
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Project, REPO } from '../rig/project.ts';

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync);

async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** Gives a function that opens an address. A test fails if its page throws, or tries to load anything. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async (address, options = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address);
    if (address.includes('#token=')) await page.locator('#locked').waitFor({ state: 'detached' });
    return page;
  };
}

/** `start` is one of the project's ways to run the CLI. Only `asPerson` gives a token that can act. */
export function serve(project, start = 'asPerson', { port = '0', ...options } = {}) {
  return new Promise((resolve, reject) => {
    let output = '';
    const onStart = (child) => {
      const stop = async () => {
        // `script` would linger for two seconds. The server behind it ends when its terminal does.
        child.kill(start === 'asPerson' ? 'SIGKILL' : 'SIGTERM');
        await ended;
      };
      onTestFinished(stop);
      child.stdout.on('data', (text) => {
        output += text;
        const [link, url, token] = /(http:\S+?)#token=(\S+)\s/.exec(output) ?? [];
        if (url) resolve({ url, token, link: link.trim(), output, stop });
      });
    };
    const ended = project[start](['serve', '--port', port, '--page-only'], { ...options, onStart });
    ended.then(({ text }) => reject(new Error(`The server ended: ${text}`)), reject);
  });
}

/** An SOP with a step for each key, and the value as its block. */
export function sop(steps) {
  return Object.entries(steps)
    .map(([title, yaml]) => `## ${title}\n\nAbout ${title}.\n\n\`\`\`yaml step\n${yaml}\n\`\`\`\n`)
    .join('\n');
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const told = (page, text) => page.locator('#toast', { hasText: text }).waitFor();

/** A project whose sops/ is a copy of one of the examples. */
export function exampleProject(name) {
  const project = new Project({}, { git: false });
  cpSync(join(REPO, 'kit/examples', name), project.path('sops'), { recursive: true });
  return project;
}
