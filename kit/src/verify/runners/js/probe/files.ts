// Notes which files and folders a process looks at.
import fs from 'node:fs';
import Module from 'node:module';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Company, callerIn } from './callers.ts';
import { intercept } from './intercept.ts';
import type { Scope } from './scope.ts';

export type Use = 'read' | 'opened' | 'probed' | 'listed' | 'walked';

/** Each also stands for its `Sync` and promise forms. */
const CONTENT_READERS = ['readFile', 'open', 'createReadStream', 'openAsBlob', 'copyFile'];
const OTHER_USES: Record<string, Use> = {
  stat: 'read',
  lstat: 'read',
  readlink: 'read',
  link: 'read',
  exists: 'probed',
  access: 'probed',
  realpath: 'probed',
  readdir: 'listed',
  opendir: 'listed',
  cp: 'walked',
};

/** The other functions of `node:fs` that take no path, or only write. One that a later Node adds may read anything. */
const READS_NO_PATH =
  /^([A-Z_]|f[a-z]+(Sync)?$|(read|readv|write|writev|writeFile|appendFile|createWriteStream|close|mkdir|mkdtemp\w*|rm|rmdir|unlink|rename|symlink|truncate|l?ch(mod|own)|l?utimes|statfs|(un)?watch(File)?)(Sync)?$)/;

const realPath = fs.realpathSync.native;

export class FileWatch {
  /** While set, nothing is noted. */
  paused = false;
  readonly #scope: Scope;
  readonly #company: Company;
  #uses = emptyUses();

  constructor(scope: Scope, company: Company) {
    this.#scope = scope;
    this.#company = company;
    for (const name of CONTENT_READERS) {
      interceptForms(name, ([path, flags]) => {
        if (name !== 'open' || !/^[wa]x?$/.test(String(flags))) this.#onUse('read', path, true);
      });
    }
    for (const [name, use] of Object.entries(OTHER_USES)) {
      interceptForms(name, ([path, options]) => {
        const recursive = (options as { recursive?: boolean } | undefined)?.recursive;
        this.#onUse(recursive ? 'walked' : use, path, false);
      });
    }
    interceptForms('glob', ([, options]) => this.#onUse('walked', (options as { cwd?: string })?.cwd ?? '.', false));
    for (const name of unknownReaders()) {
      interceptForms(name, ([path]) => {
        this.#onUse('read', path, true);
        this.#onUse('walked', path, false);
      });
    }
    intercept(process, 'loadEnvFile', ([path = '.env']) => this.#onUse('read', path, true));
    // A package may try to load a file of the project's, such as its config, and carry on without it.
    intercept(Module, '_resolveFilename', ([request]) => {
      if (typeof request === 'string' && isAbsolute(request) && scope.holds(request)) this.note('probed', request);
    });
  }

  note(use: Use, path: string): void {
    this.#uses[use].add(path);
  }

  /** What was noted since the last call, under both the path that was used and the one that it links to. */
  take(): Record<Use, string[]> {
    const uses = Object.entries(this.#uses).map(([use, paths]) => {
      const all = new Set([...paths].flatMap((path) => [path, realPathOf(path)]));
      return [use, [...all].filter((path) => this.#scope.holds(path))];
    });
    this.#uses = emptyUses();
    return Object.fromEntries(uses);
  }

  #onUse(use: Use, given: unknown, content: boolean): void {
    const path = this.paused ? undefined : pathOf(given);
    if (path === undefined) return;
    if (!this.#scope.holds(path)) {
      // This may be a link to a package of the workspace.
      if (content && this.#company.loadsNatively && this.#scope.isInstalled(path)) this.note('opened', path);
      return;
    }
    if (this.#uses[use].has(path)) return;
    const caller = callerIn(this.#company);
    if (caller === 'test') this.note(use, path);
    else if (caller === 'loader' && content) this.note('opened', path);
  }
}

function emptyUses(): Record<Use, Set<string>> {
  return { read: new Set(), opened: new Set(), probed: new Set(), listed: new Set(), walked: new Set() };
}

function unknownReaders(): Set<string> {
  const known = [...CONTENT_READERS, ...Object.keys(OTHER_USES), 'glob'];
  const names = [...Object.keys(fs), ...Object.keys(fs.promises)].map((name) => name.replace(/Sync$/, ''));
  return new Set(names.filter((name) => !known.includes(name) && !READS_NO_PATH.test(name)));
}

function interceptForms(name: string, before: (args: unknown[]) => void): void {
  intercept(fs, name, before);
  intercept(fs, `${name}Sync`, before);
  intercept(fs.promises, name, before);
}

/** Undefined for a descriptor, and for what the call itself will refuse. */
function pathOf(given: unknown): string | undefined {
  if (typeof given === 'string' || Buffer.isBuffer(given)) return resolve(String(given));
  const href = (given as URL | undefined)?.href;
  return href?.startsWith('file:///') ? resolve(fileURLToPath(href)) : undefined;
}

function realPathOf(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}
