// Planted bugs as people and other tools read them. Pure.
import { clip, oneLine } from '../../system/text.ts';
import { familyOf } from '../source/index.ts';
import type { Bug, Planting, Status } from './planting.ts';

const LONGEST_CODE = 120;

/** The line on which a bug begins, as it is and as it was planted. */
export interface OneLineDiff {
  line: number;
  was: string;
  planted: string;
}

export function diffOf({ start, end, replacement, routine, emptiedTo }: Bug, text: string): OneLineDiff {
  const lines = text.split('\n');
  const tidy = (code: string): string => clip(oneLine(code.replace(/\s+/g, ' ').trim()), LONGEST_CODE);
  if (emptiedTo && routine)
    return {
      line: routine.line,
      was: tidy(lines[routine.line - 1] ?? ''),
      planted: `${routine.name}() does only: ${emptiedTo}`,
    };
  const [first = '', last = ''] = [lines[start.line - 1], lines[end.line - 1]];
  const planted = first.slice(0, start.column - 1) + replacement + last.slice(end.column - 1);
  return { line: start.line, was: tidy(end.line > start.line ? `${first} …` : first), planted: tidy(planted) };
}

const STATUSES: Record<Status, string> = {
  killed: 'Killed',
  timeout: 'Timeout',
  survived: 'Survived',
  unreached: 'NoCoverage',
  untried: 'Pending',
};
const LANGUAGES: Record<string, string> = { '.js': 'javascript', '.py': 'python', '.go': 'go', '.rs': 'rust' };

/** As https://github.com/stryker-mutator/mutation-testing-elements defines it, so that its viewers show it. */
export function schemaReport({ bugs }: Planting, read: (path: string) => string): object {
  const paths = [...new Set(bugs.map(({ path }) => path))].sort();
  const testKeys = [...new Set(bugs.flatMap(({ caughtBy }) => caughtBy))];
  const mutants = bugs.map(({ path, mutator, replacement, start, end, status, caughtBy }, id) => ({
    path,
    mutant: {
      ...{ id: String(id), mutatorName: mutator, replacement, location: { start, end }, status: STATUSES[status] },
      killedBy: [...new Set(caughtBy)].map((key) => String(testKeys.indexOf(key))),
    },
  }));
  const testFiles: Record<string, { tests: object[] }> = {};
  for (const [id, key] of testKeys.entries()) {
    const [unit = '', ...name] = key.split('\n');
    testFiles[unit] ??= { tests: [] };
    testFiles[unit].tests.push({ id: String(id), name: name.join('\n') || unit });
  }
  const files = paths.map((path) => {
    const language = /\.[cm]?tsx?$/.test(path) ? 'typescript' : LANGUAGES[familyOf(path)];
    return [
      path,
      {
        language,
        source: read(path),
        mutants: mutants.filter((each) => each.path === path).map(({ mutant }) => mutant),
      },
    ];
  });
  return {
    schemaVersion: '2',
    thresholds: { high: 80, low: 60 },
    framework: { name: 'sopkit' },
    files: Object.fromEntries(files),
    testFiles,
  };
}
