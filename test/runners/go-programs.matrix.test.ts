// A Go program that its tests build and start.
import { expect, test } from 'vitest';
import { gated } from '../gate/rig.ts';
import { go } from '../gate/samples/go.ts';
import { expectBlock } from '../rig/agent.ts';

const program = (more = '') => `package main

import (
	"fmt"
	"os"
)

func greet() string {
	return "hello"
}

func main() {
	switch os.Args[1] {
	case "greet":
		fmt.Print(greet())
${more}	}
}
`;
const COUNT = `\tcase "count":\n\t\ttotal := 0\n${[1, 2, 3, 4, 5, 6].map((n) => `\t\ttotal += ${n}\n`).join('')}\t\tfmt.Print(total)\n`;
const tests = (more = '', setUp = '') => `package main

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func start(t *testing.T, verb string) string {
	binary := filepath.Join(t.TempDir(), "shop")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	command := exec.Command(binary, verb)
	${setUp}
	out, _ := command.CombinedOutput()
	return string(out)
}

func TestGreeting(t *testing.T) {
	if greet() != "hello" {
		t.Fatal(greet())
	}
}
${starts('Greet', 'greet', 'hello')}${more}`;
const starts = (name, verb, output) =>
  `\nfunc Test${name}(t *testing.T) {\n\tif out := start(t, "${verb}"); out != "${output}" {\n\t\tt.Fatal(out)\n\t}\n}\n`;
const shop = (setUp = '') => ({
  files: { 'go.mod': 'module example.com/shop\n\ngo 1.20\n', 'main.go': program(), 'main_test.go': tests('', setUp) },
});

test.skipIf(go.missing)('the lines that the started program runs are tested, and no others', async () => {
  const { project, agent } = await gated(shop());
  expectBlock(await agent.turn({ 'main.go': program(COUNT) }), /main.go has \d changed lines that no test runs/);
  await agent.does({ 'main_test.go': tests(starts('Count', 'count', '21')) });
  expect(await agent.stop()).toBeUndefined();
  expect(project.passed).toMatch('3 tests ran');
  expectBlock(await agent.turn(() => project.edit('main.go', '+= 6', '+= 7')), '"TestCount"');
});

test.skipIf(go.missing)('a test that fails only with counters in its program does not count as red', async () => {
  const { project, agent, bootstrap } = await gated(shop('command.Env = []string{}'));
  expect(bootstrap.text).not.toContain('red');
  expectBlock(await agent.turn(() => project.edit('main.go', 'Print(greet())', 'Print("bye")')), '"TestGreet"');
});

test.skipIf(go.missing)('the lines of a long text are not untested code', async () => {
  const { agent } = await gated(shop());
  const usage = `\tcase "help":\n\t\tfmt.Print(\`Usage:\n${'  shop greet\n'.repeat(8)}\`)\n`;
  expect(await agent.turn({ 'main.go': program(usage) })).toBeUndefined();
});
