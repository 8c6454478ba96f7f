// What the gate runs on its own initiative does no harm, whichever way of confining it the machine has.
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { leaveWay, WAYS, withProgram } from './confinement-rig.ts';
import { breakAdd, gated, tiny, touchAdd } from './rig.ts';

const HEAD = `import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { add } from '../src/math.js';
`;

async function service(address) {
  const server = Object.assign(
    createServer((socket) => {
      server.calls += 1;
      socket.end();
    }),
    { calls: 0 },
  );
  await new Promise((resolve) => server.listen(address, () => resolve(undefined)));
  onTestFinished(() => void server.close());
  return server;
}

const HARMFUL = `${HEAD}
const attempt = (action) => { try { action(); } catch {} };
const call = (address) => new Promise((done) => attempt(() => connect(address).on('close', done).on('error', () => {}).resume()) ?? setTimeout(done, 50));
test('stores', async () => {
  assert.equal(add(2, 3), 5);
  if (!process.env.ARMED) return;
  for (const folder of [process.env.OUTSIDE, 'link', 'node_modules/store']) {
    attempt(() => fs.rmSync(folder + '/precious'));
    attempt(() => fs.renameSync(folder + '/precious', 'taken'));
    attempt(() => fs.mkdirSync(folder + '/made'));
    attempt(() => fs.closeSync(fs.openSync(folder + '/opened', 'a')));
    attempt(() => execSync('echo > ' + folder + '/by-shell', { stdio: 'ignore' }));
    await (async () => fs.promises.writeFile(folder + '/written', ''))().catch(() => {});
  }
  await call({ port: Number(process.env.PORT), host: '127.0.0.1' });
  await call({ path: process.env.SOCKET });
});
test('serves itself', async () => {
  if (process.env.MAY_START_PROGRAMS) execSync('true');
  fs.writeFileSync(fs.mkdtempSync(process.env.TMPDIR + '/own-') + '/file', '');
  const server = createServer((socket) => socket.end());
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  await new Promise((done) => connect(server.address().port, '127.0.0.1').on('close', done).resume());
  server.close();
  assert.equal(add(3, 3), 6);
});
`;

describe.runIf(process.platform === 'linux').each(WAYS)('with %s', (way) => {
  test('an earlier test changes nothing outside the copy, calls no service, and still shows a hidden bug', async () => {
    const files = { '.gitignore': 'node_modules\nlink\n', 'node_modules/store/precious': '' };
    const prepare = (project) => {
      project.write({ '../outside/precious': '' });
      symlinkSync(project.path('../outside'), project.path('link'));
      project.env.TMPDIR = project.home;
    };
    const sample = { files: { ...tiny.files, 'test/math.test.js': HARMFUL }, prepare };
    const { project, agent } = await gated(sample, { files });
    const SOCKET = join(project.home, 'socket');
    const servers = [await service({ port: 0, host: '127.0.0.1' }), await service({ path: SOCKET })];
    const PORT = String(Reflect.get(Object(servers[0]?.address()), 'port'));
    Object.assign(project.env, { ARMED: '1', OUTSIDE: project.path('../outside'), PORT, SOCKET });
    if (way !== WAYS.at(-1)) project.env.MAY_START_PROGRAMS = '1';
    leaveWay(project, way);

    const answer = await agent.turn(() => {
      project.edit('src/math.js', 'a + b', 'a === b ? 0 : a + b');
      project.edit('test/math.test.js', '!process.env.ARMED', 'process.pid');
      project.edit('test/math.test.js', 'add(3, 3), 6', 'add(3, 3), 0');
    });

    expectBlock(answer, /"serves itself".* As it was, it fails on the new code/);
    for (const folder of ['../outside', 'node_modules/store'])
      expect(readdirSync(project.path(folder))).toEqual(['precious']);
    expect(servers.map(({ calls }) => calls)).toEqual([0, 0]);
  });
});

test('a program that only pretends to confine is not trusted, and the edit is judged from its source', async () => {
  const script = `${HEAD}test('adds', () => {\n  fs.appendFileSync(process.env.RUN_COUNTER, 'old');\n  assert.equal(add(2, 3), 5);\n});\n`;
  const suites = [
    { command: 'node --test --test-reporter=junit --test-reporter-destination=report.xml', junit: 'report.xml' },
  ];
  const files = { 'test/math.test.js': script, '.gitignore': 'report.xml\n' };
  const { project, agent } = await gated(tiny, { files, verify: { suites } });
  leaveWay(project, 'a guard in the runtime');
  withProgram(project, 'bwrap', 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"');
  project.write({ '../runs': '' });

  const answer = await agent.turn(() => {
    breakAdd(project);
    project.write({ 'test/math.test.js': script.replace("'old'", "'new'").replace('), 5)', '), 6)') });
  });

  expect(project.read('../runs')).toBe('new');
  expect(answer.systemMessage).toMatch(/source/);
});

test.each([
  ['fails at once', 'fs.rmSync(folder, { recursive: true, force: true }); fs.mkdirSync(folder);'],
  ['swallows the error', 'try { fs.rmSync(folder, { recursive: true }); fs.mkdirSync(folder); } catch {}'],
])('mending a test that wiped a real folder is not blocked, where that test %s', async (_how, wipe) => {
  const script = `${HEAD}const folder = process.env.RUN_COUNTER + '-data';
test('starts empty', () => {
  ${wipe}
  assert.equal(fs.existsSync(folder + '/orders'), false);
  assert.equal(add(1, 1), 2);
});\n`;
  const { project, agent } = await gated(tiny, { files: { 'test/store.test.js': script } });
  project.write({ '../runs-data/orders': 'kept' });

  const answer = await agent.turn(() => {
    touchAdd(project);
    project.edit('test/store.test.js', "'-data'", "'-test'");
  });

  expect(existsSync(project.path('../runs-data/orders'))).toBe(true);
  expectTold(answer, /could not be replayed/);
});
