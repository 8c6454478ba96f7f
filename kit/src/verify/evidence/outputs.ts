// Files that the tests write. A change to one is passed over only if the tests alone made it. Pure.
import { changedPaths, type Tree } from '../tree/tree.ts';

/** For each such file, the versions that tests have written one after another, from the one that they found. */
export type Outputs = Readonly<Record<string, readonly string[]>>;

const MOST_VERSIONS = 20;
const ABSENT = '';

/** The paths that differ between two trees, less those that only the tests have changed. */
export function editedPaths(from: Tree, to: Tree, outputs: Outputs): string[] {
  return changedPaths(from, to).filter((path) => !isTestsWork(path, from, to, outputs));
}

export function writtenByTests(from: Tree, to: Tree, outputs: Outputs): string[] {
  return Object.keys(outputs).filter((path) => isTestsWork(path, from, to, outputs));
}

export function isOutput(path: string, outputs: Outputs): boolean {
  return Object.hasOwn(outputs, path);
}

/** After a run of the tests that took the project from `from` to `to`. `learnt` are newly known to be their work. */
export function outputsAfterRun(outputs: Outputs, from: Tree, to: Tree, learnt: string[] = []): Outputs {
  const entries = [...Object.keys(outputs), ...learnt].flatMap((path) => {
    const [found, left] = [from.get(path) ?? ABSENT, to.get(path) ?? ABSENT];
    const versions = versionsOf(path, outputs);
    const isEdited = !versions.includes(found);
    // Somebody else has edited it and the tests have left it alone, so it is an ordinary file again.
    if (found === left) return isEdited ? [] : [[path, versions] as const];
    return [[path, [...(isEdited ? [found] : versions), left].slice(-MOST_VERSIONS)] as const];
  });
  return Object.fromEntries(entries);
}

function isTestsWork(path: string, from: Tree, to: Tree, outputs: Outputs): boolean {
  return [from, to].every((tree) => versionsOf(path, outputs).includes(tree.get(path) ?? ABSENT));
}

function versionsOf(path: string, outputs: Outputs): readonly string[] {
  return (isOutput(path, outputs) && outputs[path]) || [];
}
