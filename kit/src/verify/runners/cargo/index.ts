// `cargo test`. A unit is a target's root file, or a library's documentation.
import { join, posix, resolve } from 'node:path';
import { isInside, readTextIfPresent } from '../../../system/files.ts';
import { shellLine } from '../../../system/shell.ts';
import type { Runner } from '../runner.ts';
import { draftOf, programName, withoutFlags } from '../toolchain/arguments.ts';
import { fromRoot, isOnPath } from '../toolchain/launch.ts';
import { fileOfUnit } from '../toolchain/units.ts';
import { findLlvmTools } from './coverage.ts';
import { CargoExecution, INSTALL_RUST } from './execution.ts';
import { cargoCommand } from './workspace.ts';

const WORKSPACE = /^\[workspace[\].]/m;
const EXCLUDE_LIST = /^\[workspace\](?:(?!^\[)[\s\S])*?^exclude\s*=\s*\[([^\]]*)\]/m;
const REPORT_FLAG = /^(-[qv]+|--(quiet|verbose|no-fail-fast|nocapture|show-output))$/;

const manifestIn = (folder: string): string | undefined => readTextIfPresent(join(folder, 'Cargo.toml'));

export const runner: Runner = {
  recognise({ words: [program = '', verb, ...args], isComputed }) {
    if (programName(program) !== 'cargo' || verb !== 'test') return undefined;
    return draftOf('cargo', isComputed ? ['--workspace'] : withoutFlags(args, REPORT_FLAG, /^--color$/));
  },

  reaches(outer, inner) {
    const excluded = EXCLUDE_LIST.exec(manifestIn(outer) ?? '')?.[1]?.match(/(?<=["'])[\w./-]+(?=["'])/g) ?? [];
    const isExcluded = excluded.some((folder) => isInside(join(outer, folder), inner));
    return WORKSPACE.test(manifestIn(outer) ?? '') && !WORKSPACE.test(manifestIn(inner) ?? '') && !isExcluded;
  },

  detect(folder) {
    const manifest = manifestIn(folder);
    if (manifest === undefined) return undefined;
    return WORKSPACE.test(manifest) ? { runner: 'cargo', args: ['--workspace'] } : { runner: 'cargo' };
  },

  inspect: async (root, suite) => ({
    tests: true,
    coverage: !!(await findLlvmTools(resolve(root, suite.cwd), suite)),
    selection: 'by package',
    ...(!suite.command && !isOnPath('cargo', suite) && { missing: INSTALL_RUST }),
  }),

  open: (context) => new CargoExecution(context),

  rerunCommand(suite, unit, test) {
    const integration = /(?:^|\/)tests\/([^/.]+)/.exec(posix.relative(suite.cwd, unit))?.[1];
    const isDoc = fileOfUnit(unit) !== unit;
    const target = isDoc ? ['--doc'] : integration ? ['--test', integration] : [];
    const filter = test && !isDoc ? [test.replaceAll(' > ', '::')] : [];
    return fromRoot(suite, shellLine(cargoCommand(suite), ['test', ...target, ...filter, ...suite.args]));
  },
};
