import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../rig/project.ts';
import { payloadsIn, projectWith, sop, until } from './rig.ts';

/** Debian keeps the broker in a folder that is not on every user's PATH. */
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const hasMosquitto = ['mosquitto', 'mosquitto_sub'].every((name) => !spawnSync(name, ['--help'], { env }).error);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test.skipIf(!hasMosquitto)("Mosquitto's own client pipes events in", async () => {
  const project = projectWith(sop([{ type: 'mqtt', topic: 'plant/+/temp', when: 'payload.c >= 85' }]));
  const port = await freePort();
  project.write({
    '../broker.conf': `listener ${port} 127.0.0.1\nallow_anonymous true\nlog_type information\nlog_type subscribe\n`,
  });
  const broker = spawn('mosquitto', ['-c', project.path('../broker.conf')], { env });
  onTestFinished(() => void broker.kill());
  let log = '';
  broker.stderr.on('data', (text) => (log += text));
  await until(() => expect(log).toContain('running'));

  const at = `-h 127.0.0.1 -p ${port} -q 1`;
  const line = `mosquitto_sub ${at} -t 'plant/#' -F %j -C 4 -W 170 | "${process.execPath}" "${CLI}" trigger --source mqtt`;
  const piped = project.exec(['sh', '-c', line]);
  await until(() => expect(log).toContain('plant/#'));
  for (const [topic, payload] of [
    ['plant/1/temp', '{"c": 91,\n "note": "過熱"}'],
    ['plant/1/temp', '{"c": 20}'],
    ['plant/1/door', 'open'],
    ['plant/2/temp', '{"c": 85}'],
  ])
    await project.exec(['mosquitto_pub', ...at.split(' '), '-t', topic, '-m', payload]);

  const { code, stdout } = await piped;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/started[\s\S]*skipped[\s\S]*matches no trigger/)]);
  expect(payloadsIn(project)).toEqual([{ c: 91, note: '過熱' }, { c: 85 }]);
});
