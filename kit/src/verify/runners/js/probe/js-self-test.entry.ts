// The probe leans on parts of Node that may change. This does what a test might, and prints what the probe did not see.
import assert from 'node:assert';
import childProcess from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import threads from 'node:worker_threads';
import type { Trace } from '../../selection/trace.ts';
import { eventsFile, readPlan } from '../protocol.ts';
import { probeFor } from './probe.ts';

const plan = readPlan();
const at = (name: string): string => join(plan.root, name);
// The calls are made from a file of the project's, as a test's would be.
fs.writeFileSync(at('test.cjs'), 'exports.call = (act) => act();\nexports.idle = () => {};\n');
fs.writeFileSync(at('data'), '');
fs.writeFileSync(at('child.cjs'), '');

const probe = probeFor(plan);
probe.cover(globalThis);
const load = createRequire(at('test.cjs'));
const { call } = load('./test.cjs');

const reports = ({ children: [child] }: Trace): boolean =>
  !!child && fs.readFileSync(eventsFile(plan.folder), 'utf8').includes(`"child":"${child.id}","last":true`);

/** Each key completes "sopkit cannot see …". */
const TRIALS: Record<string, [act: () => unknown, isSeen: (trace: Trace) => boolean]> = {
  'which functions run': [
    () => {},
    ({ scripts }) =>
      scripts[0]?.functions
        .map(([, , ran]) => ran)
        .join()
        .endsWith('1,0') === true,
  ],
  'which files are read': [() => fs.readFileSync(at('data')), ({ read }) => read.includes(at('data'))],
  'which files are read through promises': [
    () => fs.promises.readFile(at('data')),
    ({ read }) => read.includes(at('data')),
  ],
  'which folders are listed': [() => fs.readdirSync(plan.root), ({ listed }) => listed.includes(plan.root)],
  'which modules are looked for': [
    () => assert.throws(() => load(at('absent.cjs'))),
    ({ probed }) => probed.includes(at('absent.cjs')),
  ],
  'which programs are started': [() => childProcess.spawnSync(at('absent')), ({ opaque }) => !!opaque],
  'into the Node processes that are started': [
    () => once(childProcess.spawn(process.execPath, [at('child.cjs')], { stdio: 'ignore' }), 'exit'),
    reports,
  ],
  'which threads are started': [
    () => new threads.Worker(at('child.cjs')).terminate(),
    ({ children }) => children.length === 1,
  ],
  'which native code is loaded': [() => load('node:wasi'), ({ opaque }) => !!opaque],
};

void (async () => {
  const unseen: string[] = [];
  for (const [name, [act, isSeen]] of Object.entries(TRIALS)) {
    await call(act);
    if (!isSeen(probe.take())) unseen.push(name);
  }
  fs.writeFileSync(at('unseen.json'), JSON.stringify(unseen));
})();
