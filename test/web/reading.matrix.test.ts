// Reading the page in real Chromium: by keyboard, in the dark, on a phone, on paper, and at size.
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { CHROMIUM, exampleProject, serve, sop, useChromium } from './rig.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = '<img src=x onerror=alert(1)></template></script></svg>![a](x.png)';

/** The texts that stand out of their shape in the drawing. */
const spilledText = (page) =>
  page.$$eval('.canvas text', (texts) =>
    texts
      .filter((text) => {
        const [inner, outer] = [text, text.parentNode.querySelector('rect')].map((each) => each.getBBox());
        return inner.x < outer.x - 2 || inner.x + inner.width > outer.x + outer.width + 2;
      })
      .map((text) => text.textContent),
  );

/** The least contrast of any text with what is behind it, as WCAG reckons it, and the lightness of the page. */
const coloursOf = (page) =>
  page.evaluate(() => {
    const paint = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    const luminance = (colour) => {
      paint.fillStyle = colour;
      paint.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map(
        (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const behind = (element) => {
      const { backgroundColor } = getComputedStyle(element);
      return backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : luminance(backgroundColor);
    };
    const contrasts = [...document.querySelectorAll('body :not(svg *)')]
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
      .map((element) => luminance(getComputedStyle(element).color) / behind(element));
    return {
      contrast: Math.min(...contrasts.map((ratio) => Math.max(ratio, 1 / ratio))),
      isLight: behind(document.body) > 0.5,
    };
  });

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH)', () => {
  const open = useChromium();

  async function openReport(files, options = {}) {
    const project = new Project(files, { git: false });
    await project.sopkit(['run', '--run-id', 'one']);
    await project.sopkit(['report', 'one', '--out', 'one.html']);
    return open(pathToFileURL(project.path('one.html')).href, { offline: true, ...options });
  }

  test('every view keeps data as text, fits a phone in CJK, and can be read in light and dark', async () => {
    const text = `核對倉庫盤點結果並且請主管簽核每一項差異 ${MARKUP} ${'W'.repeat(80)}`;
    const quoted = JSON.stringify(text);
    const head = `---\ndescription: ${quoted}\ninputs:\n  notes: { type: file, default: ./盤點.txt, description: ${quoted} }\ntriggers:\n  - { type: mqtt, topic: ${quoted} }\n---\n# ${text}\n\n${text}\n\n`;
    const steps = {
      [text]: `id: read\nset: { 品名: ${quoted}, ${quoted}: 【待補】 }\ngates:\n  - trace: { fields: [品名], source: inputs.notes }\nnext:\n  - { when: '${quoted} != ""', goto: 簽核 }\n  - { goto: end }`,
      簽核: 'approval: true\non_failure: { goto: read, max_revisits: 1 }',
    };
    const project = new Project(
      { 'sops/盤點.sop.md': head + sop(steps), 'sops/盤點.txt': `${text}\n` },
      { git: false },
    );
    await project.sopkit(['run', '--run-id', 'one']);
    await project.asPerson(['approve', 'one', '--yes', '--note', text]);
    const { url, link } = await serve(project);
    const page = await open(link, PHONE);

    for (const path of ['runs/one', 'sops', 'sops/盤點.sop.md', '', 'gate', `runs/${encodeURIComponent(text)}`]) {
      await page.goto(url + path);
      await page.locator('body.unlocked').waitFor();
      await page.$$eval('details', (folds) => folds.map((fold) => fold.setAttribute('open', '')));
      if (path !== '' && path !== 'gate') expect(await page.locator('main').innerText(), path).toContain(text);
      expect(await page.locator('img, main script').count(), path).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
      expect(await spilledText(page), path).toEqual([]);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const { contrast, isLight } = await coloursOf(page);
        expect(isLight).toBe(colorScheme === 'light');
        expect(contrast, `${path} in ${colorScheme}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  });

  async function openProcedure(project, name, options = {}) {
    await project.sopkit(['report', name, '--out', 'sop.html']);
    return open(pathToFileURL(project.path('sop.html')).href, { offline: true, ...options });
  }

  test('a procedure is shown whole and in order, with its branches in words', async () => {
    const next = [
      '{ when: "steps.read.total > inputs.limit", goto: sign }',
      '{ when: "steps.read.total % 2 == 1", label: An odd total, goto: sign }',
      '{ goto: end }',
    ];
    const source = [
      '---\ninputs:\n  limit: { type: number }\n---\nFor the accounts team only.\n\n# Paying\n',
      sop({ '1. Read the bill': `id: read\nset: { total: 5 }\nnext: [${next}]` }),
      '## Safety rules\n\nNever pay twice.\n',
      sop({ '2. Sign off': 'id: sign\napproval: true' }),
      '# Appendix\n\nAsk accounts.\n',
    ];
    const page = await openProcedure(new Project({ 'sops/flow.sop.md': source.join('\n') }, { git: false }), 'flow');
    const text = await page.locator('.content').innerText();
    expect(text).toMatch(/total from “Read the bill” is above the limit\s+→ Sign off\s+An odd total\s+→ Sign off/);
    expect(await page.locator('.lead').innerText()).toContain('For the accounts team only.');
    expect(text).toMatch(/Safety rules\s+Never pay twice.*2\. Sign off.*Appendix\s+Ask accounts/s);
    expect(text + (await page.locator('.canvas').textContent())).not.toContain('steps.read');
    await page.locator('summary', { hasText: 'An odd total' }).click();
    expect(await page.locator('.content').innerText()).toContain('steps.read.total % 2 == 1');
  });

  test.each([1024, 1280, 1440])(
    'support-desk opens whole and legible at %i px, and says where Returns leads',
    async (width) => {
      const page = await openProcedure(exampleProject('support-desk'), 'support-desk', {
        viewport: { width, height: 800 },
      });
      const drawings = await page.$$eval('.canvas', (canvases) =>
        canvases.map((canvas) => ({
          hidden: canvas.scrollWidth - canvas.clientWidth,
          type: 11 * canvas.querySelector('svg').getScreenCTM().a,
        })),
      );
      expect(drawings.filter(({ hidden, type }) => hidden > 0 || type < 9)).toEqual([]);
      expect(await spilledText(page)).toEqual([]);
      const reason = page.locator('.card', { hasText: 'Ask why they are returning it' });
      expect(await reason.innerText()).toMatch(/They ask for a person → Hand over, in Support desk/);
    },
  );

  test('a report finds one row in 10,000', async () => {
    const rows = Array.from({ length: 10_000 }, (_, at) => `INV-${at},${at === 9876 ? `${MARKUP} 供應商` : 'Paper'}`);
    const head = '---\ninputs:\n  export: { type: file, default: ./rows.csv }\n---\n';
    const read =
      'tool: read-table\nwith: { file: "{{ inputs.export }}" }\ngates:\n  - trace: { rows: rows, source: inputs.export, key: invoice }';
    const page = await openReport({
      'sops/flow.sop.md': head + sop({ read }),
      'sops/rows.csv': `invoice,name\n${rows.join('\n')}\n`,
    });
    const trace = page.locator('#trace');
    expect(await trace.locator('tbody tr').count()).toBe(50);
    await trace.getByRole('button', { name: 'Show more' }).click();
    expect(await trace.locator('footer').innerText()).toContain('Showing 200 of 10,000');
    await trace.getByRole('searchbox').fill('供應商');
    expect(await trace.locator('tbody').innerText()).toBe(`line 9878\tINV-9876\t${MARKUP} 供應商`);
  });

  test('a drawing of 300 steps opens at the one that waits, and is one stop for the Tab key', async () => {
    const steps = Array.from({ length: 300 }, (_, at) => [
      `s${at}`,
      at === 250 ? 'approval: true' : `set: { n: ${at} }`,
    ]);
    const page = await openReport({ 'sops/flow.sop.md': sop(Object.fromEntries(steps)) });
    const [canvas, waiting] = await Promise.all(
      ['.canvas', '.step.waiting'].map((each) => page.locator(each).boundingBox()),
    );
    expect(waiting.y).toBeGreaterThan(canvas.y);
    expect(waiting.y).toBeLessThan(canvas.y + canvas.height);

    await page.getByRole('button', { name: 'Widen the drawing' }).press('Enter');
    expect((await page.locator('.canvas').boundingBox()).width).toBeGreaterThan(1.5 * canvas.width);
    for (const key of ['Tab', 'End', 'PageUp', 'ArrowDown']) await page.keyboard.press(key);
    expect(await page.locator('.step[tabindex="0"]').getAttribute('aria-label')).toBe('s290, set, Not reached');
    await page.keyboard.press('Enter');
    await page.locator('#step-s290[open]').waitFor();
  });

  test('paper gets what the screen folds away, in light colours, with no controls and no column cut off', async () => {
    const row = (at) =>
      Object.fromEntries(Array.from({ length: 16 }, (_, column) => [`column_${column}`, `INV-2027-${at}`]));
    const rows = JSON.stringify(Array.from({ length: 60 }, (_, at) => row(at)));
    const page = await openReport(
      { 'sops/flow.sop.md': sop({ read: `set: { rows: ${rows} }`, memo: 'set: { text: Done }' }) },
      { colorScheme: 'dark', viewport: { width: 690, height: 1000 } },
    );
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    expect(await page.locator('main').innerText()).toMatch(/ UTC.*INV-2027-59/s);
    expect(await page.locator('button:visible, input:visible').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(690);
    expect((await coloursOf(page)).isLight).toBe(true);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    expect(await page.locator('details[open]').count()).toBe(0);
  });
});
