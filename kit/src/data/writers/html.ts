import { toHtml } from 'hast-util-to-html';
import type { Root } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import { plainText } from '../markdown.ts';
import { escapeXml } from './xml.ts';

const STYLE = `
@page { margin: 2cm; }
body { font: 11pt/1.45 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; }
@media print { body { max-width: none; margin: 0; padding: 0; } }
blockquote { margin: 1em 0; padding: 0 1em; border-left: 3px solid #999; }
table { border-collapse: collapse; margin: 1em 0; }
th, td { border: 1px solid #bbb; padding: 0.25em 0.6em; vertical-align: top; }
th:not([align]) { text-align: left; }
tr { break-inside: avoid; }
pre { white-space: pre-wrap; }
`;

/** One file, which needs no other. */
export function pageOf(root: Root): string {
  const heading = root.children.find(({ type }) => type === 'heading');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeXml(heading ? plainText(heading) : 'Document')}</title>
<style>${STYLE}</style>
</head>
<body>
${toHtml(toHast(root))}
</body>
</html>
`;
}
