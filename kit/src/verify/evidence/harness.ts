import type { Store } from '../tree/store.ts';
import type { OutputLog } from './output-log.ts';

/** Gets a few words for a person on what is being done. */
export type Progress = (doing: string) => void;

/** What it takes to run a project's tests, for the length of one check. */
export interface Harness {
  readonly root: string;
  /** The project's state folder. */
  readonly folder: string;
  readonly store: Store;
  readonly deadline: number;
  readonly signal: AbortSignal | undefined;
  readonly pause?: AbortSignal | undefined;
  /** A runner starts in a scratch copy while the project's own tests run. */
  readonly isCrowded?: boolean;
  readonly log: OutputLog;
  readonly onProgress: Progress;
  /** A fresh, empty folder that lasts until the check is done. */
  tempFolder(): string;
}
