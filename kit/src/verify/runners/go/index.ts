// `go test`, on Go 1.20 or later. A unit is a package's folder.
import { existsSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { runProgram } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import { type Runner, WHOLE_SUITE } from '../runner.ts';
import { draftOf, programName, withoutFlags } from '../toolchain/arguments.ts';
import { folderOf, fromRoot, isOnPath } from '../toolchain/launch.ts';
import { GoExecution, INSTALL_GO } from './execution.ts';
import { goCommand, splitArgs } from './packages.ts';

const REPORT_FLAG = /^--?(v|json|cover|failfast)$/;
const VALUED_REPORT_FLAG = /^--?(count|cover(mode|pkg|profile))$/;

export const runner: Runner = {
  recognise({ words: [program = '', verb, ...args], isComputed }) {
    if (programName(program) !== 'go' || verb !== 'test') return undefined;
    const kept = isComputed ? [] : withoutFlags(args, REPORT_FLAG, VALUED_REPORT_FLAG);
    return draftOf(
      'go',
      kept.filter((arg) => arg !== './...'),
    );
  },
  detect: (folder) => (existsSync(join(folder, 'go.mod')) ? { runner: 'go' } : undefined),
  // `./...` stops at the edge of a module, also under a go.work.
  reaches: () => false,

  inspect: (_root, suite) => ({
    tests: true,
    coverage: true,
    selection: 'by package',
    ...(!suite.command && !isOnPath('go', suite) && { missing: INSTALL_GO }),
  }),

  open: (context) => new GoExecution(context),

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
