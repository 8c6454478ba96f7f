// Puts `sopkit` on the user's PATH, as a launcher that outlives any one version of the plugin.
import { lstatSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, relative, resolve } from 'node:path';
import { UserError } from '../system/errors.ts';
import { readText, readTextIfPresent, writeAtomic } from '../system/files.ts';
import { pluginFile } from '../system/kit.ts';
import { shellWord } from '../system/shell.ts';
import { installedPlugins, pluginRecord } from './install/marketplace.ts';

const WINDOWS = process.platform === 'win32';
/** How a file is known to be ours. */
const MARK = 'Written by `sopkit link`';

export interface LinkOptions {
  folder?: string | undefined;
  undo?: boolean | undefined;
}

export function link(options: LinkOptions = {}): { text: string; files: string[] } {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const isOnPath = (folder: string): boolean => onPath.some((each) => relative(each, folder) === '');
  // Claude Code's own installer uses the first, on every system.
  const [usual, other] = [join(homedir(), '.local', 'bin'), join(homedir(), 'bin')];
  const folder = resolve(options.folder ?? [usual, other].find(isOnPath) ?? usual);

  const contents = new Map([[join(folder, 'sopkit'), launcher()]]);
  if (WINDOWS) contents.set(join(folder, 'sopkit.cmd'), `@rem ${MARK}.\r\n@node "%~dp0sopkit" %*\r\n`);
  const files = [...contents.keys()];
  const present = files.filter((file) => lstatSync(file, { throwIfNoEntry: false }));
  const foreign = present.find((file) => lstatSync(file).isSymbolicLink() || !readTextIfPresent(file)?.includes(MARK));
  if (foreign) throw new UserError(`${foreign} was not written by this command, so it is left alone.`);

  if (options.undo) {
    for (const file of present) rmSync(file);
    return {
      files: present,
      text: present.length > 0 ? `Removed ${present.join(' and ')}.` : `${folder} has no sopkit.`,
    };
  }
  for (const [file, content] of contents) writeAtomic(file, content, 0o755);
  const next = isOnPath(folder) ? 'sopkit now works in your terminal.' : howToExtendPath(folder);
  return { files, text: `Wrote ${files.join(' and ')}. ${next}` };
}

function launcher(): string {
  const folder = pluginFile();
  const plugin = installedPlugins().find(({ isThisCopy }) => isThisCopy);
  const linked = { folder, ...(plugin && { plugin: plugin.id, record: pluginRecord() }) };
  return readText(pluginFile('kit', 'templates', 'launcher.js.txt')).replace('LINKED', () => JSON.stringify(linked));
}

function howToExtendPath(folder: string): string {
  const how = WINDOWS
    ? 'Add it to Path under "Edit environment variables for your account"'
    : `Add the line \`export PATH="$PATH":${shellWord(folder)}\` to your shell's profile`;
  return `That folder is not on your PATH. ${how}, and open a new terminal.`;
}
