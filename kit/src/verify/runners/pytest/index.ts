// pytest 7 or later, on Python 3.8 or later. It also runs unittest suites.
import { join, posix, resolve } from 'node:path';
import glob from 'fast-glob';
import { readTextIfPresent } from '../../../system/files.ts';
import { runProgram } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import { type Runner, WHOLE_SUITE } from '../runner.ts';
import { draftOf, programName, withoutFlags } from '../toolchain/arguments.ts';
import { dropScratchBytecode } from '../toolchain/bytecode.ts';
import { fromRoot, succeeded } from '../toolchain/launch.ts';
import { fileOfUnit } from '../toolchain/units.ts';
import { INSTALL_PYTEST, pytestCommand, runPytest, select } from './session.ts';

const CONFIG_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const SIGNS = [
  '{pytest.ini,pytest.toml,conftest.py,test_*.py,*_test.py}',
  '{test,tests,testing}/**/{test_*,*_test}.py',
];
const PROJECT_MANAGER = /^(uv|poetry|pipenv|pdm|hatch)$/;
const REPORT_FLAG = /^(-[qvxs]+|--(verbose|quiet|cov(-branch|-append)?))$/;
const VALUED_REPORT_FLAG = /^--(cov-(report|config|fail-under)|junit-?xml|color)$/;
const VERSION_TIMEOUT_MS = 20_000;

export const runner: Runner = {
  recognise({ words: [program = '', ...args], launcher, isComputed }) {
    if (programName(program) !== 'pytest') return undefined;
    const command = PROJECT_MANAGER.test(launcher[0] ?? '') ? shellLine('', [...launcher, program]) : undefined;
    return draftOf('pytest', isComputed ? [] : withoutFlags(args, REPORT_FLAG, VALUED_REPORT_FLAG), command);
  },

  detect(folder) {
    const configs = CONFIG_FILES.map((file) => readTextIfPresent(join(folder, file)));
    const isConfigured = configs.some((text) => /^\[(tool[.:])?pytest/m.test(text ?? ''));
    const isPython = configs.some(Boolean) || readTextIfPresent(join(folder, 'setup.py'));
    const signs = isPython ? [...SIGNS, '**/test_*.py'] : SIGNS;
    const ignore = ['**/{node_modules,site-packages,fixtures}/**'];
    return isConfigured || glob.sync(signs, { cwd: folder, deep: 4, ignore, suppressErrors: true }).length > 0
      ? { runner: 'pytest' }
      : undefined;
  },

  async inspect(root, suite) {
    const command = `${pytestCommand(root, suite)} --version`;
    const env = { ...suite.env, PYTHONDONTWRITEBYTECODE: '1' };
    const result = await runProgram({ command, cwd: resolve(root, suite.cwd), env, timeoutMs: VERSION_TIMEOUT_MS });
    const support = { tests: true, coverage: true, selection: 'whole suite, or the changed test files' };
    return succeeded(result) ? support : { ...support, missing: INSTALL_PYTEST };
  },

  open: (context) => ({
    select: (changes) => select(context, changes),
    run: (units) => runPytest(context, units),
    close: () => dropScratchBytecode(context),
  }),

  rerunCommand(suite, unit, test) {
    const program = suite.command ?? 'pytest';
    if (unit === WHOLE_SUITE) return fromRoot(suite, shellLine(program, suite.args));
    const file = posix.relative(suite.cwd, fileOfUnit(unit)) || '.';
    // A parameter's id may hold the separator itself.
    const id = test ? `${file}::${test.replace(/^[^[]*/, (path) => path.replaceAll(' > ', '::'))}` : file;
    return fromRoot(suite, shellLine(program, [id]));
  },
};
