// What the gate runs on its own initiative must do no harm: an earlier test may be the very one that wiped a folder.
import { withLaunchRule } from '../../system/process.ts';
import type { Bounds, Way } from './bounds.ts';
import { firstThatHolds } from './proof.ts';
import { RUNTIME_WAYS, type Runtime } from './runtime-ways.ts';
import { systemWays } from './system-ways.ts';

/** Runs `work` so that every program that it starts is held within `bounds`. */
export type Confined = <T>(bounds: Bounds, work: () => Promise<T>) => Promise<T>;

/** How systems and runtimes report what confinement refuses. */
const REFUSAL =
  /\b(EROFS|EACCES|EPERM|ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|read-only file system|readonly database|permission denied|operation not permitted|connection refused|network is unreachable|name resolution|fetch failed/i;

/** Finds, once for each check, how programs can be confined here. */
export class Confinement {
  readonly #tempFolder: () => string;
  readonly #bySystem: Promise<Way | undefined>;
  #inNode: Promise<Way | undefined> | undefined;

  constructor(tempFolder: () => string) {
    this.#tempFolder = tempFolder;
    this.#bySystem = firstThatHolds(systemWays, tempFolder());
    // It is awaited only when there is something to run.
    this.#bySystem.catch(() => {});
  }

  /** Undefined where the programs of this runtime, or of none, cannot be confined. */
  async open(runtime: Runtime | undefined): Promise<Confined | undefined> {
    const way = (await this.#bySystem) ?? (await this.#inRuntime(runtime));
    return way && ((bounds, work) => withLaunchRule((launch) => way(bounds, launch), work));
  }

  async #inRuntime(runtime: Runtime | undefined): Promise<Way | undefined> {
    // pytest's guard proves itself as it loads, in whichever Python the suite uses.
    if (runtime !== 'node') return runtime && RUNTIME_WAYS[runtime];
    this.#inNode ??= firstThatHolds(() => ({ node: RUNTIME_WAYS.node }), this.#tempFolder());
    return this.#inNode;
  }
}

/** Whether a failure in confinement may be the confinement's doing. */
export function looksRefused(message: string): boolean {
  return REFUSAL.test(message);
}
