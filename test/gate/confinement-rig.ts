import { execSync } from 'node:child_process';
import { chmodSync } from 'node:fs';

export const WAYS = ['bubblewrap', 'Landlock in its own network', 'Landlock by ports', 'a guard in the runtime'];

/** Puts a shell script first on the project's PATH. */
export function withProgram(project, name, script) {
  project.write({ [`../bin/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(project.path(`../bin/${name}`), 0o755);
  project.env.PATH = `${project.path('../bin')}:${project.env.PATH}`;
}

/** Makes each better way fail, as it does on a machine that forbids it. */
export function leaveWay(project, way) {
  const rank = WAYS.indexOf(way);
  const perl = execSync('command -v perl', { encoding: 'utf8' }).trim();
  const refused = ['', '', '[ "$3" = namespace ] && exit 1', 'exit 1'][rank];
  if (rank > 0) withProgram(project, 'bwrap', 'exit 1');
  withProgram(project, 'perl', `${refused}\nexec ${perl} "$@"`);
}
