import { findProjectRoot } from '../../config/paths.ts';
import { createListeners } from '../../listen/index.ts';
import { UserError } from '../../system/errors.ts';
import { issueToken } from '../../web/access.ts';
import { DEFAULT_PORT, type Handler, startServer } from '../../web/server.ts';
import { siteHandler } from '../../web/site.ts';
import { defineCommand } from '../command.ts';
import { wholeNumber } from '../run-reply.ts';

export const command = defineCommand({
  options: {
    port: { value: 'N', help: `Listen on this port of 127.0.0.1 (${DEFAULT_PORT}; 0 takes any free one)` },
    'page-only': { help: 'Listen for no schedule, file or webhook, and start no run' },
    'allow-mutations': { help: 'In the runs that events start, run steps marked "mutates" without asking' },
  },
  async run(_args, options) {
    const root = findProjectRoot();
    const port = wholeNumber('--port', options.port);
    if (port !== undefined && port > 65_535) throw new UserError(`--port is at most 65535, and was given ${port}.`);
    const access = issueToken();
    const listeners = options['page-only'] ? undefined : createListeners(root, options['allow-mutations']);

    // The site answers every request that reaches it, so it stands last.
    const handlers: Handler[] = [
      ...(listeners ? [listeners.webhooks] : []),
      siteHandler({ root, token: access?.token }),
    ];
    const { url } = await startServer(handlers, port);
    await listeners?.start(url);

    const mode = access ? '' : '\nIt is read-only. To decide or edit there, run `sopkit serve` in your own terminal.';
    const greeting = options.json ? JSON.stringify({ url, read_only: !access }) : `Serving ${root} at ${url}${mode}`;
    process.stdout.write(`${greeting}\n`);
    access?.terminal.write(
      `To decide or edit, open this link, and keep it to yourself:\n\n  ${url}#token=${access.token}\n\n`,
    );
    return undefined;
  },
});
