// A first run that meets the hook's deadline. The hook's clock is put forward, so that no real time decides anything.
import { describe, expect, test } from 'vitest';
import { Agent, expectTold } from '../rig/agent.ts';
import { HOOK } from '../rig/project.ts';
import { JS_RUNNERS, JsProject } from '../runners/js-project.ts';

const ONE_AT_A_TIME = { vitest: ['--no-file-parallelism'], jest: ['-i'], node: ['--test-concurrency=1'], mocha: [] };
const NAMES = ['a', 'b', 'c', 'd'];
const TIMEOUT_SECONDS = 300;

describe.for(JS_RUNNERS)('%s', (runner) => {
  test('keeps the results and the records of the files that finished, and goes on from there', async () => {
    const project = new JsProject(runner);
    const log = JSON.stringify(`${project.home}/log`);
    // Whichever file runs second never ends.
    const turnOf = (name) => `import { appendFileSync, readFileSync } from 'node:fs';
import { ${name} } from '../src/parts.js';
const run = () => {
  appendFileSync(${log}, '${name}');
  while (readFileSync(${log}).length === 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  return ${name}();
};`;
    project.write({
      '../log': '',
      '../late.cjs': `const { now } = Date;
setInterval(() => {
  if (require('node:fs').readFileSync(${log}).length === 2) Date.now = () => now() + ${TIMEOUT_SECONDS * 1000};
}, 20).unref();`,
      'sopkit.json': { verify: { timeout: TIMEOUT_SECONDS, suites: [{ runner, args: ONE_AT_A_TIME[runner] }] } },
    });
    project.code({
      'src/parts.js': NAMES.map((name) => `export function ${name}() {\n  return '${name}';\n}\n`).join(''),
      ...Object.fromEntries(NAMES.map((name) => [`test/${name}.test.js`, project.testOf(turnOf(name), 'run()', name)])),
    });
    project.commit();

    const agent = new Agent(project);
    await agent.prompt();
    await agent.does({ 'README.md': '' });
    const input = JSON.stringify({ session_id: agent.id, cwd: project.root, hook_event_name: 'Stop' });
    const late = await project.exec([process.execPath, '--require', '../late.cjs', HOOK, 'Stop'], { input });
    expectTold(late.json, 'unverified', 'did not finish');

    const [first, second] = project.read('../log');
    project.write({ '../log': '...' });
    expect(await agent.turn()).toBeUndefined();
    expect([...project.read('../log').slice(3)].sort()).toEqual(NAMES.filter((name) => name !== first));

    for (const name of [first, second]) project.edit('src/parts.js', `'${name}'`, `'${name}' + ''`);
    const { ran, verdict, notices } = await project.verify();
    expect([ran, verdict, notices]).toEqual([
      { [first]: `ran ${first}() in src/parts.js`, [second]: `ran ${second}() in src/parts.js` },
      'passed',
      [],
    ]);
  });
});
