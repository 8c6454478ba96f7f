// What Claude Code has recorded of sopkit as a marketplace plugin.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { member } from '../../data/json.ts';
import { readTextIfPresent } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import { pluginFile } from '../../system/kit.ts';
import { claudeFolder } from './wirings.ts';

interface InstalledPlugin {
  id: string;
  version: string;
  /** In the user's own settings. */
  enabled: boolean;
  /** This code runs from the folder that Claude Code keeps for that version. */
  isThisCopy: boolean;
}

const recordSchema = z.object({
  plugins: z.record(
    z.string(),
    z.array(z.object({ version: z.optional(z.string()), installPath: z.optional(z.string()) })),
  ),
});

export function pluginRecord(): string {
  return join(claudeFolder(), 'plugins', 'installed_plugins.json');
}

export function installedPlugins(): InstalledPlugin[] {
  const read = (file: string): unknown => tryParseJson(readTextIfPresent(file));
  const plugins = recordSchema.safeParse(read(pluginRecord())).data?.plugins ?? {};
  const enabled = member(read(join(claudeFolder(), 'settings.json')), 'enabledPlugins');
  return Object.entries(plugins)
    .filter(([id]) => id.startsWith('sopkit@'))
    .flatMap(([id, installs]) =>
      installs.map(({ version = 'unknown', installPath = '' }) => ({
        id,
        version,
        enabled: member(enabled, id) === true,
        isThisCopy: existsSync(installPath) && realpathSync(installPath) === pluginFile(),
      })),
    );
}
