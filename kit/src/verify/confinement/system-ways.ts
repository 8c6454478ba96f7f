// Confinement by the operating system, which holds for any program.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from '../../system/errors.ts';
import { readTextIfPresent, statOf } from '../../system/files.ts';
import { distFile } from '../../system/kit.ts';
import { environmentOf, under, type Way, type Ways, withTempFolder, withVariables } from './bounds.ts';

const ENTRY_OF_TMP = /(?<![\w/.-])\/tmp\/[^/:"\\\n]+/g;
const SOCKET_PATH = /(?<= )\/.+$/gm;
const LISTENING_PORT = /\.(\d+) +\S+ +LISTEN/g;

/** Those that are installed. Whether one works here is for the proof to say. */
export function systemWays(): Ways {
  const [bwrap, perl, sandboxExec] = ['bwrap', 'perl', 'sandbox-exec'].map(findProgram);
  if (process.platform === 'darwin') return sandboxExec ? { seatbelt: seatbelt(sandboxExec) } : {};
  if (process.platform !== 'linux') return {};
  return {
    ...(bwrap && { bubblewrap: bubblewrap(bwrap) }),
    ...(perl && { landlock: landlock(perl, 'namespace'), landlockByPorts: landlock(perl, 'ports') }),
  };
}

function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Many tests write to `/tmp` by that name, so they get one of their own. */
function bubblewrap(program: string): Way {
  const sockets = servicesSockets();
  return ({ writable, temp, needed }, launch) => {
    const named = JSON.stringify([writable, needed, launch.command, environmentOf(launch)]);
    const keptInTmp = new Set(named.match(ENTRY_OF_TMP));
    const isInView = (path: string): boolean =>
      [...(path.match(ENTRY_OF_TMP) ?? [])].every((top) => keptInTmp.has(top));
    const mounts = [
      ...['--ro-bind', '/', '/', '--dev', '/dev', '--bind', temp, '/tmp'],
      ...[...keptInTmp].flatMap((path) => ['--ro-bind-try', path, path]),
      ...sockets
        .filter((path) => isInView(path) && existsSync(path))
        .flatMap((path) => ['--ro-bind', '/dev/null', path]),
      ...writable.flatMap((folder) => ['--bind', folder, folder]),
    ];
    return under([program, ...mounts, '--unshare-net', '--chdir', launch.cwd, '--'], withTempFolder(launch, '/tmp'));
  };
}

/** A socket file takes connections even on a read-only mount. One that a container was handed is listed only in `/run`. */
function servicesSockets(): string[] {
  const inside = (folder: string): string[] =>
    attempt(() => readdirSync(folder))?.map((name) => join(folder, name)) ?? [];
  const listed = attempt(() => readTextIfPresent('/proc/net/unix'))?.match(SOCKET_PATH) ?? [];
  const candidates = [...listed, ...inside('/run').flatMap((path) => [path, ...inside(path)])];
  const real = [...new Set(candidates)].flatMap((path) => attempt(() => realpathSync.native(path)) ?? []);
  return [...new Set(real)].filter((path) => !path.startsWith('/dev/') && statOf(path)?.isSocket());
}

/** Landlock needs no privilege, so it works in containers. Node cannot make the system calls, and Perl nearly always is there. */
function landlock(perl: string, network: 'namespace' | 'ports'): Way {
  return ({ writable, temp }, launch) =>
    under(
      [perl, distFile('landlock.pl'), process.arch, network, ...writable, '--'],
      withVariables(withTempFolder(launch, temp), { PERL_BADLANG: '0' }),
    );
}

/** macOS has no network of one's own to give, so this refuses the ports on which something listens already. */
function seatbelt(program: string): Way {
  const { stdout } = spawnSync('/usr/sbin/netstat', ['-an', '-p', 'tcp'], { encoding: 'utf8' });
  const ports = new Set(Array.from((stdout ?? '').matchAll(LISTENING_PORT), ([, port]) => port));
  return ({ writable, temp }, launch) => {
    const folders = writable.map((folder) => `(subpath ${JSON.stringify(folder)})`).join(' ');
    const profile = [
      '(version 1) (allow default) (deny file-write*) (deny network-outbound)',
      `(allow file-write* ${folders} (regex #"^/dev/(null|tty|ptmx|fd/|dtracehelper)"))`,
      `(allow network-outbound (remote ip "localhost:*") ${folders})`,
      ...[...ports].map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
    ];
    return under([program, '-p', profile.join('\n')], withTempFolder(launch, temp));
  };
}
