import { join, resolve } from 'node:path';
import { exportRun, noticeOf } from '../../run/export.ts';
import { inspectRun } from '../../run/status.ts';
import { printable } from '../../run/text/printable.ts';
import { UserError } from '../../system/errors.ts';
import { defineCommand } from '../command.ts';
import { runDirOf } from '../run-reply.ts';

export const command = defineCommand({
  arguments: ['RUN'],
  options: { out: { value: 'DIR', help: 'The folder to copy them to' } },
  async run([run], { out }) {
    if (!out) throw new UserError('Say where to put the copies, with --out DIR.');
    const inspection = inspectRun(runDirOf(run));
    const folder = resolve(out);
    const { copies, record } = await exportRun(inspection, folder);
    const { title, text } = noticeOf(inspection);
    const files = copies.map(({ name, isMarked }) => ({ file: join(folder, name), marked: isMarked }));
    const lines = files.map(
      ({ file, marked }) => `  ${file}${marked ? '' : ' (unchanged: no notice could be put in it)'}`,
    );
    return {
      text: printable([`${title}. ${text}`, ...lines, `Record: ${record}`].join('\n')),
      json: { state: inspection.run.state.name, files, record },
    };
  },
});
