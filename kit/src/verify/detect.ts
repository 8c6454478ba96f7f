import { join, posix } from 'node:path';
import { RUNNER_NAMES, type RunnerName, type SuiteDraft } from '../config/verify-config.ts';
import { isTestPath } from './rules/edits/test-side.ts';
import { loadRunner } from './runners/index.ts';

const MANIFEST = /^([^/.][^/]*\/){1,2}(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml)$/;
const NOT_THE_PRODUCT = /(^|\/)(examples?|samples?|demos?|docs?|templates?|bench(marks?)?|vendor|third_party)\//;

/** The suites at the root, and those in subfolders for runners that the root does not use. */
export async function detectSuites(root: string, files: Iterable<string>): Promise<SuiteDraft[]> {
  const manifests = [...files].filter(
    (path) => MANIFEST.test(path) && !isTestPath(path) && !NOT_THE_PRODUCT.test(path),
  );
  const folders = [...new Set(manifests.map((path) => posix.dirname(path)))].sort();
  const suites: SuiteDraft[] = [];
  for (const name of RUNNER_NAMES.filter((runner) => runner !== 'command')) {
    suites.push(...(await detectWith(name, root, folders)));
  }
  // A registry's scripts look like pytest's, and would run twice.
  const registered = suites.flatMap(({ runner, cwd }) => (runner === 'registry' ? [cwd] : []));
  const distinct = suites.filter(({ runner, cwd }) => runner !== 'pytest' || !registered.includes(cwd));
  return distinct.length > 0 ? distinct : detectWith('command', root, folders);
}

async function detectWith(name: RunnerName, root: string, folders: string[]): Promise<SuiteDraft[]> {
  const runner = await loadRunner(name);
  const atRoot = runner.detect(root);
  if (atRoot) return [atRoot];
  const suites: SuiteDraft[] = [];
  for (const cwd of folders) {
    const suite = suites.some((outer) => cwd.startsWith(`${outer.cwd}/`)) ? undefined : runner.detect(join(root, cwd));
    if (suite) suites.push({ ...suite, cwd: posix.join(cwd, suite.cwd ?? '.') });
  }
  return suites;
}
