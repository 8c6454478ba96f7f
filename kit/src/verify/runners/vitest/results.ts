import { failureOf } from '../js/failure.ts';
import type { Failure, TestResult, UnitResult } from '../runner.ts';
import type { FileTask, Task, TaskError } from './api.ts';

/** Vitest raises this only because the gate forbids it to write snapshots. */
const OBSOLETE_SNAPSHOTS = /^Obsolete snapshots found/;

export function isFinished({ result, mode }: FileTask): boolean {
  return ['pass', 'fail', 'skip', 'todo'].includes(result?.state ?? mode);
}

export function nameOf(task: Task): string {
  const inGroup = task.suite && task.suite !== task.file && task.suite.name !== '';
  return inGroup && task.suite ? `${nameOf(task.suite)} > ${task.name}` : task.name;
}

/** `files` is one test file, once for each project that runs it. */
export function unitResult(root: string, files: FileTask[], unhandled: TaskError[] = []): UnitResult {
  const tests: TestResult[] = [];
  const errors: TaskError[] = [];
  const visit = (task: Task, path: string[]): void => {
    if (!task.tasks) return void tests.push(testResult(root, task, path.join(' > ')));
    errors.push(...(task.result?.errors ?? []).filter(({ message }) => !OBSOLETE_SNAPSHOTS.test(message ?? '')));
    for (const child of task.tasks) visit(child, [...path, child.name]);
  };
  let ms = 0;
  for (const file of files) {
    visit(file, files.length > 1 ? [`[${file.projectName}]`] : []);
    for (const part of [file.environmentLoad, file.setupDuration, file.collectDuration, file.result?.duration])
      ms += part ?? 0;
  }
  const [error] = [...errors, ...unhandled];
  return { tests, ...(error && { error: describeError(root, error) }), ms: Math.round(ms) };
}

function testResult(root: string, test: Task, name: string): TestResult {
  const known = { name, line: test.location?.line };
  if (test.result?.state === 'fail') {
    return { ...known, status: 'failed', failure: describeError(root, test.result.errors?.[0] ?? {}) };
  }
  if (test.result?.state !== 'pass' || test.fails) return { ...known, status: 'skipped' };
  return { ...known, status: 'passed', assertions: test.meta.sopkitAssertions };
}

export function describeError(root: string, error: TaskError): Failure {
  const headline = [error.name, error.message].filter(Boolean).join(': ') || 'The test failed.';
  const cause = error.cause?.message && `Caused by: ${error.cause.message}`;
  return failureOf(root, [headline, error.diff, cause].filter(Boolean).join('\n'), error.stack);
}
