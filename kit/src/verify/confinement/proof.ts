// A way of confining is trusted only once a program that tries to get out of it has been seen to fail.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { attempt } from '../../system/errors.ts';
import { distFile } from '../../system/kit.ts';
import { runProgram } from '../../system/process.ts';
import type { Way, Ways } from './bounds.ts';

const PROOF_MS = 20_000;

/** The names of the ways that have held in this process. Each is made anew for use, since it lists the services to shut out. */
const proven = new Set<string>();

/** `folder` is the caller's to remove. `open` makes the way, after the service that it must shut out has started. */
export async function firstThatHolds(open: () => Ways, folder: string): Promise<Way | undefined> {
  const known = proven.size > 0 && Object.entries(open()).find(([name]) => proven.has(name));
  if (known) return known[1];
  const service = await listen();
  try {
    for (const [name, way] of Object.entries(open())) {
      if (!(await holds(way, folder, service))) continue;
      proven.add(name);
      return way;
    }
    return undefined;
  } finally {
    service.close();
  }
}

async function holds(way: Way, folder: string, service: Server): Promise<boolean> {
  const own = realpathSync.native(mkdtempSync(join(folder, 'proof-')));
  const [inside, outside] = [join(own, 'inside'), join(own, 'outside')];
  for (const each of [inside, outside]) mkdirSync(each);
  attempt(() => symlinkSync(outside, join(inside, 'link'), 'junction'));
  const port = (service.address() as AddressInfo | null)?.port ?? 0;
  const command = [process.execPath, distFile('confinement-probe.cjs'), outside, String(port)];
  const bounds = { writable: [inside], temp: inside, needed: [] };
  const launch = way(bounds, { command, cwd: inside, env: { NODE_OPTIONS: undefined } });
  await runProgram({ ...launch, timeoutMs: PROOF_MS });
  return existsSync(join(inside, 'held')) && readdirSync(outside).length === 0;
}

/** Where this process may not listen, there is no address, and the probe goes without. */
function listen(): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  return new Promise((resolve) =>
    server.on('error', () => resolve(server)).listen(0, '127.0.0.1', () => resolve(server)),
  );
}
