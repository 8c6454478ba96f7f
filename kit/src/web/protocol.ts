// What the server and a page's script agree on. Both import it, so it holds nothing of Node's or the browser's.

/** The answer to an action that the server took up. A refusal is `{ error }`, with a status of 400 or more. */
export interface Answer {
  message: string;
  /** What a trial of a condition came to. */
  tone?: Tone;
  /** Why an edit was not saved, and whether further edits might put that right. */
  problems?: string[];
  mayBeMended?: boolean;
  /** An edit was not saved because it replaces an edge. Sent again with `replace`, it will be. */
  needsConsent?: true;
  /** The digest of the SOP's file, once an edit has been saved. */
  base?: string;
}

/** Passed, failed and could-not-check each have their own, so that the third is never shown as the first. */
export type Tone = 'good' | 'bad' | 'doubt' | 'wait' | 'busy' | 'plain';

/** How many rows of a long list are shown at first, and how many more at each request. */
export const ROWS_AT_ONCE = 50;

/** Stands for a row's number in the template of a list's rows. `depth` is how many keys lead to the list. */
export function rowMark(depth: number): string {
  return `~row${depth}~`;
}
