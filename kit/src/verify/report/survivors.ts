// The planted bugs that no test noticed, kept for the page until their file changes or is planted in again.
import { join } from 'node:path';
import * as z from 'zod/mini';
import { ensureLocalFolder } from '../../config/local-folder.ts';
import { LOCAL_FOLDER } from '../../config/paths.ts';
import { groupBy } from '../../system/collections.ts';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import { shortHash } from '../../system/hash.ts';
import { tryParseJson } from '../../system/json.ts';
import { plural } from '../../system/text.ts';
import { type Bug, countBugs, describeObstacle, type Planting } from '../mutation/planting.ts';
import { diffOf, type OneLineDiff } from '../mutation/report.ts';

const FILE = 'survivors.json';
const MOST_LISTED = 100;

const survivorsSchema = z.array(
  z.object({
    path: z.string(),
    /** Of the file's text. */
    digest: z.string(),
    caught: z.number(),
    survivors: z.array(z.object({ line: z.number(), was: z.string(), planted: z.string() })),
  }),
);

export type FileSurvivors = z.output<typeof survivorsSchema>[number];
type Read = (path: string) => string | undefined;

export function readSurvivors(root: string): FileSurvivors[] {
  const stored = survivorsSchema.safeParse(tryParseJson(readTextIfPresent(join(root, LOCAL_FOLDER, FILE)))).data ?? [];
  return stored.filter(({ path, digest }) => shortHash(readTextIfPresent(join(root, path)) ?? '') === digest);
}

export function keepSurvivors(root: string, { bugs }: Planting, read: Read): void {
  const fresh = [...groupBy(bugs, ({ path }) => path)].map(([path, own]): FileSurvivors => {
    const text = read(path) ?? '';
    return { path, digest: shortHash(text), caught: countBugs(own).caught, survivors: survivorsAmong(own, text) };
  });
  const others = readSurvivors(root).filter(({ path }) => !fresh.some((each) => each.path === path));
  const kept = [...fresh, ...others].filter(({ survivors }) => survivors.length > 0);
  writeAtomic(join(ensureLocalFolder(root), FILE), JSON.stringify(kept));
}

export function describePlanting({ bugs, failingInCopy, obstacle }: Planting, read: Read): string {
  if (bugs.length === 0) return 'There is no code there in which a bug can be planted.';
  const { caught, survived, unreached, untried } = countBugs(bugs);
  const byFile = [...groupBy(bugs, ({ path }) => path)];
  const diffs = byFile.flatMap(([path, own]) =>
    survivorsAmong(own, read(path) ?? '').map(
      ({ line, was, planted }) => `${path}:${line}\n  - ${was}\n  + ${planted}\n`,
    ),
  );
  const unrun = byFile.flatMap(([path, own]) => {
    const lines = new Set(own.flatMap(({ status, start }) => (status === 'unreached' ? start.line : [])));
    return lines.size > 0 ? `No test runs ${path}:${[...lines].sort((a, b) => a - b).join(', ')}.` : [];
  });
  const counts = Object.entries({ survived, 'in code that no test runs': unreached, 'not tried': untried });
  const rest = counts.flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  return [
    ...diffs.slice(0, MOST_LISTED),
    diffs.length > MOST_LISTED && `And ${diffs.length - MOST_LISTED} more, which --json lists.`,
    ...unrun,
    failingInCopy.length > 0 &&
      `With no bug planted, ${plural(failingInCopy.length, 'test fails', 'tests fail')} in the scratch copy, and so could notice none. The first is ${JSON.stringify(failingInCopy[0]?.replace('\n', ' > '))}.`,
    obstacle && `Some bugs could not be tried, because ${describeObstacle(obstacle)}.`,
    `The tests caught ${caught} of ${plural(bugs.length, 'planted bug')}${rest.length > 0 ? `: ${rest.join(', ')}` : ''}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function survivorsAmong(bugs: Bug[], text: string): OneLineDiff[] {
  return bugs
    .filter(({ status }) => status === 'survived')
    .map((bug) => diffOf(bug, text))
    .sort((a, b) => a.line - b.line);
}
