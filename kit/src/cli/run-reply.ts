// What the commands that work on runs have in common.
import { findProjectRoot } from '../config/paths.ts';
import type { HandoutOptions } from '../run/batch/handout.ts';
import type { DriverOptions } from '../run/driver.ts';
import { findRun } from '../run/ledger/locations.ts';
import { exitCodeOf, type Manifest } from '../run/manifest.ts';
import { printable } from '../run/text/printable.ts';
import { describeRun } from '../run/text/run.ts';
import { tell } from '../run/text/story.ts';
import { startedByAgent } from '../system/actor.ts';
import { type ExitCode, UserError } from '../system/errors.ts';
import { clip } from '../system/text.ts';
import type { Reply } from './command.ts';

export function runDirOf(run = ''): string {
  return findRun(findProjectRoot(), run);
}

export function replyWith(
  manifest: Manifest,
  preface?: string,
  exitCode: ExitCode = exitCodeOf(manifest),
  options: HandoutOptions = {},
): Reply {
  return {
    json: manifest,
    exitCode,
    get text() {
      return [preface, describeRun(manifest, options)].filter(Boolean).join('\n\n');
    },
  };
}

export function noteOnMutations(allowed: boolean | undefined): string | undefined {
  return allowed && startedByAgent() ? '--allow-mutations was ignored: only a person can allow a mutation.' : undefined;
}

/** A count of a map's items is shown this often. */
const COUNT_EVERY_MS = 2000;

/**
 * Shows each step as it goes. By default that is for a terminal alone, since a script or an agent wants just the result.
 * With `countsItems`, they too are told how far a long map has got.
 */
export function showProgress(
  stream: NodeJS.WriteStream | false = process.stderr.isTTY && process.stderr,
  countsItems = false,
): DriverOptions {
  if (!stream && !countsItems) return {};
  const out = (stream || process.stderr).on('error', () => {});
  let countedAt = performance.now();
  return {
    onEntry(entry, run) {
      const parent = entry.type === 'wrote' ? run.state.tasks.get(entry.at)?.parent : undefined;
      if (parent?.map && performance.now() - countedAt > COUNT_EVERY_MS) {
        countedAt = performance.now();
        out.write(`  ${parent.address}: ${parent.map.done} of ${parent.map.count} done\n`);
      }
      if (!stream) return;
      const sentence = 'at' in entry ? tell(entry, run) : undefined;
      if (sentence) out.write(`  ${printable(clip(sentence.replace(/\s+/g, ' '), 160))}\n`);
      if (entry.type === 'ended' || entry.type === 'paused') out.write('\n');
    },
  };
}

export function wholeNumber(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UserError(`${flag} takes a whole number, such as 3, and was given "${text}".`);
}
