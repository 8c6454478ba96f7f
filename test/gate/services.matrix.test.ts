// Tests that need a service, which here is a server of the test's own on the loopback address.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { breakAdd, gated, tiny, touchAdd } from './rig.ts';

const testOf = (body) => `import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { add } from '../src/math.js';
import * as store from '../src/store.js';

test('adds to the stored price', async () => {
${body}
});
`;
const READS_PRICE = `  const [price] = await once(connect(store.PORT, '127.0.0.1'), 'data');
  assert.equal(add(Number(price), 3), 5);`;

async function service() {
  const server = createServer((socket) => socket.end('2'));
  const start = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await start(0);
  const { port } = server.address();
  onTestFinished(() => server.close());
  const files = { 'src/store.js': `export const PORT = ${port};\n`, 'test/math.test.js': testOf(READS_PRICE) };
  return { files, port, start: () => start(port), stop: () => server.close() };
}

test('a turn is unverified while the service is down, and answers for its bug once that is back', async () => {
  const { files, start, stop } = await service();
  const { project, agent } = await gated(tiny, { files });
  stop();
  expectTold(await agent.turn(breakAdd), 'unverified', 'cannot reach a service', 'ECONNREFUSED');
  expect(project.passed).toBeUndefined();
  expect((await project.sopkit(['verify'])).code).toBe(5);
  await start();
  expectBlock(await agent.turn(), 'adds to the stored price', '6 !== 5');
});

test('a service that was down at the start excuses no later bug', async () => {
  const { files, start, stop } = await service();
  stop();
  const { agent } = await gated(tiny, { files });
  expectTold(await agent.turn(touchAdd), 'cannot reach a service');
  await start();
  expectBlock(await agent.turn(breakAdd), 'not known to have been red');
});

test('a wrong address is the fault of the turn that wrote it', async () => {
  const [right, wrong] = [await service(), await service()];
  wrong.stop();
  const { agent } = await gated(tiny, { files: right.files });
  expectBlock(await agent.turn({ 'src/store.js': wrong.files['src/store.js'] }), 'ECONNREFUSED');
});

test('so is a call to a service from a test that needed none', async () => {
  const { files, stop } = await service();
  stop();
  const store = `${files['src/store.js']}export const isCached = true;\n`;
  const cached = testOf(`  if (store.isCached) return assert.equal(add(2, 3), 5);\n${READS_PRICE}`);
  const { agent } = await gated(tiny, { files: { 'src/store.js': store, 'test/math.test.js': cached } });
  expectBlock(await agent.turn({ 'src/store.js': store.replace('true', 'false') }), 'ECONNREFUSED');
});
