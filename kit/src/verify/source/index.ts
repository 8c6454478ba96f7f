import { extname } from 'node:path';
import type { Language } from './outline.ts';

const JAVASCRIPT = /^\.[cm]?[jt]sx?$/;

/** Each parser is large, so it is loaded only for a file that needs it. */
const LANGUAGES: [extension: RegExp, load: () => Promise<{ language: Language }>][] = [
  [JAVASCRIPT, () => import('./javascript/index.ts')],
  [/^\.py$/, () => import('./python/index.ts')],
  [/^\.go$/, () => import('./go/index.ts')],
  [/^\.rs$/, () => import('./rust/index.ts')],
];

/** A syntax tree takes some hundred times the memory of its text. */
const LONGEST_OUTLINED = 1_500_000;
/** To follow a file by function, a check holds several of its trees at once. */
export const LONGEST_TRACED = 750_000;

export function isSourceFile(path: string): boolean {
  return loaderOf(path) !== undefined;
}

/** In any dialect, TypeScript included. */
export function isJavaScript(path: string): boolean {
  return JAVASCRIPT.test(extname(path));
}

/** The extension, with `.js` for all JavaScript. */
export function familyOf(path: string): string {
  return extname(path).replace(JAVASCRIPT, '.js');
}

export async function languageOf(path: string): Promise<Language | undefined> {
  const language = (await loaderOf(path)?.())?.language;
  return (
    language && {
      ...language,
      outline: (text, ...rest) => (text.length > LONGEST_OUTLINED ? undefined : language.outline(text, ...rest)),
    }
  );
}

function loaderOf(path: string): (() => Promise<{ language: Language }>) | undefined {
  return LANGUAGES.find(([extension]) => extension.test(extname(path)))?.[1];
}
