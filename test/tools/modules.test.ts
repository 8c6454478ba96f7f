import { expect, test, vi } from 'vitest';
import { Project } from '../rig/project.ts';
import { expectGone, runSteps, sop } from './rig.ts';

const runTool = (source, step = {}, name = 'tool.mjs', files = {}) =>
  runSteps({ work: { tool: `./${name}`, with: { n: 2 }, ...step } }, { [`sops/${name}`]: source, ...files });

test.each([
  ['tool.mjs', 'export default async ({ n }, { step, gap }) => ({ n: n + 1, step, gap });'],
  ['tool.js', 'export default ({ n }, { step, gap }) => ({ n: n + 1, step, gap });'],
  ['tool.cjs', 'module.exports = ({ n }, { step, gap }) => ({ n: n + 1, step, gap });'],
])('%s gets its input and context', async (name, source) => {
  expect((await runTool(source, {}, name)).data).toEqual({ n: 3, step: 'work', gap: '【待補】' });
});

test('TypeScript runs with no build, however its local imports are spelt', async () => {
  const { data } = await runTool(
    `import { a } from './lib/a.js'; import { b, Shape } from './lib/b'; import { c } from './lib/c.ts';
     enum Unit { Cent = 100 }
     export default ({ n }: Shape): Shape => ({ n: (n + a + b + c) * Unit.Cent });`,
    {},
    'tool.ts',
    {
      'package.json': { type: 'commonjs' },
      'sops/lib/a.ts': 'export const a: number = 1;',
      'sops/lib/b.ts': 'export interface Shape { n: number }\nexport const b = 2 as const;',
      'sops/lib/c.ts': 'export const c = 3 satisfies number;',
    },
  );
  expect(data).toEqual({ n: 800 });
});

test('a tool that changes folder does not move the next one', async () => {
  const files = {
    'sops/t.mjs': "export default () => { const cwd = process.cwd(); process.chdir('sops'); return { cwd }; };",
  };
  const { data, project } = await runSteps({ a: { tool: './t.mjs' }, b: { tool: './t.mjs' } }, files);
  expect(data.cwd).toBe(project.root);
});

test('a project skill is found by its name', async () => {
  const files = {
    'sops/tools/greet/tool.mjs': 'export default () => ({ hello: true });',
    'sops/tools/greet/SKILL.md': '',
  };
  expect((await runSteps({ work: { tool: 'greet' } }, files)).data).toEqual({ hello: true });
});

test.each([
  ['hangs', 'export default () => new Promise(() => {});', 'did not finish in 0.5 s'],
  ['spins', 'export default () => { console.error("here"); for (;;); };', /did not finish[\s\S]*here/],
  [
    'exits',
    'export default () => { console.log("bye"); process.exit(0); };',
    /exited with code 0 before it returned[\s\S]*bye/,
  ],
  ['throws', '\nexport default () => { throw new Error("no such account"); };', /no such account[\s\S]*tool\.mjs:2/],
  ['throws later', 'export default () => new Promise(() => setTimeout(() => { throw new Error("late"); }));', 'late'],
  ['returns nothing', 'export default () => {};', 'returned nothing'],
  ['returns NaN', 'export default () => ({ rows: [{ total: 0 / 0 }] });', 'rows[0].total is NaN'],
  ['returns a cycle', 'export default (input) => Object.assign(input, { input });', 'holds itself'],
  ['exports nothing', 'export const run = () => 1;', 'no default export'],
  ['does not parse', 'export default (', 'could not be loaded: SyntaxError'],
])('a tool that %s fails its step clearly', async (_name, source, words) => {
  const { code, error, manifest } = await runTool(source, String(words).includes('finish') ? { timeout: 0.5 } : {});
  expect([code, manifest.state, manifest.failure.step]).toEqual([2, 'FAILED', 'work']);
  expect(error).toMatch(words);
});

test('noise, a read of standard input and a timer left running do no harm', async () => {
  const { code, data } = await runTool(`import fs from 'node:fs';
    export default () => {
      console.log('{"fake": true}'.repeat(100000));
      process.send?.({ value: 'fake' });
      setInterval(() => {}, 1000);
      return { stdin: fs.readFileSync(0, 'utf8') };
    };`);
  expect([code, data]).toEqual([0, { stdin: '' }]);
});

const SPAWNS_AND_SPINS = `import { spawn } from 'node:child_process'; import fs from 'node:fs';
  export default () => {
    fs.writeFileSync('child.pid', String(spawn('sleep', ['600']).pid));
    fs.writeFileSync('worker.pid', String(process.pid));
    for (;;);
  };`;

test('a timeout leaves no process behind', async () => {
  const { project } = await runTool(SPAWNS_AND_SPINS, { timeout: 1.5 });
  for (const name of ['child.pid', 'worker.pid']) await expectGone(project.path(name));
});

test('a spinning tool does not outlive a killed sopkit', async () => {
  const project = new Project({ 'a.sop.md': sop({ work: { tool: './tool.mjs' } }), 'tool.mjs': SPAWNS_AND_SPINS });
  let engine: { kill(signal: string): void };
  const run = project.sopkit(['run', 'a.sop.md'], { onStart: (child) => (engine = child) });
  await vi.waitFor(() => expect(project.read('worker.pid')).not.toBe(''), { timeout: 30_000 });
  engine.kill('SIGKILL');
  await run;
  for (const name of ['child.pid', 'worker.pid']) await expectGone(project.path(name));
});

test('an item that kills its worker is the one blamed, and no item runs twice', async () => {
  const source = `import fs from 'node:fs';
    export default ({ n }) => { fs.appendFileSync('calls', n + '\\n'); return n === 40 ? process.exit(7) : { n }; };`;
  const { manifest, project } = await runTool(source, {
    map_over: JSON.stringify([...Array(60).keys()]),
    with: { n: '{{ item }}' },
  });
  expect(manifest.failure).toMatchObject({ step: 'work.40', message: expect.stringContaining('code 7') });
  const calls = project.read('calls').trim().split('\n');
  expect(new Set(calls).size).toBe(calls.length);
});

test('parallel steps really overlap, even when a tool blocks', async () => {
  const meet = `import fs from 'node:fs';
    export default ({ me, other }) => { fs.writeFileSync(me, ''); while (!fs.existsSync(other)); return { me }; };`;
  const step = (me, other) => ({ tool: './meet.mjs', needs: [], with: { me, other }, timeout: 60 });
  expect((await runSteps({ a: step('a', 'b'), b: step('b', 'a') }, { 'sops/meet.mjs': meet })).code).toBe(0);
});

test('a secret is redacted from an error, and left whole in data', async () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const failed = await runTool(`export default () => { console.log('${token}'); throw new Error('bad ${token}'); };`);
  expect(failed.error).toContain('[REDACTED]');
  expect(failed.text).not.toContain(token);
  expect((await runTool(`export default () => ({ token: '${token}' });`)).data).toEqual({ token });
});

test('--plan lists what tools need and lack, without running them', async () => {
  const { text, project } = await runSteps(
    { a: { tool: './a.ts' }, b: { tool: './b.py' }, c: { tool: './c.sh' } },
    {
      'sops/a.ts': `require('fs').writeFileSync('ran', '');
        \nexport const needs = {\n  programs: ['git', 'absent-program'], // why: it's needed\n  variables:["ABSENT_VARIABLE"],\n  modules: ['node:fs', 'absent-package'],\n};`,
      'sops/b.py': `open('ran', 'w')\nDEPS = [\n  {"kind": "python", "min": (9, 1)},  # new\n  {"kind": "module", "name": "json"},\n  {"kind": "module", "name": "absent_module", "hint": "Ask IT."},\n]`,
      'sops/c.sh': '# needs: { programs: [absent-too] }\ntouch ran',
    },
    { args: ['--plan'] },
  );
  for (const lack of ['absent-program', 'ABSENT_VARIABLE', 'absent-package', 'Python 9.1', 'Ask IT.', 'absent-too']) {
    expect(text).toContain(lack);
  }
  expect(text).not.toMatch(/program git|module json|module node:fs/);
  expect(project.has('ran')).toBe(false);
});
