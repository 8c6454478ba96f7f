/** One thing that `install` looks after, and what it would take to put it right. */
export interface Change {
  path: string;
  what: string;
  /** `CONFLICT` and `KEPT` are the user's own, and are never written. */
  status: 'OK' | 'MISSING' | 'STALE' | 'REMOVE' | 'CONFLICT' | 'KEPT';
  note?: string;
  /** By file. Null removes it. */
  writes: Map<string, Buffer | string | null>;
}
