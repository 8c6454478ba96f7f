import type { Reader } from './reader.ts';

export interface Format {
  name: string;
  /** Matched against the file's name. */
  pattern: RegExp;
  load(): Promise<{ read: Reader }>;
}

/** The formats that run as they are. The first that matches reads the file. */
// biome-ignore format: one format a line
export const FORMATS: Format[] = [
  { name: '.sop.md', pattern: /\.md$/i, load: () => import('./sop-reader.ts') },
  { name: 'flow.json', pattern: /\.json$/i, load: () => import('./agentic-sop-kit/reader.ts') },
];
