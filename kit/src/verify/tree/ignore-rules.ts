import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { readTextIfPresent, relativePosix } from '../../system/files.ts';
import { findCheckout } from './checkout.ts';

export const IGNORE_FILE = '.gitignore';

/** Never part of a tree, whatever the project's own rules say. */
const ALWAYS = new Set(['.git', '.hg', '.jj', LOCAL_FOLDER, 'node_modules', '__pycache__', '.DS_Store']);
/** Usually ignored, yet tests read them, and so does the host. */
const NEVER = /(^|\/)(\.env(\.[\w.-]+)?|sopkit\.json|\.claude\/settings\.local\.json)$/;

/** The `.gitignore` files that reach one folder, innermost first. */
export class IgnoreRules {
  readonly #layers: { rules: Ignore; toRulePath(path: string): string }[];

  private constructor(layers: { rules: Ignore; toRulePath(path: string): string }[]) {
    this.#layers = layers;
  }

  /** The rules that folders above `root` lay on it, within its checkout. */
  static above(root: string): IgnoreRules {
    const top = findCheckout(root)?.top ?? root;
    const layers = [];
    for (let folder = root; folder !== top; ) {
      folder = dirname(folder);
      const prefix = `${relativePosix(folder, root)}/`;
      const rules = parse(join(folder, IGNORE_FILE));
      // A project that sits in an ignored folder is not part of that checkout.
      if (rules.ignores(prefix)) return new IgnoreRules([]);
      layers.push({ rules, toRulePath: (path: string) => prefix + path });
    }
    return new IgnoreRules(layers);
  }

  /** Adds the file in `folder`, which is a path from `root` with its slash. */
  within(root: string, folder: string): IgnoreRules {
    const rules = parse(join(root, folder, IGNORE_FILE));
    return new IgnoreRules([{ rules, toRulePath: (path) => path.slice(folder.length) }, ...this.#layers]);
  }

  /** A folder's path ends in a slash. */
  ignores(path: string, name: string): boolean {
    if (ALWAYS.has(name)) return true;
    if (NEVER.test(path)) return false;
    for (const { rules, toRulePath } of this.#layers) {
      const { ignored, unignored } = rules.test(toRulePath(path));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

export function parseRules(text: string): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
}

function parse(file: string): Ignore {
  return parseRules(readTextIfPresent(file) ?? '');
}
