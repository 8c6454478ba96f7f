// Wires sopkit into a host, or takes it out. The whole plan is made before anything is written.
import { accessSync, constants, existsSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { version } from '../../../../package.json';
import { UserError } from '../../system/errors.ts';
import { writeAtomic } from '../../system/files.ts';
import type { HostName } from '../../system/hosts.ts';
import type { Change } from './change.ts';
import { type CopyOptions, planCopies } from './copies.ts';
import { installedPlugins } from './marketplace.ts';
import { type Receipt, readReceipt, writeReceipt } from './receipt.ts';
import { planUnwiring, planWiring } from './settings.ts';
import { pluginRoot, WIRINGS } from './wirings.ts';

interface InstallPlan {
  host: HostName;
  isUndo: boolean;
  changes: Change[];
  /** As it will be once the changes are made. */
  receipt: Receipt;
}

export function planInstall(host: HostName, options: CopyOptions = {}): InstallPlan {
  const wiring = WIRINGS[host]();
  const recorded = readReceipt(host);
  const { changes, files } = planCopies(wiring, recorded?.files ?? {}, options);
  const settings = { ...recorded?.settings };
  for (const each of wiring.settings) {
    const { change, undo } = options.undo
      ? { change: planUnwiring(each, settings[each.file]), undo: undefined }
      : planWiring(each, settings[each.file]);
    changes.push(change);
    if (undo) settings[each.file] = undo;
  }
  const made = changes.flatMap(({ writes }) => [...writes.keys()].flatMap(missingFoldersOf));
  const folders = [...new Set([...(recorded?.folders ?? []), ...made])];
  const receipt = { version, root: pluginRoot(), files, folders, settings };
  return { host, isUndo: options.undo === true, changes, receipt };
}

/** With both, every hook and every /sop-approve would be handled twice. */
export function refuseDoubleInstall(host: HostName): void {
  const plugin = host === 'claude' && installedPlugins().find(({ enabled }) => enabled);
  if (!plugin) return;
  throw new UserError(
    `Claude Code already has sopkit as the plugin ${plugin.id}. Keep that, or first run \`claude plugin uninstall ${plugin.id}\`.`,
  );
}

export function applyInstall({ host, isUndo, changes, receipt }: InstallPlan): void {
  const writes = changes.flatMap((change) => [...change.writes]);
  // A rename would replace a file that the user has made read-only.
  for (const [file] of writes) if (existsSync(file)) accessSync(file, constants.W_OK);
  for (const [file, content] of writes) {
    if (content === null) rmSync(file, { force: true });
    // Through a link into a dotfiles repository, and with the mode that keeps a file's secrets private.
    else if (existsSync(file)) writeAtomic(realpathSync(file), content, statSync(file).mode);
    else writeAtomic(file, content);
  }
  for (const folder of receipt.folders.toSorted((a, b) => b.length - a.length)) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
  writeReceipt(host, isUndo ? undefined : receipt);
}

function missingFoldersOf(path: string): string[] {
  const folder = dirname(path);
  return existsSync(folder) ? [] : [folder, ...missingFoldersOf(folder)];
}
