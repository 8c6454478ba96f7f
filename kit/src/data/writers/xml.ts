/** XML cannot hold these at all, and Office refuses a file that has one. */
const CONTROLS = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function withoutControls(text: string): string {
  return text.replace(CONTROLS, '\uFFFD');
}

export function escapeXml(text: string): string {
  return withoutControls(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
