// The shell of every page. It carries its style and script inline, so a report is one file that loads nothing.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { printable } from '../run/text/printable.ts';
import { readText } from '../system/files.ts';
import { distFile } from '../system/kit.ts';
import { type Hide, whileHiding } from '../system/redact.ts';

export interface Page {
  title: string;
  body: ComponentChildren;
  /** Hides the secrets of the page's own data, wherever its components redact. */
  hide?: Hide | undefined;
}

/** What a page knows of the server that shows it. A report has none. */
interface Served {
  root: string;
  path: string;
  canAct: boolean;
}

const STYLES = ['base', 'parts', 'tones', 'prose', 'gate', 'tables', 'forms', 'graph', 'print'].map(
  (name) => `page-${name}.css`,
);
const TABS = [
  { name: 'Runs', href: '/', pattern: /^\/(runs|$)/ },
  { name: 'Procedures', href: '/sops', pattern: /^\/sops/ },
  { name: 'Regression gate', href: '/gate', pattern: /^\/gate/ },
];
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#2456d6"/><path d="m4 8.5 2.7 2.7L12 5.5" fill="none" stroke="#fff" stroke-width="2"/></svg>',
)}`;

let assets: { style: string; script: string } | undefined;

function loadAssets(): { style: string; script: string } {
  // A checkout may have turned the line ends, and the browser would hash what it had turned back.
  const read = (name: string): string => printable(readText(distFile(name)));
  assets ??= { style: STYLES.map(read).join('\n'), script: read('page.js') };
  return assets;
}

/** Lets the page's own style and script run, and nothing else load. */
export function contentPolicy(isServed: boolean): string {
  const { style, script } = loadAssets();
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const rules = [`default-src 'none'`, `style-src ${hash(style)}`, `script-src ${hash(script)}`, 'img-src data:'];
  const reach = isServed ? [`form-action 'self'`, `connect-src 'self'`] : [`form-action 'none'`];
  return [...rules, `base-uri 'none'`, ...reach].join('; ');
}

export function renderDocument({ title, body, hide }: Page, served?: Served): string {
  const { style, script } = loadAssets();
  const head = (
    <>
      <meta charset="utf-8" />
      <meta http-equiv="content-security-policy" content={contentPolicy(served !== undefined)} />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="referrer" content="same-origin" />
      <title>{`${title} · sopkit`}</title>
      <link rel="icon" href={ICON} />
    </>
  );
  const content = (
    <>
      {served && <TopBar {...served} />}
      <main id="main" tabindex={-1}>
        {body}
      </main>
      <div id="toast" role="status" />
    </>
  );
  return printable(
    `<!doctype html>\n<html lang="en"><head>${render(head)}<style>${style}</style></head>\n<body>${whileHiding(hide, () => render(content))}\n<script>${script}</script></body></html>\n`,
  );
}

function TopBar({ root, path, canAct }: Served): VNode {
  return (
    <header class="top" data-can-act={String(canAct)}>
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <span class="brand">
        sopkit <span>{basename(root)}</span>
      </span>
      <nav aria-label="Site">
        {TABS.map(({ name, href, pattern }) => (
          <a key={href} href={href} aria-current={pattern.test(path) ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <span class="access">
        <span class="if-locked badge plain">Read-only</span>
      </span>
    </header>
  );
}
