// How a run of Python tests ended.
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import type { ProgramResult } from '../../../system/process.ts';
import type { RunEnd, SuiteContext } from '../runner.ts';
import { crashed, wasNotFound } from '../toolchain/launch.ts';
import { missingManager } from './environment.ts';
import type { Results } from './results.ts';
import type { Framework } from './server.ts';

/** `result` is undefined if the process is waiting for another request. */
export function endOf(
  context: SuiteContext,
  framework: Framework,
  results: Results,
  result: ProgramResult | undefined,
): RunEnd {
  const { isOrderly, running, unfinished } = results;
  if (result?.kind === 'timed-out' || result?.kind === 'aborted')
    return { kind: 'timed-out', running, ...(unfinished.length > 0 && { unfinished }) };
  const diedEarly = isOrderly === undefined ? result : undefined;
  if (diedEarly && (wasNotFound(diedEarly) || framework.missing.sign.test(diedEarly.tail)))
    return { kind: 'unavailable', message: missingManager(context.suite) ?? framework.missing.message };
  const errors = Object.values(results.finished).map(({ error }) => error?.message ?? '');
  const missing = missingDependency(context, diedEarly?.tail ?? errors.join('\n'));
  if (missing)
    return { kind: 'unavailable', message: `${missing} is not installed. Install the project's dependencies.` };
  if (isOrderly && unfinished.length === 0) return { kind: 'finished' };
  const [last] = running;
  const when = last ? `during ${last.test} in ${last.unit}` : 'before its tests finished';
  return result
    ? crashed(framework.name, result, when)
    : { kind: 'crashed', message: `${framework.name} exited ${when}.` };
}

/** A module that the project declares and does not hold. Once the suite has run here, losing one is a failure. */
function missingDependency({ root, files, earlier }: SuiteContext, output: string): string | undefined {
  const module = /No module named '(\w+)'/.exec(output)?.[1];
  const hasRun = Object.values(earlier?.units ?? {}).some(({ tests }) => tests.length > 0);
  if (!module || hasRun || files.some((file) => file.replace(/\.py$/, '').split('/').includes(module)))
    return undefined;
  const manifests = files.filter((file) => /(pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|Pipfile)$/.test(file));
  const declared = manifests.map((file) => readTextIfPresent(join(root, file))).join('\n');
  return declared.toLowerCase().replaceAll('-', '_').includes(module.toLowerCase()) ? module : undefined;
}
