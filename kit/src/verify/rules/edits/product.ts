// Which files hold code that tests are expected to run.
import picomatch from 'picomatch';
import type { Config } from '../../../config/schema.ts';
import type { Change } from '../../runners/runner.ts';
import { isTestPath } from './test-side.ts';

/** Code that tests are not expected to run. */
export const NOT_PRODUCT =
  /\.d\.[cm]?ts$|[.-](config|stories|bench|gen|generated|pb)\.\w+$|(^|\/)(\.[^/]+|setup\.py|build\.rs|noxfile\.py)$/;
/** A numbered or dated step of a database's history, which runs once. Code about migrations has no such name. */
export const MIGRATION = /(^|\/)((migrations?|alembic)\/versions\/|(migrations?|migrate)\/([^/]+\/)?[^/]*\d{3})/i;
const GENERATED = /@generated|Code generated .* DO NOT EDIT/;

export function isProduct(path: string): boolean {
  return !isTestPath(path) && !NOT_PRODUCT.test(path) && !MIGRATION.test(path);
}

/** The files that the turn owes no tests: those that the policy excludes, and those that a submodule fetched. */
export function exemptPaths({ verify }: Config, fetched: readonly string[] = []): (path: string) => boolean {
  const { exclude } = verify.coverage;
  const isExcluded = exclude.length > 0 ? picomatch(exclude, { dot: true }) : () => false;
  const theirs = new Set(fetched);
  return (path) => theirs.has(path) || isExcluded(path);
}

export function isGenerated({ before, after }: Change): boolean {
  return [before() ?? after(), after()].every((text) => GENERATED.test(text?.slice(0, 500) ?? ''));
}
