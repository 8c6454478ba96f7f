import type { Reader } from './reader.ts';

export interface Format {
  name: string;
  /** Matched against the file's name. */
  pattern: RegExp;
  /** What is read from such a file depends on nothing but its name and text. */
  isSelfContained?: true;
  load(): Promise<{ read: Reader }>;
}

/** The formats that run as they are. The first that matches reads the file. */
// biome-ignore format: one format a line
export const FORMATS: Format[] = [
  { name: '.sop.md', pattern: /\.md$/i, isSelfContained: true, load: () => import('./sop-reader.ts') },
  { name: 'flow.json', pattern: /\.json$/i, load: () => import('./agentic-sop-kit/reader.ts') },
];
