// agentic-sop-kit's registry: Python scripts, each of which passes by exiting 0. The suite's `cwd` is the kit root.
import { join, posix } from 'node:path';
import { KIT_FOLDER } from '../../../config/kit-root.ts';
import { member } from '../../../data/json.ts';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Runner } from '../runner.ts';
import { dropScratchBytecode } from '../toolchain/bytecode.ts';
import { fromRoot, isOnPath } from '../toolchain/launch.ts';
import { INSTALL_PYTHON, pythonOf, runScripts } from './execution.ts';
import { REGISTRY_FILE, readRegistry, select } from './registry.ts';

export const runner: Runner = {
  recognise: () => undefined,

  detect(folder) {
    const isKit = (cwd: string): boolean =>
      member(tryParseJson(readTextIfPresent(join(folder, cwd, REGISTRY_FILE))), 'skills') !== undefined;
    if (isKit('.')) return { runner: 'registry' };
    return isKit(KIT_FOLDER) ? { runner: 'registry', cwd: KIT_FOLDER } : undefined;
  },

  inspect(_root, suite) {
    const support = { tests: true, coverage: false, selection: 'by skill' };
    return suite.command || isOnPath(pythonOf(suite), suite) ? support : { ...support, missing: INSTALL_PYTHON };
  },

  open: (context) => ({
    select(changes) {
      const registry = readRegistry(context);
      return typeof registry === 'string' ? { all: registry } : select(registry, context.suite.cwd, changes);
    },
    run: (units) => runScripts(context, units),
    close: () => dropScratchBytecode(context),
  }),

  rerunCommand(suite, unit) {
    const script = posix.relative(suite.cwd, unit);
    return unit.endsWith('.py')
      ? fromRoot(suite, shellLine(pythonOf(suite), [...suite.args, script]))
      : 'sopkit verify';
  },
};
