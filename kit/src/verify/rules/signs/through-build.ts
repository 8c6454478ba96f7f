// New code that the tests reach only through a built copy, so that its own lines cannot be measured.
import { posix } from 'node:path';
import { groupBy } from '../../../system/collections.ts';
import { listSome } from '../../../system/text.ts';
import { sourceOf } from '../edits/built.ts';
import { newLines } from '../edits/new-lines.ts';
import { exemptPaths, isProduct } from '../edits/product.ts';
import type { Facts } from '../facts/facts.ts';
import { builtCopies, countedPaths, linesOf, rootFolderOf } from '../facts/tested-ground.ts';
import type { Notice } from '../finding.ts';

export function throughBuild(facts: Facts): Notice[] {
  const { edits, tree, suites, evidence } = facts;
  const lines = linesOf(facts);
  const [copiesOf, counts] = [builtCopies(facts, lines), countedPaths(facts, lines)];
  const isExcluded = exemptPaths(facts.config, facts.fetched);
  const sources = edits.productSide.filter(
    ({ path, kind }) =>
      kind !== 'deleted' && isProduct(path) && !isExcluded(path) && !counts(path) && copiesOf(path).length > 0,
  );
  if (sources.length === 0) return [];

  const written = newLines(sources, edits.symbols().renamed);
  const hasNewCode = (path: string): boolean =>
    !!written.get(path)?.some(({ line }) => edits.outline('after', path)?.executableLines.includes(line));
  // A tracked copy that has changed with its source is judged in its place.
  const isJudged = (path: string): boolean =>
    edits.productSide.some((change) => sourceOf(change.path, tree) === path && counts(change.path));
  const unmeasured = sources.map(({ path }) => path).filter((path) => hasNewCode(path) && !isJudged(path));
  return [...groupBy(unmeasured, rootFolderOf)].map(([folder, paths]) => {
    const copies = paths.flatMap(copiesOf);
    const output = `${posix.dirname(copies.reduce((a, b) => (b.length < a.length ? b : a)))}/`;
    // The gate builds an ignored copy by itself, but it does not rewrite tracked files unasked.
    const isStale =
      !suites.some(({ config }) => config.builds) && copies.every((copy) => tree.has(copy) && !edits.touches(copy));
    if (isStale) {
      const text = `The tests load ${output}, which has not changed with ${listSome(paths, 3)}, so they may not run the new code. Build it, or name its build under "builds" in sopkit.json.`;
      return { key: `stale ${evidence.tree} ${folder}`, text };
    }
    const text = `The tests load the built code in ${output}, so the gate cannot find untested lines in ${folder || 'its sources'}.`;
    return { key: `built ${folder}`, text };
  });
}
