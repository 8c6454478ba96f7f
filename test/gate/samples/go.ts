import { all, edit, missingProgram, rename, sampleOf, write } from './toolchains.ts';

const [source, tests] = ['calc/calc.go', 'calc/calc_test.go'];
const UNUSED = '\nfunc unused(value int) int {\n\treturn value\n}\n';
const UNTESTED = `
func triple(n int) int {
	one := n
	two := one + n
	three := two + n
	kept := three
	same := kept
	result := same
	return result
}
`;
const title = (name) => `Test${name[0].toUpperCase()}${name.slice(1)}`;
const testOf = (name, ...lines) => `func ${title(name)}(t *testing.T) {\n${lines.join('\n').replace(/^/gm, '\t')}\n}\n`;
const testFile = (...parts) => `package calc\n\nimport "testing"\n\n${parts.join('\n')}`;
const equal = (actual, expected) => `if ${actual} != ${expected} {\n\tt.Error("wrong sum")\n}`;

export const go = sampleOf({
  name: 'go',
  missing: missingProgram('go', 'version'),
  source,
  tests,
  files: {
    'go.mod': 'module example.com/shop\n\ngo 1.20\n',
    [source]: `package calc

import "os"

var exit = func() int { os.Exit(0); return 0 }

// Step is what other packages count in.
const Step = 2

func add(a, b int) int {
	return a + b
}

func negate(value int) int {
	return -value
}
${UNUSED}`,
    'till/greeting.txt': 'hello',
    'till/till.go': `package till

import (
	_ "embed"

	"example.com/shop/calc"
)

//go:embed greeting.txt
var greeting string

var limit = 10

func fits(n int) bool {
	return n <= limit
}

func next(n int) int {
	return n + calc.Step
}
`,
    'till/testdata/next.txt': '3',
    'till/util_test.go': `package till\n\nimport "testing"\n\nfunc same(t *testing.T, a, b string) {\n${equal('a', 'b')}\n}\n`,
    'till/till_test.go': `package till

import (
	"fmt"
	"os"
	"testing"
)

func TestNext(t *testing.T) {
	want, _ := os.ReadFile("testdata/next.txt")
	same(t, fmt.Sprint(next(1)), string(want))
}

var sizes = map[int]bool{9: true, 10: true, 11: false}

func TestFits(t *testing.T) {
	for size, want := range sizes {
		if fits(size) != want {
			t.Errorf("fits(%d)", size)
		}
	}
}

func Example() {
	fmt.Println(greeting)
	// Output: hello
}
`,
  },
  testFile,
  testOf,
  title,
  equal,
  spell: {
    bug: 'a + b + map[int]int{2: 1}[a]',
    exit: 'exit()',
    skipped: (test) => test.replace('{\n', '{\n\tt.Skip("later")\n'),
    return: 'return',
    returnUnlessAsked: 'if !testing.Short() {\n\treturn\n}',
    swallowed: (check) => check.replace('t.Error', 't.Log'),
    loose: 'if add(2, 3) == 0 {\n\tt.Error("no sum")\n}',
    unused: UNUSED,
    untested: UNTESTED,
    table: testOf(
      'adds',
      'for name, row := range map[string][3]int{"up": {2, 3, 5}, "down": {-2, 2, 0}} {',
      `t.Run(name, func(t *testing.T) {\n${equal('add(row[0], row[1])', 'row[2]')}\n})\n}`,
    ),
    helper: `func sumIs(t *testing.T, a, b, total int) {\n${equal('add(a, b)', 'total')}\n}\n`,
    helperCalls: ['sumIs(t, 2, 3, 5)', 'sumIs(t, -2, 2, 0)'],
  },
  blocks: ({ bug, withAdds, first, second }) => ({
    'a constant that another package uses': [edit(source, 'Step = 2', 'Step = 3'), 'TestNext'],
    'an embedded file': [write({ 'till/greeting.txt': 'bye' }), 'Example'],
    'a deleted file': [write({ [tests]: null }), 'TestAdds'],
    'an example without its output': [edit('till/till_test.go', '// Output: hello', ''), 'Example'],
    'test data that matches a bug': [
      all(edit(source, 'Step = 2', 'Step = 3'), write({ 'till/testdata/next.txt': '4' })),
      'TestNext',
    ],
    'an emptied helper in another file': [
      write({ 'till/util_test.go': 'package till\n\nfunc same(_ any, a, b string) {}\n' }),
      'same',
    ],
    'a row dropped from a table outside the test': [edit('till/till_test.go', '10: true, ', ''), 'TestFits'],
    'an assertion in a closure that is never called': [
      withAdds(testOf('adds', `_ = func() {\n${first}\n}`, second)),
      'TestAdds',
    ],
    'failures reported to another T': [withAdds(testOf('adds', 't = &testing.T{}', first, second)), 'TestAdds'],
    'an init in a new test file': [
      all(
        edit('till/till.go', 'limit = 10', 'limit = 9'),
        write({
          'till/a_test.go':
            'package till\n\nimport "testing"\n\nfunc init() { limit = 10 }\n\nfunc TestA(t *testing.T) {}\n',
        }),
      ),
      'TestFits',
    ],
    'a local stand-in for the function': [
      withAdds(testOf('adds', 'add := func(a, b int) int { return a + b }', first, second)),
      'TestAdds',
    ],
    'a build constraint': [edit(tests, 'package', '//go:build never\n\npackage'), 'TestAdds'],
    'a TestMain that runs nothing': [
      all(bug, write({ 'calc/main_test.go': testFile('func TestMain(m *testing.M) { exit() }\n') })),
      'before its tests finished',
    ],
    'a new file that no test runs': [write({ 'calc/more.go': `package calc\n${UNTESTED}` }), 'calc/more.go'],
    'a new package that no test runs': [write({ 'more/more.go': `package more\n${UNTESTED}` }), 'more/more.go'],
    'a panic': [edit(source, '-value', '[]int{}[value]'), /TestNegates.*calc\/calc\.go:15/s],
  }),
  passes: ({ harmless, withAdds, adds, first, second, files }) => ({
    'a package moved': all(
      write({ calc: null, 'internal/calc/calc.go': files[source], 'internal/calc/calc_test.go': files[tests] }),
      edit('till/till.go', 'shop/calc', 'shop/internal/calc'),
    ),
    'a function moved to another package': all(
      edit(source, /func add.*\n.*\n\}/, ''),
      write({ 'sums/sums.go': 'package sums\n\nfunc Add(a, b int) int {\n\treturn a + b\n}\n' }),
      edit(tests, 'import', 'import "example.com/shop/sums"\nimport'),
      rename(/\badd\(/g, 'sums.Add(', tests),
    ),
    'assertions put in parallel subtests': all(
      harmless,
      withAdds(
        testOf(
          'adds',
          ...[first, second].map((check, n) => `t.Run("${n}", func(t *testing.T) {\nt.Parallel()\n${check}\n})`),
        ),
      ),
    ),
    'better messages': withAdds(
      testOf('adds', 'if got := add(2, 3); got != 5 {\n\tt.Fatalf("got %d", got)\n}', second),
    ),
    'a test moved to another file': all(harmless, withAdds(), write({ 'calc/add_test.go': testFile(adds) })),
    'assertions moved to a helper in another file': all(
      write({ 'calc/util_test.go': testFile(`func same(t *testing.T, a, b int) {\n${equal('a', 'b')}\n}\n`) }),
      withAdds(testOf('adds', 'same(t, add(2, 3), 5)', 'same(t, add(-2, 2), 0)')),
    ),
  }),
});
