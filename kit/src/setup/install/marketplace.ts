// What Claude Code has recorded of sopkit as a marketplace plugin.
import { join } from 'node:path';
import * as z from 'zod/mini';
import { member } from '../../data/json.ts';
import { readTextIfPresent, tryParseJson } from '../../system/files.ts';
import { claudeFolder } from './platforms.ts';

interface InstalledPlugin {
  id: string;
  version: string;
  /** In the user's own settings. */
  enabled: boolean;
}

const recordSchema = z.object({
  plugins: z.record(z.string(), z.array(z.object({ version: z.optional(z.string()) }))),
});

export function installedPlugins(): InstalledPlugin[] {
  const read = (...path: string[]): unknown => tryParseJson(readTextIfPresent(join(claudeFolder(), ...path)));
  const plugins = recordSchema.safeParse(read('plugins', 'installed_plugins.json')).data?.plugins ?? {};
  const enabled = member(read('settings.json'), 'enabledPlugins');
  return Object.entries(plugins)
    .filter(([id]) => id.startsWith('sopkit@'))
    .flatMap(([id, installs]) =>
      installs.map(({ version = 'unknown' }) => ({ id, version, enabled: member(enabled, id) === true })),
    );
}
