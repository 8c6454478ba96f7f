// Whether this copy of sopkit, the plugin and each host's wiring are in step. It uses no network.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../../package.json';
import { UserError } from '../../system/errors.ts';
import { git } from '../../system/git.ts';
import { HOST_NAMES, type HostName } from '../../system/hosts.ts';
import { pluginFile } from '../../system/kit.ts';
import { plural } from '../../system/text.ts';
import { isOlder } from '../../system/versions.ts';
import { applyInstall, planInstall } from './install.ts';
import { installedPlugins } from './marketplace.ts';
import { type Receipt, readReceipt } from './receipt.ts';
import { pluginRoot } from './wirings.ts';

interface Part {
  name: string;
  /** `UPDATED` was `STALE`. The user has to deal with `BEHIND` and `CONFLICT`. */
  status: 'OK' | 'STALE' | 'UPDATED' | 'BEHIND' | 'CONFLICT';
  detail: string;
}

/** With `apply`, rewires each host that is stale. */
export function update(apply: boolean): Part[] {
  const wired = HOST_NAMES.flatMap((host) => {
    const receipt = readReceipt(host);
    return receipt ? wiringPart(host, receipt, apply) : [];
  });
  return [cliPart(), ...pluginParts(), ...wired];
}

function cliPart(): Part {
  const root = pluginFile();
  const detail = `${version}, in ${root}.`;
  const behind = existsSync(join(root, '.git')) ? Number(git(root, ['rev-list', '--count', 'HEAD..@{upstream}'])) : 0;
  if (!(behind > 0)) return { name: 'CLI', status: 'OK', detail };
  const fix = `Run \`git -C "${root}" pull\`, then \`sopkit update --apply\`.`;
  return {
    name: 'CLI',
    status: 'BEHIND',
    detail: `${detail} Its last fetch found ${plural(behind, 'newer commit')}. ${fix}`,
  };
}

function pluginParts(): Part[] {
  return installedPlugins().map(({ id, version: installed, enabled }): Part => {
    const name = `plugin ${id}`;
    if (enabled && readReceipt('claude')) {
      const fix = 'Run `sopkit install --host claude --undo --apply`.';
      return { name, status: 'CONFLICT', detail: `Claude Code has both the plugin and the wiring. ${fix}` };
    }
    if (installed === version) return { name, status: 'OK', detail: `${installed}.` };
    const fix = isOlder(installed, version)
      ? `older than this CLI. Run \`claude plugin update ${id}\``
      : 'newer than this CLI. Update the CLI';
    return { name, status: 'BEHIND', detail: `${installed}, ${fix}.` };
  });
}

function wiringPart(name: HostName, receipt: Receipt, apply: boolean): Part {
  const wired = `${receipt.version}, in ${receipt.root}`;
  if (isOlder(version, receipt.version) && receipt.root !== pluginRoot() && existsSync(receipt.root))
    return { name, status: 'BEHIND', detail: `Wired to ${wired}, which is newer than this CLI. Use that copy.` };
  try {
    const plan = planInstall(name);
    const stale = plan.changes.filter(({ writes }) => writes.size > 0);
    if (apply) applyInstall(plan);
    const conflict = plan.changes.find(({ status }) => status === 'CONFLICT');
    if (stale.length > 0 && !apply) {
      const count = `${plural(stale.length, 'item')} would change`;
      return { name, status: 'STALE', detail: `Wired to ${wired}; ${count}. Run \`sopkit update --apply\`.` };
    }
    if (conflict) {
      const detail = `${conflict.path} is not sopkit's copy. See \`sopkit install --host ${name}\`.`;
      return { name, status: 'CONFLICT', detail };
    }
    return { name, status: stale.length > 0 ? 'UPDATED' : 'OK', detail: 'Wired to this copy.' };
  } catch (error) {
    if (error instanceof UserError) return { name, status: 'CONFLICT', detail: error.message };
    throw error;
  }
}
