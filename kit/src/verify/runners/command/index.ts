// Any shell line: its exit code, and the JUnit and coverage reports that it writes.

import { shellLine } from '../../../system/shell.ts';
import type { Runner } from '../runner.ts';
import { dropScratchBytecode } from '../toolchain/bytecode.ts';
import { fromRoot } from '../toolchain/launch.ts';
import { runCommand } from './execution.ts';

export const runner: Runner = {
  recognise: () => undefined,
  detect: () => undefined,
  inspect: (_root, { junit, coverage }) => ({ tests: !!junit, coverage: !!coverage, selection: 'whole suite' }),
  open: (context) => ({
    select: () => ({ all: 'a command cannot run a part of its suite' }),
    run: () => runCommand(context),
    close: () => dropScratchBytecode(context),
  }),
  rerunCommand: (suite) => fromRoot(suite, shellLine(suite.command ?? '', suite.args)),
};
