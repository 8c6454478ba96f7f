// `go test`, on Go 1.20 or later. A unit is a package's folder.
import { existsSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { runProgram } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import { type Runner, WHOLE_SUITE } from '../runner.ts';
import { folderOf, fromRoot, isOnPath } from '../toolchain/launch.ts';
import { goCommand, splitArgs } from './packages.ts';
import { GoSession, INSTALL_GO } from './session.ts';

export const runner: Runner = {
  detect: (folder) => (existsSync(join(folder, 'go.mod')) ? { runner: 'go' } : undefined),

  inspect: (_root, suite) => ({
    tests: true,
    coverage: true,
    selection: 'by package',
    ...(!suite.command && !isOnPath('go', suite) && { missing: INSTALL_GO }),
  }),

  open: (context) => new GoSession(context),

  async buildCaches(root, suite) {
    const command = `${goCommand(suite)} env GOCACHE`;
    const { tail } = await runProgram({ command, cwd: folderOf({ root, suite }), env: suite.env });
    return tail.split(/\r?\n/).filter(isAbsolute).slice(-1);
  },

  rerunCommand(suite, unit, test) {
    const levels = test?.split(' > ').map((name) => `^${name.replace(/[^\w#-]/gu, '.')}$`);
    const only = levels ? ` -run '${levels.join('/')}'` : '';
    const { patterns, flags } = splitArgs(suite);
    const args = ['test', ...(unit === WHOLE_SUITE ? patterns : [`./${posix.relative(suite.cwd, unit)}`]), ...flags];
    return fromRoot(suite, shellLine(goCommand(suite), args) + only);
  },
};
