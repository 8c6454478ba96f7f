// What happens when a part of Node that the probe leans on has changed.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../rig/project.ts';
import { JsProject } from '../runners/js-project.ts';

test.for([
  ['envPairs', 'cannot see into the Node processes that are started'],
  ['_resolveFilename', 'cannot see which modules are looked for'],
])('if Node renames %s, everything runs and a broken program still fails', async ([field, told]) => {
  const project = new JsProject('node');
  const dist = join(project.home, 'plugin/kit/dist');
  for (const folder of ['dist', 'schemas', 'templates'])
    cpSync(join(REPO, 'kit', folder), join(dist, '..', folder), { recursive: true });
  for (const file of readdirSync(dist)
    .filter((name) => name.endsWith('.cjs'))
    .map((name) => join(dist, name))) {
    const text = readFileSync(file, 'utf8');
    if (text.includes(field)) writeFileSync(file, text.replaceAll(field, 'renamed'));
  }
  const sopkit = async (command) =>
    (await project.exec([process.execPath, join(dist, 'sopkit.cjs'), command, '--json'])).json;
  project.code({
    'src/cli.js': 'console.log(1);\n',
    'test/cli.test.js': project.testOf(
      "import { execFile } from 'node:child_process';\nimport { promisify } from 'node:util';",
      "(await promisify(execFile)(process.execPath, ['src/cli.js'])).stdout",
      '1\n',
    ),
  });
  expect((await sopkit('bootstrap')).baseline.notices).toEqual([expect.stringContaining(told)]);
  project.edit('src/cli.js', '1', '2');
  expect(await sopkit('verify')).toMatchObject({ verdict: 'failed', suites: [{ ran: expect.stringContaining(told) }] });
});
