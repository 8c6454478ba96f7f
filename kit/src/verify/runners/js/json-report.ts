// The JSON report that jest defines, and that vitest writes too.
import type { ReportedFile } from './public-run.ts';

interface JsonReport {
  testResults: {
    name: string;
    status: string;
    message?: string;
    startTime?: number;
    endTime?: number;
    assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] }[];
  }[];
}

export function readJsonReport({ testResults }: JsonReport): ReportedFile[] {
  return testResults.map(({ name: path, status, message, startTime = 0, endTime = startTime, assertionResults }) => {
    const tests = assertionResults.map((test): ReportedFile['tests'][number] => {
      const name = [...test.ancestorTitles.filter(Boolean), test.title].join(' > ');
      if (test.status === 'failed') return { name, status: 'failed', error: test.failureMessages?.[0] ?? 'It failed.' };
      return { name, status: test.status === 'passed' ? 'passed' : 'skipped' };
    });
    const hasOwnError = status === 'failed' && !tests.some((test) => test.error);
    return {
      path,
      tests,
      error: hasOwnError ? message || 'The test file failed.' : undefined,
      ms: Math.round(endTime - startTime),
    };
  });
}
