import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { breakAdd, gated, gateOf, mendAdd, runsOf, tiny, touchAdd } from './rig.ts';
import { vitest } from './samples/javascript.ts';

const stateFiles = (project) =>
  readdirSync(project.stateDir, { recursive: true })
    .map((path) => join(project.stateDir, path))
    .filter((path) => statSync(path).isFile());
const nodeTest = (title, body) =>
  `import { test } from 'node:test';\nimport * as fs from 'node:fs';\n\ntest('${title}', async () => {\n${body}\n});\n`;
const isRunning = (pid) => {
  try {
    return process.kill(pid, 0) && !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
};

describe('red stays red', () => {
  test('three blocks with no rerun, then a release that the user sees', async () => {
    const { project, agent } = await gated(tiny);
    expectBlock(await agent.turn(breakAdd), 'block 1 of 3');
    const runs = runsOf(project);
    const { reasons, answer } = await agent.insist();
    expect(reasons).toEqual([
      expect.stringMatching(/block 2 of 3.*Nothing changed/),
      expect.stringContaining('block 3 of 3'),
    ]);
    expectTold(answer, 'gave up after 3 blocks', 'adds');
    expect(runsOf(project)).toBe(runs);
  });

  test('edits between Stops buy no more blocks', async () => {
    const { agent } = await gated(tiny);
    await agent.turn(breakAdd);
    for (const block of [2, 3]) {
      await agent.does(touchAdd);
      expectBlock(await agent.stop(), `block ${block} of 3).\n`);
    }
    await agent.does(touchAdd);
    expectTold(await agent.stop(), 'gave up');
  });
});

test('a fix under stop_hook_active is checked', async () => {
  const { project, agent } = await gated(tiny);
  await agent.turn(breakAdd);
  await agent.does(mendAdd);
  const runs = runsOf(project);
  expect(await agent.stop()).toBeUndefined();
  expect(runsOf(project)).toBe(runs + 1);
  expect((await gateOf(project)).verdict).toBe('passed');
});

test.for([
  ['', 3],
  ['-1', 3],
  ['many', 3],
  ['50', 8],
  ['0', 0],
])('a cap of %j gives %i blocks', async ([cap, blocks]) => {
  const { agent } = await gated(tiny);
  await agent.prompt();
  await agent.does(breakAdd);
  const { reasons, answer } = await agent.insist({ env: { SOPKIT_MAX_FIX_RETRIES: cap } });
  expect(reasons).toHaveLength(blocks);
  expectTold(answer, 'unverified');
});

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

test('a stale report is not a pass', async () => {
  const report = '<testsuite name="s"><testcase classname="c" name="works"/></testsuite>';
  const files = { 'check.sh': `echo '${report}' > out.xml\n`, '.gitignore': 'out.xml\n' };
  const { agent } = await gated({ files, bootstrap: ['--test-command', 'sh check.sh', '--junit', 'out.xml'] });
  expectBlock(await agent.turn({ 'check.sh': 'true\n' }), 'report');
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

describe('a fault in the gate itself', () => {
  test('a hook that is killed at any moment leaves no pass behind', async () => {
    const { agent } = await gated(tiny);
    await agent.prompt();
    await agent.does(breakAdd);
    for (const afterMs of [30, 60, 90, 120, 160, 200, 260]) {
      const onStart = (child) => sleep(afterMs).then(() => child.kill('SIGKILL'));
      await agent.stop({}, { onStart, env: { SOPKIT_MAX_FIX_RETRIES: '8' } }).catch(() => {});
    }
    expectBlock(await agent.stop({}, { env: { SOPKIT_MAX_FIX_RETRIES: '8' } }), 'adds');
  });

  test.for([
    ['torn', (text) => text.slice(0, text.length / 2)],
    ['of the wrong shape', () => '{"version":1,"debts":7,"paths":{},"blocks":"x"}'],
  ])('state that is %s is reported, and heals', async ([, damage]) => {
    const { project, agent } = await gated(tiny);
    await agent.turn(touchAdd);
    for (const file of stateFiles(project)) writeFileSync(file, damage(readFileSync(file, 'utf8')));
    const answer = await agent.turn(breakAdd);
    expectBlock(answer, 'adds');
    expect(answer.systemMessage).toContain('baseline was damaged or lost');
    await agent.does(mendAdd);
    expect(await agent.stop()).toBeUndefined();
    expect((await gateOf(project)).verdict).toBe('passed');
  });

  test('a full disk is reported, and the change is checked once there is room', async () => {
    const { project, agent } = await gated(tiny);
    const full = `const fs = require('fs');\nfs.writeFileSync = () => { throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' }); };`;
    project.write({ '../full.cjs': full });
    const env = { NODE_OPTIONS: `--require ${join(project.home, 'full.cjs')}` };
    expectTold(await agent.turn(breakAdd, {}, { env }), 'unverified', 'no space left');
    expectBlock(await agent.turn(), 'adds');
  });
});

test('a pass is not recorded for files that changed during the run', async () => {
  const saboteur = nodeTest(
    'is slow',
    "await import('../src/text.js');\nif (fs.existsSync('../armed')) { fs.rmSync('../armed'); fs.writeFileSync('src/math.js', 'export const add = (a, b) => a * b;'); }",
  );
  const { project, agent } = await gated(tiny, { files: { 'test/slow.test.js': saboteur } });
  const answer = await agent.turn(() =>
    project.write({ '../armed': '', 'src/text.js': `${project.read('src/text.js')}\nvoid 0;\n` }),
  );
  expectBlock(answer, 'adds');
});

test.for([
  ['empty', ''],
  ['malformed', '{"cwd":'],
  ['of the wrong shape', '{"cwd":7,"session_id":["../x"],"background_tasks":[null]}'],
  ['2 MB', JSON.stringify({ last_assistant_message: 'x'.repeat(2e6) })],
])('hook input that is %s still gets an answer', async ([, input]) => {
  const { project } = await gated(tiny);
  breakAdd(project);
  expectBlock(await project.hook('Stop', {}, { input }), 'adds');
  for (const event of ['UserPromptSubmit', 'UserPromptExpansion', 'ConfigChange', 'SessionEnd', 'Unknown']) {
    expect(await project.hook(event, {}, { input })).toBeUndefined();
  }
});

describe('the gate says once what it cannot do', () => {
  test('with only an exit code', async () => {
    const { agent } = await gated({ ...tiny, bootstrap: ['--test-command', 'npm test'] });
    expectTold(await agent.turn(touchAdd), 'only an exit code');
    expect(await agent.turn(touchAdd)).toBeUndefined();
    expectBlock(await agent.turn(breakAdd), 'npm test');
  });

  test('with dependencies not installed, and it checks the turn once they are', async () => {
    const { project, agent } = await gated(vitest);
    project.write({ node_modules: null });
    expect((await agent.send('SessionStart')).systemMessage).toContain('vitest');
    expectTold(await agent.turn(vitest.bug), 'could not check', 'install');
    expect(await agent.turn({ 'README.md': 'More' })).toBeUndefined();
    expect((await project.sopkit(['verify'])).code).toBe(5);
    vitest.prepare(project);
    expectBlock(await agent.turn(), 'adds numbers');
  });
});

test('a test that fails and then passes on one tree is flaky, and one that was fixed is not', async () => {
  const flaky = nodeTest(
    'wobbles',
    "await import('../src/math.js');\nif (fs.existsSync('../armed')) { fs.rmSync('../armed'); throw new Error('unlucky'); }",
  );
  const { project, agent } = await gated(tiny, { files: { 'test/flaky.test.js': flaky } });
  const arm = () => project.write({ '../armed': '', 'src/math.js': `${project.read('src/math.js')}void 0;\n` });
  expectTold(await agent.turn(arm), /wobbles.*flaky/);
  expect(await agent.turn(arm)).toBeUndefined();
  await agent.turn(breakAdd);
  await agent.does(mendAdd);
  expect(await agent.stop()).toBeUndefined();
  expect((await gateOf(project)).flaky).toEqual([expect.stringContaining('wobbles')]);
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
