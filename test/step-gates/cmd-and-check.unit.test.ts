import { expect, test } from 'vitest';
import { expectPassed, expectRefused, expectUnchecked, judge } from './rig.ts';

const printed = (stdout, wanted) => judge({ cmd: { stdout_contains: wanted } }, { exit: 0, stdout });

test.each([
  ['OK', 'OK'],
  ['status=OK.', 'OK'],
  ['\x1b[32mOK\x1b[0m', 'OK'],
  ['Not\nOK', 'OK'],
  ['12 passed, 0 failed', '0 failed'],
  ['測試通過', '通過'],
  ['a (b) [c]', '(b) [c]'],
])('cmd finds in %j the text %j', async (stdout, wanted) => expectPassed(await printed(stdout, wanted)));

test.each([
  ['NOT OK', 'OK'],
  ['not ok 1 - adds', 'ok'],
  ['NOT_OK', 'OK'],
  ['BROKEN', 'OK'],
  ['invalid', 'valid'],
  ['10 failed', '0 failed'],
  ['1,000 failed', '000 failed'],
  ['errors: 0.5', 'errors: 0'],
  ['測試未通過', '通過'],
])('cmd does not find in %j the text %j', async (stdout, wanted) =>
  expectRefused(await printed(stdout, wanted), stdout),
);

test('a command gets the output on standard input, and bindings as single arguments', async () => {
  const script = 'process.exit(JSON.parse(fs.readFileSync(0)).a === process.argv[1] ? 0 : 1)';
  expectPassed(await judge({ cmd: ['node', '-e', script, '{{ output.a }}'] }, { a: '$(exit 1); "b"' }));
});

test('a command that cannot give its answer is neither a pass nor a refusal', async () => {
  expectUnchecked(await judge({ cmd: ['git', 'status'] }, {}), '"git" is not in "allow"');
  expectUnchecked(await judge({ cmd: ['absent-program'] }, {}, { allow: ['absent-program'] }), 'not found');
  expectUnchecked(await judge({ cmd: ['node', '-e', 'for(;;);'] }, {}, { timeoutMs: 100 }), 'did not finish');
  expectUnchecked(await judge({ cmd: { stdout_contains: 'OK' } }, {}), 'ran no command');
});

test('what a command prints is redacted in the refusal', async () => {
  const verdict = await judge({ cmd: ['node', '-e', 'console.error("ghp_" + "a1".repeat(18)); process.exit(3)'] }, {});
  expectRefused(verdict, 'exited with code 3', '[REDACTED]');
  expect(verdict.message).not.toContain('a1a1a1');
});

test('check says what the expression saw', async () => {
  expectPassed(await judge({ check: 'output.net + output.tax == 0.3' }, { net: 0.1, tax: 0.2 }));
  expectRefused(await judge({ check: 'output.net < 5' }, { net: 7 }), '`output.net < 5` is false: output.net is 7.');
  expectRefused(await judge({ check: { that: 'output.ok', message: 'Try again.' } }, { ok: false }), 'Try again.');
  expectRefused(await judge({ check: 'output.net < 5' }, { nett: 1 }), 'no field "net"');
  expectUnchecked(await judge({ check: 'inputs.gone < 5' }, {}), 'gone');
});
