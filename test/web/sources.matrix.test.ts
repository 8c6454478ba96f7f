// From a step's answer to the approver's eye: how sure the trace is of each value, and where the source has it.
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pdfOf } from '../rig/pdf.ts';
import { Project } from '../rig/project.ts';
import { CHROMIUM, sop, useChromium } from './rig.ts';

function workbookOf(rows) {
  const cell = (value) =>
    typeof value === 'number' ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const related = (type, target) =>
    `<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    '_rels/.rels': related('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="March" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': related('worksheet', 'sheet.xml'),
    'xl/sheet.xml': `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

const INVOICE = pdfOf(
  [[40, 250, 'Alder Fixings Ltd, who thank you for your custom']],
  [
    [200, 250, 'Net'],
    [300, 250, '110.00'],
    [200, 235, 'VAT 20%'],
    [300, 235, '22.00'],
    [200, 220, 'Total due'],
    [300, 220, '132.00'],
  ],
);

async function answered(name, content, fields, answer) {
  const head = `---\ninputs:\n  file: { type: file, default: ./${name} }\n---\n`;
  const read = `agent: true\ngates: [{ trace: { fields: [${fields}], source: inputs.file } }]`;
  const files = {
    'sops/a.sop.md': head + sop({ read }),
    [`sops/${name}`]: content,
    'answer.json': JSON.stringify(answer),
  };
  const project = new Project(files, { git: false });
  await project.sopkit(['run', '--run-id', 'one']);
  return { project, reply: await project.sopkit(['submit', 'one', 'read', 'answer.json']) };
}

const DISPUTE = {
  data: { seller: 'Alder Fixings Ltd', vat: 22, total: 110 },
  trace: [{ value: 110, locator: 'line 3' }],
};

test('the draft and the audit keep confirmed, found and disputed values apart, and a pinned dispute plays again', async () => {
  const { project, reply } = await answered(
    'a.txt',
    'Alder Fixings Ltd\nVAT 22.00\nNet 110.00\nTotal 132.00',
    'seller, vat, total',
    DISPUTE,
  );
  expect(reply.text).toMatch(
    /3 values, 1 confirmed\nDisputed.*: 1\n.*total.*Total 132.00.*\nFound, not confirmed: 1\n.*seller/,
  );
  expect((await project.sopkit(['test', '--pin', 'one'])).code).toBe(0);
  const { text } = await project.sopkit(['audit']);
  expect(text).toMatch(/PASS +cases pass/);
  expect(text).toMatch(/NOTE +traced values.*\n.*confirmed: vat; found, not confirmed: seller; disputed: total/);
});

describe.skipIf(!CHROMIUM)('in Chromium (skipped where there is none on the PATH), a traced value links to', () => {
  const open = useChromium();

  async function follow({ project }, field) {
    await project.sopkit(['report', 'one', '--out', 'one.html']);
    const page = await open(pathToFileURL(project.path('one.html')).href, { offline: true });
    await page
      .locator('.traced tr', { has: page.locator(`code:text-is("${field}")`) })
      .getByRole('link')
      .click();
    await page.locator(':target').waitFor();
    return page;
  }

  test('its place on the page of a PDF', async () => {
    const page = await follow(await answered('a.pdf', INVOICE, 'seller, vat, total', DISPUTE), 'vat');
    expect(await page.locator('.traced .badge').allTextContents()).toEqual([
      'disputed',
      'found, not confirmed',
      'confirmed',
    ]);
    expect(await page.locator('.notice.bad').textContent()).toContain('Total due');
    expect(await page.locator('[aria-label="Page 2"] :target').textContent()).toContain('22.00');
    const [mark, value] = await Promise.all(
      [':target rect', ':target text:last-child'].map((part) => page.locator(part).boundingBox()),
    );
    expect(Math.abs(mark.x + mark.width / 2 - (value.x + value.width / 2))).toBeLessThan(5);
    expect(mark.width).toBeLessThan(value.width * 1.5);
  });

  test('its sheet and cell in a workbook', async () => {
    const book = workbookOf([
      ['Item', 'Price', 'Total'],
      ['Bolt', 1.125, 1.125],
    ]);
    const page = await follow(await answered('a.xlsx', book, 'total', { total: 1.125 }), 'total');
    expect(await page.locator('.traced a').textContent()).toContain('sheet March, cell C2');
    expect(await page.locator(':target td:last-child mark').textContent()).toBe('1.125');
  });

  test('its line, however far down a long text', async () => {
    const text = `${'Nothing here.\n'.repeat(700)}Total 132.00\n`;
    const page = await follow(await answered('a.txt', text, 'total', { total: 132 }), 'total');
    expect(await page.locator(':target').textContent()).toBe('701Total 132.00');
  });
});
