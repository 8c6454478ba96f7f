import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProjectRoot } from '../../config/paths.ts';
import { planFlow } from '../../run/plan.ts';
import { startRun } from '../../run/start.ts';
import { isInside } from '../../system/files.ts';
import { pluginFile } from '../../system/kit.ts';
import { defineCommand } from '../command.ts';
import { replyWith, showProgress } from '../run-reply.ts';

export const command = defineCommand({
  async run(_args, { json }) {
    const project = findProjectRoot();
    // Run from a clone of sopkit, it must leave the clone as it was.
    const root = isInside(pluginFile(), project)
      ? realpathSync.native(mkdtempSync(join(tmpdir(), 'sopkit-demo-')))
      : project;
    const sop = pluginFile('kit', 'examples', 'invoice-demo', 'invoice-demo.sop.md');
    if (!json) process.stdout.write(`Running ${sop}\n`);
    const manifest = await startRun(await planFlow(root, sop), showProgress(!json && process.stdout));
    return replyWith(root === project ? manifest : { ...manifest, handle: manifest.run_dir });
  },
});
