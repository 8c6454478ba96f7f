import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startedByAgent } from './actor.ts';
import { findPrograms } from './programs.ts';

/** A file beside the bundle's chunks: another entry point, or an asset. */
export function distFile(name: string): string {
  return join(__dirname, name);
}

/** A file of the installed plugin, from its root. */
export function pluginFile(...path: string[]): string {
  return join(__dirname, '..', '..', ...path);
}

/** How to call this copy of sopkit from any shell, whatever its PATH. */
export function sopkitCommand(): string {
  return `node "${distFile('sopkit.cjs')}"`;
}

/** Whether `sopkit` works in the user's own terminal. What npx or a host has added to this PATH is not on theirs. */
export function isOnUsersPath(): boolean {
  const isLent = (folder: string): boolean =>
    folder.endsWith(join('node_modules', '.bin')) ||
    (startedByAgent() && existsSync(join(folder, '..', '.claude-plugin')));
  return findPrograms('sopkit', '.').some((file) => !isLent(dirname(file)));
}

/** What a person types to call sopkit. For the commands that only they can run. */
export function terminalCommand(): string {
  return isOnUsersPath() ? 'sopkit' : sopkitCommand();
}

/** For text that a person reads. If it names a command that they do not have, this adds the form that works. */
export function withCommandHint(text: string): string {
  const named = /`sopkit ([^`\n]+)`/.exec(text)?.[1];
  if (!named || isOnUsersPath()) return text;
  return `${text}\nsopkit is not on your PATH. Run \`${sopkitCommand()} ${named}\`, or put it there with /sop-link.`;
}
