// Tests for node:test in a project that has no script for them. The runner leaves no config about, so only they show it. Pure.
import { posix } from 'node:path';
import type { SuiteDraft } from '../../config/verify-config.ts';
import { isTestPath } from '../rules/edits/test-side.ts';
import type { Project } from '../scripts/step.ts';

const SCRIPT = /\.[cm]?js$/;
const IMPORTS_RUNNER = /\b(from|import|require)\s*\(?\s*['"]node:test['"]/;
/** What `node --test` runs when it is given no files. */
const RUN_BY_DEFAULT = /(^|\/)(test\/.*|test(-[^/]*)?|[^/]+[._-]test)\.[cm]?js$/;
const SUFFIX = /[._-](test|spec)\.[cm]?js$/;

/** `isAside` tells the examples and other people's code, whose tests are not the project's. */
export function nodeSuiteOf({ paths, read }: Project, isAside: (path: string) => boolean): SuiteDraft | undefined {
  const scripts = paths.filter((path) => SCRIPT.test(path));
  const tests = new Set(
    scripts.filter(
      (path) =>
        (isTestPath(path) || RUN_BY_DEFAULT.test(path)) && !isAside(path) && IMPORTS_RUNNER.test(read(path) ?? ''),
    ),
  );
  if (tests.size === 0) return undefined;
  // A pattern also finds the tests that are added later, but it must start no script that is something else.
  const findsOnlyTests = (matches: (path: string) => boolean): boolean =>
    scripts.every((path) => matches(path) === tests.has(path));
  if (findsOnlyTests((path) => RUN_BY_DEFAULT.test(path))) return { runner: 'node' };
  const args = [...tests].map((path) => {
    const [folder, suffix] = [posix.dirname(path), SUFFIX.exec(path)?.[0]];
    const alike = scripts.filter((other) => suffix && posix.dirname(other) === folder && other.endsWith(suffix));
    return suffix && alike.every((other) => tests.has(other)) ? posix.join(folder, `*${suffix}`) : path;
  });
  return { runner: 'node', args: [...new Set(args)].sort() };
}
