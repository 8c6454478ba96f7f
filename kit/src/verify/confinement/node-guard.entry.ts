// Loaded first in each Node process of a scratch run, where the system offers no confinement.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { devNull } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import { intercept, observe } from '../runners/js/probe/intercept.ts';
import type { Bounds } from './bounds.ts';
import { BOUNDS_VARIABLE } from './runtime-ways.ts';

const { writable, temp }: Bounds = JSON.parse(process.env[BOUNDS_VARIABLE] ?? '');
// Taken now, since a test may mock them.
const { existsSync, readlinkSync, writeFileSync, constants } = fs;
const realPath = fs.realpathSync.native;

/** By function, the positions of the arguments that name what it changes. The first kind follows a link there. */
const CHANGES_CONTENT = {
  writeFile: [0],
  appendFile: [0],
  truncate: [0],
  chmod: [0],
  chown: [0],
  utimes: [0],
  copyFile: [1],
  cp: [1],
};
const CHANGES_NAME = {
  mkdtemp: [0],
  rm: [0],
  rmdir: [0],
  unlink: [0],
  rename: [0, 1],
  link: [0, 1],
  symlink: [1],
  lchown: [0],
  lutimes: [0],
};
const WRITING_FLAGS = constants.O_WRONLY | constants.O_RDWR | constants.O_CREAT | constants.O_TRUNC;
/** Compilers that test runners bring. They are handed text, and give text back. */
const COMPILER = /[\\/](@?(esbuild|rollup|rolldown|swc|unrs|oxc-\w+|lightningcss|tailwindcss)|fsevents)[\\/-]/;
const LOOPBACK = /^(localhost|127\.[\d.]+|::1?|0\.0\.0\.0)$/;
const MOST_LINKS = 40;

function refuse(what: string): never {
  throw Object.assign(new Error(`EACCES: in sopkit's scratch copy, a test may not ${what}`), { code: 'EACCES' });
}

/** Where a path leads, also if its end does not exist yet or is a link to nothing. */
function destinationOf(path: string, links = 0): string {
  const real = attempt(() => realPath(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = destinationOf(dirname(path));
  const target = links < MOST_LINKS ? attempt(() => readlinkSync(path)) : undefined;
  return target === undefined ? join(folder, basename(path)) : destinationOf(resolve(folder, target), links + 1);
}

function checkPath(given: unknown, followsLink: boolean): void {
  const isPath = typeof given === 'string' || given instanceof Uint8Array || (given as URL)?.protocol === 'file:';
  if (!isPath || given === devNull) return;
  const path = (given as URL).protocol ? fileURLToPath(given as URL) : Buffer.from(given as string).toString();
  const place = followsLink ? destinationOf(path) : join(destinationOf(dirname(path)), basename(path));
  if (!writable.some((folder) => isInside(folder, place))) refuse(`change ${place}`);
}

function guardFiles(name: string, check: (args: unknown[]) => void): void {
  intercept(fs, name, check);
  intercept(fs, `${name}Sync`, check);
  intercept(fs.promises, name, check);
}

for (const [table, followsLink] of [
  [CHANGES_CONTENT, true],
  [CHANGES_NAME, false],
] as const) {
  for (const [name, positions] of Object.entries(table)) {
    guardFiles(name, (args) => {
      for (const position of positions) checkPath(args[position], followsLink);
    });
  }
}
guardFiles('mkdir', ([path]) => existsSync(path as string) || checkPath(path, true));
guardFiles('open', ([path, flags]) => {
  const writes = typeof flags === 'number' ? flags & WRITING_FLAGS : typeof flags === 'string' && /[wa+]/.test(flags);
  if (writes) checkPath(path, true);
});

/** Only a Node that loads this guard in its turn. */
function mayStart(program: string, variables: string[]): boolean {
  const isNode = program === process.execPath || /^node(\.exe)?$/.test(basename(program));
  const isGuarded = variables.some((pair) => pair.startsWith('NODE_OPTIONS=') && pair.includes(basename(__filename)));
  return COMPILER.test(program) || (isNode && isGuarded);
}

// These callers expect a failure as an event, which is what a missing program gives.
intercept(childProcess.ChildProcess.prototype, 'spawn', ([given]) => {
  const options = given as { file: string; envPairs: string[] };
  if (!mayStart(options.file, options.envPairs)) options.file = join(temp, 'EACCES', basename(options.file));
});
for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
  intercept(childProcess, name, ([program, ...rest]) => {
    const { env = process.env, shell } = (rest.find((arg) => arg && !Array.isArray(arg)) ??
      {}) as childProcess.SpawnOptions;
    const isDirect = name !== 'execSync' && !shell;
    if (!isDirect || !mayStart(String(program), [`NODE_OPTIONS=${env.NODE_OPTIONS}`])) refuse(`start ${program}`);
  });
}

intercept(process, 'dlopen', ([, file]) => COMPILER.test(String(file)) || refuse(`load ${file}`));
const { emitWarning } = process;
// Loading it warns that it is experimental, which would show in the output of programs under test.
process.emitWarning = () => {};
const sqlite = process.getBuiltinModule('node:sqlite');
process.emitWarning = emitWarning;
if (sqlite) intercept(sqlite, 'DatabaseSync', ([path]) => path === ':memory:' || checkPath(path, true));

/** A file marks each address on which one of the run's processes listens. */
const markOf = (address: unknown): string => join(temp, `listening-${String(address).replace(/\W/g, '-').slice(-100)}`);
observe<net.Server, unknown>(net.Server.prototype, 'listen', (_result, server) => {
  const mark = (): void => {
    const address = server.address();
    if (address) writeFileSync(markOf(typeof address === 'string' ? address : address.port), '');
  };
  // A client may connect at once, ahead of the event.
  mark();
  server.prependOnceListener('listening', mark);
});
intercept(net.Socket.prototype, 'connect', (args) => {
  const [first, second] = args.flat();
  const given =
    typeof first === 'object' ? first : { port: first, host: typeof second === 'string' ? second : undefined };
  const { path, port, host } = given as { path?: string; port?: number; host?: string };
  if (!LOOPBACK.test(host || 'localhost') || !existsSync(markOf(path || port))) refuse(`connect to ${path || port}`);
});

syncBuiltinESMExports();
