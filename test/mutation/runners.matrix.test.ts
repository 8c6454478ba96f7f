import { expect, test } from 'vitest';
import { vitest } from '../gate/samples/javascript.ts';
import { Project } from '../rig/project.ts';
import { mutantsOf, testPlanting } from './rig.ts';
import { NODE, OTHERS } from './samples.ts';

for (const each of [NODE, ...OTHERS]) testPlanting(each);

test('vitest: a surviving bug that changes what tests share does not let a later bug survive', async () => {
  const project = new Project({
    'package.json': vitest.files['package.json'],
    '.gitignore': 'node_modules\n',
    'order.js':
      'export const order = (list, isDown) => list.slice().sort((a, b) => (isDown === true ? b - a : a - b)).join();\n',
    'order.test.js': `import { expect, test } from 'vitest';
import { order } from './order.js';
const shared = [2, 3, 1];
test('orders', () => expect(order(shared)).toBe('1,2,3'));
`,
  });
  project.install('vitest');
  const mutants = mutantsOf(await project.sopkit(['mutate', 'order.js', '--json']));
  const statusOf = (wanted) => mutants.find(({ replacement }) => replacement === wanted)?.status;
  expect([statusOf('list'), statusOf('a + b')]).toEqual(['Survived', 'Killed']);
});

test('vitest: a bug that hangs a test is caught, and the others are still tried', async () => {
  const project = new Project({
    'package.json': vitest.files['package.json'],
    '.gitignore': 'node_modules\n',
    'later.js': 'export const later = (n) => new Promise((done) => { done(n + 1); });\n',
    'later.test.js': `import { expect, test } from 'vitest';
import { later } from './later.js';
test('comes later', async () => expect(await later(1)).toBe(2), 100_000);
`,
  });
  project.install('vitest');
  const mutants = mutantsOf(await project.sopkit(['mutate', 'later.js', '--json']));
  expect(mutants.slice(-2).map(({ replacement, status }) => `${replacement} ${status}`)).toEqual([
    '{} Timeout',
    'n - 1 Killed',
  ]);
});
