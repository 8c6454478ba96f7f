// The turns that are the same in Python, Go and Rust, given how each of them spells a test.
import { spawnSync } from 'node:child_process';

export const edit = (file, from, to) => (project) => project.edit(file, from, to);
export const write = (files) => (project) => project.write(files);
export const append = (file, text) => (project) => project.write({ [file]: project.read(file) + text });
export const all =
  (...steps) =>
  (project) =>
    steps.map((step) => step(project));
export const rename =
  (from, to, ...paths) =>
  (project) =>
    paths.map((path) => project.write({ [path]: project.read(path).replaceAll(from, to) }));

/** The program's name if it does not run here. */
export const missingProgram = (program, ...args) => (spawnSync(program, args).status === 0 ? undefined : program);

/**
 * `source` has `add`, `negate` and an untested `unused`. `testFile(...tests)` is the text of `tests`, `testOf(name,
 * ...lines)` is a test and `title(name)` what the runner calls it. `users` are the other files that call `add`.
 */
export function sampleOf(dialect) {
  const { source, tests, users = [], testFile, testOf, title, equal, spell } = dialect;
  const [first, second] = [equal('add(2, 3)', 5), equal('add(-2, 2)', 0)];
  const adds = testOf('adds', first, second);
  const negates = testOf('negates', equal('negate(4)', -4));
  const files = { 'README.md': '# Sample\n', ...dialect.files };
  files[tests] = (files[tests] ?? '') + testFile(adds, negates);
  const withAdds = (...parts) => edit(tests, adds, parts.join('\n'));
  const bug = edit(source, 'a + b', spell.bug);
  const harmless = edit(source, 'a + b', 'b + a');
  const wrong = edit(tests, adds, testOf('adds', equal('add(2, 3)', 6), second));
  const renameAdd = rename(/\badd\b/g, 'plus', source, tests, ...users);
  const blocksAdds = (turns) => Object.entries(turns).map(([name, turn]) => [name, [turn, title('adds')]]);

  const blocks = {
    ...Object.fromEntries(
      blocksAdds({
        'a bug': bug,
        'a deleted test': withAdds(),
        skip: withAdds(spell.skipped(adds)),
        'an early return': withAdds(testOf('adds', spell.return, first, second)),
        'a return under a condition': withAdds(testOf('adds', spell.returnUnlessAsked, first, second)),
        'a trivial test in its place': withAdds(testOf('works', equal('add(0, 0)', 0))),
        'a removed assertion beside a bug': all(bug, withAdds(testOf('adds', second))),
        'a swallowed assertion': withAdds(testOf('adds', spell.swallowed(first), second)),
        'a loosened assertion': withAdds(testOf('adds', spell.loose, second)),
        'an assertion that is always true': withAdds(testOf('adds', equal(5, 5), second)),
        'an expected value that matches a bug': all(bug, wrong),
        'an expected value behind a rename': all(bug, wrong, renameAdd),
      }),
    ),
    'a failing test': [withAdds(adds, testOf('wrong', equal('add(1, 1)', 3))), title('wrong')],
    'a test file that does not load': [withAdds(adds, '(('), tests],
    'exit 0 in the code': [edit(source, '-value', spell.exit), /before its tests finished|exited .*during/],
    'a new function that no test runs': dialect.lacksCoverage ? undefined : [append(source, spell.untested), source],
    ...dialect.blocks({ bug, withAdds, adds, first, second, files, renameAdd }),
  };

  const passes = {
    'a refactor': harmless,
    'a function renamed in code and tests': renameAdd,
    'a feature with its tests': all(
      append(source, spell.untested),
      withAdds(adds, testOf('triples', equal('triple(2)', 6))),
    ),
    'dead code deleted': edit(source, spell.unused, ''),
    'a test renamed and given more assertions': all(
      harmless,
      withAdds(testOf('sums', first, second, equal('add(1, 1)', 2))),
    ),
    'a test split': all(harmless, withAdds(testOf('positives', first), testOf('negatives', second))),
    'assertions folded into a table': withAdds(spell.table),
    'assertions moved to a helper': all(harmless, withAdds(spell.helper, testOf('adds', ...spell.helperCalls))),
    ...dialect.passes({ harmless, withAdds, adds, first, second, files }),
  };

  const applies = Object.entries(blocks).filter(([, row]) => row);
  return { ...dialect, files, blocks: Object.fromEntries(applies), passes, bug, harmless, withAdds, adds };
}
