// Line coverage through the compiler's own instrumentation, where the LLVM tools that can read it are present.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { readTextIfPresent } from '../../../system/files.ts';
import { runProgram } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import { languageOf } from '../../source/index.ts';
import type { SuiteContext, SuiteRun } from '../runner.ts';
import { ask, isOnPath, projectPath } from '../toolchain/launch.ts';
import { codeLinesIn, LineTally } from '../toolchain/line-tally.ts';
import { anyMentions } from '../toolchain/packages.ts';
import type { Transcript } from './transcript.ts';

export interface LlvmTools {
  cov: string;
  profdata: string;
}

const INSTRUMENT = '-Cinstrument-coverage';
const VERSION_TIMEOUT_MS = 20_000;
const EXE = process.platform === 'win32' ? '.exe' : '';

/** Those that the environment names, rustup's `llvm-tools`, or a system's of the compiler's own LLVM version. */
export async function findLlvmTools(cwd: string, suite: SuiteConfig): Promise<LlvmTools | undefined> {
  const { LLVM_COV: cov, LLVM_PROFDATA: profdata } = { ...process.env, ...suite.env };
  if (cov && profdata) return { cov, profdata };
  const rustc = async (...args: string[]): Promise<string> =>
    (await runProgram({ command: ['rustc', ...args], cwd, env: suite.env, timeoutMs: VERSION_TIMEOUT_MS })).tail.trim();
  const [libraries, about] = await Promise.all([rustc('--print', 'target-libdir'), rustc('-vV')]);
  const bundled = (tool: string): string => join(libraries, '..', 'bin', tool + EXE);
  if (existsSync(bundled('llvm-cov'))) return { cov: bundled('llvm-cov'), profdata: bundled('llvm-profdata') };
  const version = /^LLVM version: (\d+)/m.exec(about)?.[1];
  const system = { cov: `llvm-cov-${version}`, profdata: `llvm-profdata-${version}` };
  return Object.values(system).every((tool) => isOnPath(tool, suite)) ? system : undefined;
}

/** Cargo takes its flags from one source only, so ours join whichever the project uses. */
export function instrumentation(
  context: SuiteContext,
  folder: string,
): { args: string[]; env: Record<string, string> } {
  const { RUSTFLAGS } = { ...process.env, ...context.suite.env };
  const env = { LLVM_PROFILE_FILE: join(folder, '%4m.profraw') };
  if (RUSTFLAGS !== undefined) return { args: [], env: { ...env, RUSTFLAGS: `${RUSTFLAGS} ${INSTRUMENT}` } };
  const configs = context.files.filter((file) => /(^|\/)\.cargo\/config(\.toml)?$/.test(file));
  const table = anyMentions(context.root, configs, /^\[build\][^[]*^rustflags/m) ? 'build' : "target.'cfg(all())'";
  return { args: ['--config', `${table}.rustflags=['${INSTRUMENT}']`], env };
}

export async function readCoverage(
  context: SuiteContext,
  tools: LlvmTools,
  folder: string,
  { programs, units }: Transcript,
): Promise<SuiteRun['lines']> {
  const profiles = readdirSync(folder).map((name) => join(folder, name));
  const [merged, report] = [join(folder, 'merged.profdata'), join(folder, 'lcov.info')];
  const objects = [...programs].map((program) => `-object=${program}`);
  const merge = shellLine('', [tools.profdata, 'merge', '-sparse', '-failure-mode=all', '-o', merged, ...profiles]);
  const exportLcov = shellLine('', [
    tools.cov,
    'export',
    '-format=lcov',
    '-skip-functions',
    `-instr-profile=${merged}`,
    ...objects,
    '-sources',
    context.root,
  ]);
  if ('failure' in (await ask(context, `${merge} && ${exportLcov} > ${shellLine('', [report])}`))) return undefined;

  const files = new Set(context.files);
  const tally = new LineTally();
  await tally.addLcov(report, (path) => [projectPath(context, path)].find((file) => files.has(file)));
  const examples = Object.values(units).flatMap(({ tests }) =>
    tests.filter(({ line, status }) => line && status === 'passed'),
  );
  const rust = await languageOf('lib.rs');
  return tally.toLines((file) => {
    const text = readTextIfPresent(join(context.root, file)) ?? '';
    const holdsCode = codeLinesIn(text);
    // The lines of tests always run, and would make up for untested code beside them.
    const tests = (text.includes('test]') && rust?.outline(text, file)?.tests) || [];
    const documented = examples.flatMap((test) => (test.file === file ? functionAfter(text, test.line ?? 0) : []));
    const unmeasured = [...tests, ...documented];
    return (line) => holdsCode(line) && !unmeasured.some((span) => line >= span.line && line <= span.endLine);
  });
}

/** The function that an example documents. Stable Rust cannot measure what examples run, so its lines are not judged. */
function functionAfter(text: string, line: number): { line: number; endLine: number }[] {
  const rest = text.split('\n').slice(line);
  const start = rest.findIndex((each) => !/^\s*(\/\/|#\[)/.test(each));
  const indent = /^(\s*)(\S+ )*?fn /.exec(rest[start] ?? '')?.[1];
  const end = rest.findIndex((each, index) => index > start && each.startsWith(`${indent}}`));
  return indent === undefined || end < 0 ? [] : [{ line, endLine: line + end + 1 }];
}
