// What the commands that work on runs have in common.
import { findProjectRoot } from '../config/paths.ts';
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

export function replyWith(manifest: Manifest, preface?: string, exitCode: ExitCode = exitCodeOf(manifest)): Reply {
  return {
    json: manifest,
    exitCode,
    get text() {
      return [preface, describeRun(manifest)].filter(Boolean).join('\n\n');
    },
  };
}

export function noteOnMutations(allowed: boolean | undefined): string | undefined {
  return allowed && startedByAgent() ? '--allow-mutations was ignored: only a person can allow a mutation.' : undefined;
}

/** Shows each step as it goes. By default that is for a terminal alone, since a script or an agent wants just the result. */
export function showProgress(
  stream: NodeJS.WriteStream | false = process.stderr.isTTY && process.stderr,
): DriverOptions {
  if (!stream) return {};
  stream.on('error', () => {});
  return {
    onEntry(entry, run) {
      const sentence = 'at' in entry ? tell(entry, run) : undefined;
      if (sentence) stream.write(`  ${printable(clip(sentence.replace(/\s+/g, ' '), 160))}\n`);
      if (entry.type === 'ended' || entry.type === 'paused') stream.write('\n');
    },
  };
}

export function wholeNumber(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UserError(`${flag} takes a whole number, such as 3, and was given "${text}".`);
}
