// The inside of a server process.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../system/errors.ts';
import type { RunEnd } from '../runner.ts';
import { failureOf } from './failure.ts';
import { emit, type Plan, type Request, requestFile, type ServerOptions } from './protocol.ts';

export type Handler = (request: Request) => Promise<RunEnd>;

const POLL_MS = 2;

/** A server loads installed packages alone before this, and the project's config only after it. Gives the options as they are by then. */
export async function untilNeeded({ server }: Plan): Promise<ServerOptions> {
  return (server?.isAhead ? await json(process.stdin) : server) as ServerOptions;
}

/** Answers requests until the gate ends this process. */
export async function serve(plan: Plan, start: (options: ServerOptions) => Promise<Handler>): Promise<never> {
  const starting = start(plan.server as ServerOptions);
  await starting.catch(() => {});
  const file = requestFile(plan.folder);
  for (;;) {
    while (!existsSync(file)) await sleep(POLL_MS);
    const request = JSON.parse(readFileSync(file, 'utf8'));
    rmSync(file);
    const end = await starting
      .then((handle) => handle(request))
      .catch((error): RunEnd => {
        console.error(error);
        return { kind: 'crashed', message: failureOf(plan.root, messageOf(error)).message };
      });
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
    emit(plan, { type: 'ended', end });
  }
}
