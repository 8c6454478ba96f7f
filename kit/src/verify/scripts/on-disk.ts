import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/files.ts';
import type { Project } from './step.ts';

/** The project in `root`. A word of a command may name anything, so whatever is not a readable file is absent. */
export function projectAt(root: string, paths: readonly string[]): Project {
  const read = (path: string): string | undefined => {
    try {
      return statSync(join(root, path)).isFile() ? readText(join(root, path)) : undefined;
    } catch {
      return undefined;
    }
  };
  return { paths, read };
}
