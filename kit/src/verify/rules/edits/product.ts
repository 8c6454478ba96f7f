// Which files hold code that tests are expected to run.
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

export function isGenerated({ before, after }: Change): boolean {
  return [before() ?? after(), after()].every((text) => GENERATED.test(text?.slice(0, 500) ?? ''));
}
