import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { readText, statOf } from '../../../system/files.ts';

/** A submodule's `.git` is a file too, but it points among the modules. */
const WORKTREE_POINTER = /^gitdir: .*[\\/]worktrees[\\/][^\\/]+$/m;

/** `folder` and each one above it. */
export function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** The PATH that a package script has in `folder`. */
export function pathWithPackages(folder: string): string {
  const binaries = ancestorsOf(folder).map((each) => join(each, 'node_modules', '.bin'));
  return [...binaries.filter(existsSync), process.env.PATH].join(delimiter);
}

/** A test for the files of `root` that are not in another worktree below it, where a runner may find them too. */
export function ownFilesOf(root: string): (file: string) => boolean {
  const verdicts = new Map<string, boolean>();
  const isOwn = (folder: string): boolean => {
    if (folder.length <= root.length) return true;
    const verdict = verdicts.get(folder) ?? (isOwn(dirname(folder)) && !isWorktree(folder));
    verdicts.set(folder, verdict);
    return verdict;
  };
  return (file) => isOwn(dirname(file));
}

function isWorktree(folder: string): boolean {
  const pointer = join(folder, '.git');
  return !!statOf(pointer)?.isFile() && WORKTREE_POINTER.test(readText(pointer));
}
