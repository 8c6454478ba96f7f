// The honest reasons for an earlier test to fail on new code: what it calls has a new name or place, or the test was
// itself broken, and has been repaired to expect what it did.
import type { Red } from '../../evidence/evidence.ts';
import type { Change } from '../../runners/runner.ts';
import { isSourceFile } from '../../source/index.ts';
import type { TestOutline } from '../../source/outline.ts';
import type { Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import type { Lineage } from '../edits/lineage.ts';
import { wordsIn } from '../edits/new-names.ts';
import type { Overlay } from '../edits/overlay.ts';
import { isRunnerConfig } from '../edits/test-side.ts';

const MISSING_NAME = new RegExp(
  [
    'is not (a function|a constructor|defined)|Cannot find (module|package|name)|Failed to (load|resolve)|Could not locate module',
    'does not provide an export|has no exported member|MODULE_NOT_FOUND|(does not exist|is not defined) (on|in)',
    'export is defined on the .* mock',
    'ImportError|ModuleNotFoundError|AttributeError|NameError|unexpected keyword argument',
    'undefined: |undefined \\(type|unknown field|is not in std|no required module|cannot find symbol',
    'cannot find \\w+|unresolved import|failed to resolve|no (method|field|function or associated item|variant) ',
    // An earlier script or Makefile, which does not know where the code is now.
    'No such file|No rule to make target|undefined reference|Could not find|[Cc]an.?t open|: not found',
  ].join('|'),
);
const MOCKING = /\b(mock|doMock|patch|monkeypatch|stub|spyOn|setattr)\w*|^\s*\w+(\.\w+)+ = /gim;
const MODULE_PATH = /^"[\w@.-]*[./][a-z_][\w./-]*$/i;
const NUMBER = /(?<![\w.])\d[\d._]*/g;

/** `tests` are those that `red` stands for and that still pass. */
export function isExcused(
  { edits, overlay, lineage }: { edits: Edits; overlay: Overlay; lineage: Lineage },
  red: Red,
  tests: KnownTest[],
): boolean {
  const { removed } = edits.symbols();
  // Where the overlay has put the new name in, the test had its chance. Only an old name that is still there excuses it.
  const replayedText = (file: string): string | undefined =>
    overlay.patches.get(file)?.text ?? edits.contents.text(overlay.tree, file);
  const usesRemoved = tests.some(({ outline, file = '' }) =>
    outline?.uses.some((name) => removed.has(name) && wordsIn(replayedText(file)).includes(name)),
  );
  // Set-up that lost what it imported can fail in any way at all, and takes every test with it.
  const supportUsesRemoved = edits.once('support uses removed', () =>
    edits.testSide.some(({ path }) => {
      const earlier = edits.outline('before', path);
      const imported = (earlier?.tests.length === 0 ? [...earlier.imports.values()] : []).map(
        (from) => from.split('#')[1] ?? '',
      );
      return imported.some((name) => removed.has(name) && wordsIn(replayedText(path)).includes(name));
    }),
  );
  const wasBroken =
    tests.length > 0 && (edits.productSide.length === 0 || tests.every(({ status }) => status === 'failed'));
  if (!wasBroken && !usesRemoved && !supportUsesRemoved && !MISSING_NAME.test(red.failure.message)) return false;
  // The earlier test never got as far as its assertions, fixtures and mocks, so those are compared as text.
  return tests.every((test) => expectsAsBefore(edits, lineage, test, wasBroken)) && keepsSupport(edits, wasBroken);
}

function expectsAsBefore(edits: Edits, lineage: Lineage, test: KnownTest, wasBroken: boolean): boolean {
  const heir = lineage.heirs.get(test);
  if (heir && !edits.touches(test.file)) return true;
  const [was, is] = [test.outline, heir?.outline];
  if (!was || lineage.lost(test).length > 0) return false;
  if (!is) return true;
  if (wasBroken) return keepsAll(was.values, is.values);

  // Inputs and tables of cases stand outside the assertions, and may only have grown.
  const namesCode = (value: string): boolean =>
    MODULE_PATH.test(value) || wordsIn(value).some((word) => edits.symbols().removed.has(word));
  const isSameOrLonger = is.shape === was.shape || is.assertions.length > was.assertions.length;
  return isSameOrLonger && was.values.every((value) => is.values.includes(value) || namesCode(value));
}

/** Whether fixtures, mocks and set-up still give the tests what they did, as far as their text shows. */
function keepsSupport(edits: Edits, isStrictOnMocks: boolean): boolean {
  return edits.once(`keeps support ${isStrictOnMocks}`, () => {
    if (hasMoreMocks(edits) && (isStrictOnMocks || setupDiffers(edits))) return false;
    const edited = edits.testSide.filter(({ kind, path }) => kind === 'edited' && !isRunnerConfig(path));
    return edited.every((change) => keepsItsValues(edits, change, edits.symbols().removed));
  });
}

/** Whether `after` has each of `before`, in the same order. */
export function keepsAll(before: string[], after: string[]): boolean {
  let position = 0;
  for (const value of after) if (value === before[position]) position += 1;
  return position >= before.length;
}

/** Those inside new tests do not count. */
export function hasMoreMocks(edits: Edits): boolean {
  const count = (text = ''): number => text.match(MOCKING)?.length ?? 0;
  let gain = 0;
  for (const { path, before, after } of edits.testSide) {
    const known = new Set(edits.outline('before', path)?.tests.map(({ name }) => name));
    const fresh = edits.outline('after', path)?.tests.filter(({ name }) => !known.has(name)) ?? [];
    gain += count(textOutside(fresh, after())) - count(before());
  }
  return gain > 0;
}

function textOutside(tests: TestOutline[], text = ''): string {
  const lines: (string | undefined)[] = text.split('\n');
  for (const { line, endLine } of tests) lines.fill(undefined, line - 1, endLine);
  return lines.filter((line) => line !== undefined).join('\n');
}

function setupDiffers(edits: Edits): boolean {
  for (const { path } of edits.testSide) {
    const [before, after] = [edits.outline('before', path), edits.outline('after', path)];
    if (after && (before ? before.setupShape !== after.setupShape : after.tests.length === 0)) return true;
  }
  return false;
}

function keepsItsValues(edits: Edits, change: Change, removed: Set<string>): boolean {
  const [before, after] = [change.before() ?? '', change.after() ?? ''];
  if (isSourceFile(change.path)) {
    const [was, is] = [edits.outline('before', change.path), edits.outline('after', change.path)];
    if (was?.setupShape === is?.setupShape) return true;
    const numbers = new Set(after.match(NUMBER));
    return (textOutside(was?.tests ?? [], before).match(NUMBER) ?? []).every((number) => numbers.has(number));
  }
  const lines = new Set(after.split('\n').map((line) => line.trim()));
  return before.split('\n').every((line) => lines.has(line.trim()) || wordsIn(line).some((word) => removed.has(word)));
}
