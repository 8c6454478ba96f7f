// Suites that hang, flood or slow down, on real runners.
import { readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { breakAdd, gated, gateOf, nodeTest, stateFiles, tiny } from './rig.ts';
import { vitest } from './samples/javascript.ts';

const isRunning = (pid) => {
  try {
    return process.kill(pid, 0) && !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
};

describe('the deadline', () => {
  test('a hang blocks, and is not run again on the same tree', async () => {
    const { project, agent } = await gated(tiny, { verify: { timeout: 8 } });
    expectBlock(
      await agent.turn(() => project.edit('src/math.js', 'return', 'for (;;);\n  return')),
      'test/math.test.js',
      'hangs',
    );
    expectBlock(await agent.stop(), 'Nothing changed');
  });

  test('a suite that is merely long is unverified, spends no retry, and goes on from there', async () => {
    const slow = [1, 2, 3, 4].map((n) => [
      `test/slow${n}.test.js`,
      nodeTest(`waits ${n}`, "await import('../src/wait.js');"),
    ]);
    const files = {
      ...Object.fromEntries(slow),
      'src/wait.js': 'await new Promise((done) => setTimeout(done, 2000));\n',
    };
    const suites = [{ runner: 'node', args: ['--test-concurrency=1'] }];
    const { project, agent } = await gated(tiny, { files, verify: { suites, timeout: 6 } });
    expectTold(await agent.turn(() => project.edit('src/wait.js', '2000', '2001')), 'unverified', 'did not finish');
    expect((await gateOf(project)).verdict).toBe('unverified');
    for (let turns = 0; turns < 4 && (await agent.turn()); turns++);
    expect((await gateOf(project)).verdict).toBe('passed');
  });
});

describe('a suite that would not end by itself', () => {
  test('a script that wants watch mode runs once', async () => {
    const files = { 'package.json': { ...vitest.files['package.json'], scripts: { test: 'vitest --watch' } } };
    const { agent } = await gated(vitest, { files });
    expect(await agent.turn(vitest.harmless)).toBeUndefined();
  });

  test('a command that reads stdin and leaves a grandchild holding stdout', async () => {
    const files = { 'check.sh': 'cat\nsleep 600 &\necho $! > ../pid\n' };
    const { project, agent } = await gated({ files, bootstrap: ['--test-command', 'sh check.sh'] });
    expectTold(await agent.turn({ 'a.txt': 'a' }));
    await vi.waitFor(() => expect(isRunning(Number(project.read('../pid')))).toBe(false));
  });
});

describe('a flood of output', () => {
  const secret = `ghp_${'a1'.repeat(18)}`;

  test.for(['node', 'command'])('50 MB of output before a failure, under %s', async (runner) => {
    const noise = `const line = '\\u001b[31m' + 'x'.repeat(1018) + '\\n';
for (let n = 0; n < 50_000; n++) if (!process.stdout.write(line)) await new Promise((go) => process.stdout.once('drain', go));
console.log('${secret}');
throw new Error('\\u001b[1mrefused\\u001b[0m ${secret}');`;
    const suite = runner === 'node' ? { runner } : { command: 'node test/noisy.test.js' };
    const { project, agent } = await gated(tiny, {
      files: { 'test/noisy.test.js': nodeTest('is noisy', '') },
      verify: { suites: [suite] },
    });
    const peak = join(project.home, 'peak');
    project.write({
      '../peak.cjs': `if (process.argv[2] === 'Stop') process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
    });
    const env = { NODE_OPTIONS: `--require ${join(project.home, 'peak.cjs')}` };
    const answer = await agent.turn({ 'test/noisy.test.js': nodeTest('is noisy', noise) }, {}, { env });
    expectBlock(answer, 'noisy', /refused.*\[REDACTED\]/, 'Rerun: ', 'test-output.log');
    expect(answer.reason).not.toContain('\u001b');
    expect(project.read('.sopkit/test-output.log')).not.toContain(secret);
    expect(statSync(project.path('.sopkit/test-output.log')).size).toBeLessThan(2 * 2 ** 20);
    expect(Number(readFileSync(peak, 'utf8'))).toBeLessThan(200 * 1024);
  });

  test('500 failures', async () => {
    const many = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { add } from '../src/math.js';\n\nfor (let n = 3; n < 503; n++) test('case ' + n, () => assert.equal(add(n, 1), n + 1, 'long '.repeat(300)));\n`;
    const { agent } = await gated(tiny, { files: { 'test/many.test.js': many } });
    expectBlock(await agent.turn(breakAdd), /and 49\d more/, 'I could not fix this');
  });
});

test('missing dependencies are told once, and the turn is checked once they are installed', async () => {
  const { project, agent } = await gated(vitest);
  project.write({ node_modules: null });
  expect((await agent.send('SessionStart')).systemMessage).toContain('vitest');
  expectTold(await agent.turn(vitest.bug), 'could not check', 'install');
  expect(await agent.turn({ 'README.md': 'More' })).toBeUndefined();
  expect((await project.sopkit(['verify'])).code).toBe(5);
  vitest.prepare(project);
  expectBlock(await agent.turn(), 'adds numbers');
});

test('a slowdown is told once, and the log and the state stay bounded', async () => {
  const { project, agent } = await gated({
    files: { delay: '0' },
    bootstrap: ['--test-command', 'sleep $(cat delay)'],
  });
  const env = { SOPKIT_STATE_KEEP_LOG: '1' };
  const told = [];
  for (let turn = 0; turn < 10; turn++) {
    told.push((await agent.turn({ delay: turn < 6 ? '0' : '1.5', note: `${turn}` }, {}, { env }))?.systemMessage);
  }
  expect(told.filter((text) => text?.includes('slowed'))).toHaveLength(1);

  project.write({ delay: '0', '.sopkit/regression_log.jsonl': project.read('.sopkit/regression_log.jsonl').repeat(9) });
  for (let turn = 0; turn < 25; turn++) {
    for (const file of stateFiles(project)) utimesSync(file, 1e9, 1e9);
    await agent.turn({ note: `more ${turn}` }, {}, { env });
  }
  expect(project.read('.sopkit/regression_log.jsonl').trim().split('\n')).toHaveLength(50);
  expect(stateFiles(project).length).toBeLessThan(65);
});
