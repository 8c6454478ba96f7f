// What planted bugs add to a turn: a new function with its test, against an edit of the same file with no new test.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Checkout } from './checkout.ts';
import { harmlessEdits } from './edits.ts';
import { duration, geometricMean, type Row, times } from './measure.ts';
import type { Suite } from './suite.ts';

const MOST_TIMES = 2;
const TEST_FILE = /\.(spec|test)\.[cm]?[jt]sx?$/;
/** The defaults give it types in TypeScript, and leave it valid JavaScript. */
const NEW_FUNCTION = `
export function lateFee(cents = 0, days = 0) {
  if (days <= 0) return 0;
  const fee = Math.round((cents * days) / 100);
  return fee > 500 ? 500 : fee;
}
`;

function newTest(verb: string, testFile: string, source: string): string {
  return `
import { lateFee } from './${posix.relative(posix.dirname(testFile), source)}';

${verb}('lateFee is a percent a day, up to a cap', () => {
  expect(lateFee(1000, -1)).toBe(0);
  expect(lateFee(1000, 3)).toBe(30);
  expect(lateFee(1000, 90)).toBe(500);
});
`;
}

type Place = (checkout: Checkout, path: string, testFile: string) => void;

const inNewFiles: Place = (checkout, path, testFile) => {
  const [source, tests] = [besideIt(path), besideIt(testFile)];
  checkout.write(source, NEW_FUNCTION);
  checkout.write(tests, `import { expect, test } from 'vitest';${newTest('test', tests, source)}`);
};

/** Each writes the new function and its test, beside or into the picked file and that file's test file. */
const PLACES: Record<string, Place> = {
  'in new files': inNewFiles,
  'in new files, with a line in the index beside them'(checkout, path, testFile) {
    inNewFiles(checkout, path, testFile);
    const line = `export { lateFee } from './${posix.basename(besideIt(path))}';\n`;
    checkout.write(indexOf(path), readFileSync(join(checkout.root, indexOf(path)), 'utf8') + line);
  },
  'added to old files'(checkout, path, testFile) {
    const [source = '', tests = ''] = [path, testFile].map((file) => readFileSync(join(checkout.root, file), 'utf8'));
    checkout.write(path, source + NEW_FUNCTION);
    checkout.write(testFile, tests + newTest(/\bit\(/.test(tests) ? 'it' : 'test', testFile, path));
  },
};

export function newFunctionRows(suite: Suite, picks: number, seed: number): Row[] {
  const { checkout } = suite.baseline;
  const testFiles = checkout
    .git('ls-files')
    .split('\n')
    .filter((path) => TEST_FILE.test(path));
  const timed = suite.sample(picks, seed, harmlessEdits, (path, { at }) => {
    const testFile = testFileOf(path, testFiles);
    const hasIndex = existsSync(join(checkout.root, indexOf(path)));
    const edit = testFile && hasIndex && timeStop(checkout, /sopkit: passed\. \d+ tests? ran/);
    if (!edit) return undefined;
    const added = Object.values(PLACES).map((write) => {
      checkout.reset();
      checkout.beginTurn();
      write(checkout, path, testFile);
      const ms = timeStop(checkout, /sopkit: passed\..*caught \d+ of \d\d planted bugs/);
      checkout.git('clean', '--quiet', '--force', '--', '*lateFee.*');
      if (!ms) throw new Error(`The new function for ${path} did not pass with its bugs tried.`);
      return ms;
    });
    console.error(`${at}: an edit ${duration(edit)}, a new function ${added.map(duration).join(', ')}`);
    return { edit, added };
  });
  const edit = geometricMean(timed.map((pick) => pick.edit));
  return Object.keys(PLACES).map((place, at) => {
    const added = geometricMean(timed.map((pick) => pick.added[at] ?? 0));
    return {
      case: `A new function with its test, ${place}, ${suite.name}, ${picks} picks`,
      result: `${times(added / edit)} an edit with no new test: ${duration(added)} against ${duration(edit)}`,
      target: `at most ${MOST_TIMES}x`,
      met: added <= MOST_TIMES * edit,
    };
  });
}

function besideIt(file: string, name = 'lateFee'): string {
  return file.replace(/[^/.]+(?=\.[^/]*$)/, name);
}

function indexOf(path: string): string {
  return besideIt(path, 'index');
}

/** The one beside it, or else the only one that is named after it. */
function testFileOf(path: string, testFiles: string[]): string | undefined {
  const { dir, name } = posix.parse(path);
  const named = testFiles.filter((file) => posix.basename(file).replace(TEST_FILE, '') === name);
  return named.find((file) => posix.dirname(file) === dir) ?? (named.length === 1 ? named[0] : undefined);
}

/** Undefined unless the gate says what was expected. */
function timeStop(checkout: Checkout, expected: RegExp): number | undefined {
  const { ms, stdout } = checkout.hook('Stop');
  return expected.test(stdout) ? ms : undefined;
}
