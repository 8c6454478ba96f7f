// Finds the assertions that a test makes through a helper in another file.
import { posix } from 'node:path';
import { familyOf } from '../../source/index.ts';
import type { Assertion, Helpers, Language, Outline } from '../../source/outline.ts';
import { isTestPath } from './test-side.ts';

const SUPPORT = /helper|util|support|common|shared|conftest|assert|check|testing|base/i;
const DECLARATION = /\b(?:def|fn|function|const|func(?: \([^)]*\))?) +(\w+)/g;
const MOST_FILES = 100;

interface Project {
  paths(): Iterable<string>;
  read(path: string): string | undefined;
}

/** Reads nothing until a test of the file at `path` calls a function that the file does not declare. */
export function helpersFor(path: string, language: Language, project: Project): Helpers {
  let homes: Map<string, string> | undefined;
  const outlines = new Map<string, Outline | undefined>();
  const found = new Map<string, Assertion[]>();
  return (name) => {
    homes ??= declarationsNear(path, project);
    const home = homes.get(name);
    if (!home) return undefined;
    if (!outlines.has(home)) outlines.set(home, language.outline(project.read(home) ?? '', home));
    const assertions = found.get(name) ?? outlines.get(home)?.assertionsOf(name) ?? [];
    found.set(name, assertions);
    return assertions.length > 0 ? assertions : undefined;
  };
}

/** The file that declares each name. A neighbour's declaration wins. */
function declarationsNear(path: string, project: Project): Map<string, string> {
  const isNeighbour = (file: string): boolean => posix.dirname(file) === posix.dirname(path);
  // In Go, the test files of a package all see each other.
  const mayHelp = (file: string): boolean => SUPPORT.test(file) || (isNeighbour(file) && file.endsWith('.go'));
  const files = [...project.paths()]
    .filter((file) => file !== path && familyOf(file) === familyOf(path) && isTestPath(file) && mayHelp(file))
    .filter((file) => !/\.(test|spec)\.\w+$/.test(file))
    .sort((a, b) => Number(isNeighbour(a)) - Number(isNeighbour(b)))
    .slice(-MOST_FILES);
  return new Map(
    files.flatMap((file) =>
      Array.from(project.read(file)?.matchAll(DECLARATION) ?? [], ([, name = '']) => [name, file] as const),
    ),
  );
}
