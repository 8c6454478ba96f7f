import { tmpdir } from 'node:os';
import { sep } from 'node:path';
import { pluginFile } from '../../../../system/kit.ts';
import type { Plan } from '../protocol.ts';

const INSTALLED = /[\\/](node_modules|\.yarn[\\/](cache|berry|unplugged|__virtual__))([\\/]|$)/;

/** Which paths can be a test's input: the project's, and any other that lasts, but not installed packages. */
export class Scope {
  readonly #roots: string[];
  readonly #passing: string[];
  /** The gate's own: where this run reports, and where the runner keeps its caches. */
  readonly #own: string[];

  constructor({ root, liveRoot, folder, server }: Plan) {
    this.#roots = liveRoot ? [root, liveRoot] : [root];
    this.#passing = [tmpdir(), pluginFile(), '/tmp', '/private/var/folders', '/dev', '/proc', '/sys'];
    this.#own = server ? [folder, server.cacheFolder] : [folder];
  }

  isInstalled(path: string): boolean {
    return INSTALLED.test(path.slice(this.#roots.find((root) => isUnder(root, path))?.length));
  }

  holds(path: string): boolean {
    if (this.isInstalled(path) || this.#own.some((folder) => isUnder(folder, path))) return false;
    return this.#roots.some((root) => isUnder(root, path)) || !this.#passing.some((folder) => isUnder(folder, path));
  }
}

/** For paths that are already resolved. It runs on every use of the file system, so it compares text alone. */
function isUnder(folder: string, path: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep);
}
