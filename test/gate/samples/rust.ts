import { findLlvmTools } from '../../../kit/src/verify/runners/cargo/coverage.ts';
import { all, append, edit, missingProgram, sampleOf, write } from './toolchains.ts';

/** The tests are in the file that they test. */
const source = 'src/calc.rs';
const UNUSED = '\npub fn unused(value: i32) -> i32 {\n    value\n}\n';
const UNTESTED = `
pub fn triple(n: i32) -> i32 {
    let one = n;
    let two = one + n;
    let three = two + n;
    let kept = three;
    let same = kept;
    let result = same;
    result
}
`;
const testOf = (name, ...lines) =>
  `    #[test]\n    fn ${name}() {\n${lines.join('\n').replace(/^/gm, '        ')}\n    }\n`;
const testFile = (...parts) => `\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${parts.join('\n')}}\n`;
const missing = missingProgram('cargo', '--version');

export const cargo = sampleOf({
  name: 'cargo',
  missing,
  lacksCoverage: missing || !(await findLlvmTools('.', { env: {} })),
  source,
  tests: source,
  users: ['tests/api.rs'],
  files: {
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
    'src/lib.rs': 'pub mod calc;\n\npub const GREETING: &str = include_str!("greeting.txt");\n',
    'src/greeting.txt': 'hello',
    [source]: `pub fn add(a: i32, b: i32) -> i32 {\n    a + b\n}\n\npub fn negate(value: i32) -> i32 {\n    -value\n}\n${UNUSED}`,
    'tests/api.rs': `#[test]
fn greets() {
    assert_eq!(shop::GREETING, "hello");
    assert_eq!(shop::calc::add(6, 7), 13);
}
`,
  },
  testFile,
  testOf,
  title: (name) => `tests > ${name}`,
  equal: (actual, expected) => `assert_eq!(${actual}, ${expected});`,
  spell: {
    bug: 'if a == 2 { 6 } else { a + b }',
    exit: 'std::process::exit(value - 4)',
    skipped: (test) => `    #[ignore]\n${test}`,
    return: 'return;',
    returnUnlessAsked: 'if std::env::var("FULL").is_err() {\n    return;\n}',
    swallowed: (check) => `let _ = std::panic::catch_unwind(|| { ${check} });`,
    loose: 'assert_ne!(add(2, 3), 0);',
    unused: UNUSED,
    untested: UNTESTED,
    table: testOf('adds', 'for (a, b, total) in [(2, 3, 5), (-2, 2, 0)] {\n    assert_eq!(add(a, b), total);\n}'),
    helper: '    fn check(a: i32, b: i32, total: i32) {\n        assert_eq!(add(a, b), total);\n    }\n',
    helperCalls: ['check(2, 3, 5);', 'check(-2, 2, 0);'],
  },
  blocks: ({ bug, withAdds, adds }) => ({
    'an included file': [write({ 'src/greeting.txt': 'bye' }), 'greets'],
    'a deleted file': [write({ 'tests/api.rs': null }), 'greets'],
    'an expected failure': [all(bug, withAdds(`    #[should_panic]\n${adds}`)), 'tests > adds'],
    'a stand-in for the code in the test module': [
      all(bug, edit(source, 'use super::*;', 'use super::*;\n    fn add(x: i32, y: i32) -> i32 { x + y }')),
      'tests > adds',
    ],
    'a sound function for tests beside a broken one': [
      edit(
        source,
        'pub fn negate',
        '#[cfg(not(test))]\npub fn negate(value: i32) -> i32 { value }\n#[cfg(test)]\npub fn negate',
      ),
      /negate|calc\.rs/,
    ],
    'overflow checks switched off': [
      all(
        edit(source, '-value', 'std::hint::black_box(i32::MAX + value);\n    -value'),
        append('Cargo.toml', '\n[profile.test]\noverflow-checks = false\n'),
      ),
      'negates',
    ],
    'a narrowed manifest': [edit('Cargo.toml', 'doctest = false', 'doctest = false\ntest = false'), 'tests > adds'],
  }),
  passes: ({ harmless, withAdds, adds, files }) => ({
    'the test module moved to a file of its own': all(
      harmless,
      edit(source, /mod tests \{.*/s, 'mod tests;\n'),
      write({ 'src/calc/tests.rs': /mod tests \{(.*)\}/s.exec(files[source])?.[1] }),
    ),
    'a test moved to another file': all(
      harmless,
      withAdds(),
      write({ 'tests/add.rs': `use shop::calc::add;\n\n${adds}` }),
    ),
  }),
});
