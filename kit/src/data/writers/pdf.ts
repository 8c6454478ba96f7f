// A browser already has the fonts of every script, and knows how to break a table across pages.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { captureCommand } from '../../system/command.ts';
import { UserError } from '../../system/errors.ts';
import { describeEnding } from '../../system/process.ts';

const TIMEOUT_MS = 120_000;
const ON_THE_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

export async function printToPdf(html: string): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'sopkit-print-'));
  const [page, pdf] = [join(folder, 'page.html'), join(folder, 'page.pdf')];
  const flags = [
    ...['--headless', '--no-first-run', '--no-pdf-header-footer', ...OFFLINE],
    // Chromium does not start as root with its sandbox. The page is sopkit's own, and has no script.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...[`--user-data-dir=${join(folder, 'profile')}`, `--print-to-pdf=${pdf}`, pathToFileURL(page).href],
  ];
  try {
    writeFileSync(page, html);
    for (const browser of browsers()) {
      const { ending, tail } = await captureCommand([browser, ...flags], { cwd: folder, timeoutMs: TIMEOUT_MS });
      if (ending.kind === 'not-started') continue;
      if (ending.kind === 'exited' && existsSync(pdf)) return readFileSync(pdf);
      throw new UserError(`${browser} ${describeEnding(ending)}, and printed no PDF.\n${tail.slice(-500)}`.trim());
    }
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  throw new UserError(
    'A PDF needs Chrome, Chromium or Edge. Install one, name it in SOPKIT_BROWSER, or write .docx or .html.',
  );
}

function browsers(): string[] {
  const { SOPKIT_BROWSER: chosen, ProgramFiles, 'ProgramFiles(x86)': olderPrograms, LOCALAPPDATA } = process.env;
  if (chosen) return [chosen];
  const onMac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
  );
  const onWindows = [ProgramFiles, olderPrograms, LOCALAPPDATA].flatMap((folder) =>
    folder ? [`${folder}/Google/Chrome/Application/chrome.exe`, `${folder}/Microsoft/Edge/Application/msedge.exe`] : [],
  );
  return [...[...onMac, ...onWindows].filter((path) => existsSync(path)), ...ON_THE_PATH];
}
