import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { distFile } from '../../../system/kit.ts';
import { describeEnding } from '../../../system/process.ts';
import { shellLine } from '../../../system/shell.ts';
import type { SuiteContext, SuiteRun, TestResult } from '../runner.ts';
import { freshBytecode } from '../toolchain/bytecode.ts';
import { launch, succeeded, wasNotFound } from '../toolchain/launch.ts';
import { failure, tellingEnd } from '../toolchain/output.ts';
import { checkRules, readRegistry, scriptsOf } from './registry.ts';

export const INSTALL_PYTHON = 'The registry\'s tests need Python 3. Install it, or name it as the suite\'s "command".';

const entrySchema = z.object({
  name: z.string(),
  status: z.enum(['passed', 'failed', 'skipped']),
  message: z.optional(z.string()),
  line: z.nullish(z.number()),
});

export function pythonOf({ command }: SuiteConfig): string {
  return command ?? (process.platform === 'win32' ? 'python' : 'python3');
}

/** One at a time, as the kit's own verifier runs them, because its tests may share the kit's folders. */
export async function runScripts(context: SuiteContext, wanted: readonly string[] | 'all'): Promise<SuiteRun> {
  const registry = readRegistry(context);
  if (typeof registry === 'string') return { end: { kind: 'crashed', message: registry }, units: {} };
  const isWanted = (unit: string): boolean => wanted === 'all' || wanted.includes(unit);
  const scripts = scriptsOf(registry).filter((script) => isWanted(script) && existsSync(join(context.root, script)));
  const units: SuiteRun['units'] = isWanted(registry.file)
    ? { [registry.file]: { tests: checkRules(registry, context), ms: 0 } }
    : {};
  // A kit root from the user's shell would send a scratch copy to the live tools.
  const env = { ...freshBytecode(context), PYTHONUTF8: '1', SOPKIT_ROOT: context.suite.env.SOPKIT_ROOT };
  const log = join(context.tempFolder, 'results.jsonl');

  for (const [done, unit] of scripts.entries()) {
    context.progress(done, scripts.length);
    rmSync(log, { force: true });
    const started = Date.now();
    const args = [...context.suite.args, distFile('sopkit_script.py'), log, join(context.root, unit)];
    const result = await launch(context, { command: shellLine(pythonOf(context.suite), args), env });
    const ms = Date.now() - started;
    if (result.kind === 'timed-out')
      return { end: { kind: 'timed-out', running: [{ unit, ms }], unfinished: scripts.slice(done) }, units };
    if (wasNotFound(result) && !existsSync(log))
      return { end: { kind: 'unavailable', message: INSTALL_PYTHON }, units };

    const named = readResults(log, unit);
    const exit = succeeded(result) ? undefined : failure(`It ${describeEnding(result)}.\n${tellingEnd(result.tail)}`);
    // A script with no unittest in it is one test.
    const tests: TestResult[] =
      named.length > 0
        ? named
        : [{ name: 'exits with code 0', status: exit ? 'failed' : 'passed', ...(exit && { failure: exit }) }];
    units[unit] = { tests, ms, ...(exit && tests.every(({ status }) => status !== 'failed') && { error: exit }) };
  }
  return { end: { kind: 'finished' }, units };
}

function readResults(log: string, unit: string): TestResult[] {
  const entries = (readTextIfPresent(log) ?? '')
    .split('\n')
    .flatMap((line) => entrySchema.safeParse(tryParseJson(line)).data ?? []);
  const tests = new Map<string, TestResult>();
  for (const { name, status, message = 'It passed, and was expected to fail.', line } of entries) {
    // Each subtest that fails is logged under its test's name.
    if (tests.get(name)?.status === 'failed') continue;
    tests.set(name, {
      name,
      status,
      ...(status === 'failed' && { failure: failure(message, line ? `${unit}:${line}` : undefined) }),
    });
  }
  return [...tests.values()];
}
