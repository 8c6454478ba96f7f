// Where test files share a process, one may depend on code that only an earlier one ran.
import { describe, expect, test } from 'vitest';
import { mathProject } from './math-project.ts';

const RATE = 'export function rate() {\n  return 1;\n}\n';
const FROM_RATE = "import { rate } from './rate.js';\n";
const KEEPERS = {
  'a variable': `${FROM_RATE}let kept;\nexport function get() {\n  kept ??= rate();\n  return kept;\n}\n`,
  'a field': `${FROM_RATE}class Store {\n  get() {\n    return (this.kept ??= rate());\n  }\n}\nexport const store = new Store();\nexport const get = () => store.get();\n`,
  'a closure': `${FROM_RATE}function wrap(make) {\n  let kept;\n  return () => (kept ??= make());\n}\nexport const get = wrap(rate);\n`,
  'a package': `${FROM_RATE}import { remember } from 'remember';\nexport const get = remember(() => rate());\n`,
  'the top level': `${FROM_RATE}const kept = rate();\nexport const get = () => kept;\n`,
};

describe.for([
  ['mocha', {}],
  ['vitest', { isolate: false, fileParallelism: false }],
])('%s', ([runner, options]) => {
  test.for(Object.entries(KEEPERS))('follows a result that is kept in %s', async ([, keeper]) => {
    const project = await mathProject(runner, (project) => {
      const user = (check, expected) => project.testOf("import { get } from '../src/kept.js';", check, expected);
      return {
        ...project.dialect.config(options),
        'node_modules/remember/package.json': '{"type":"module","main":"index.js"}',
        'node_modules/remember/index.js': 'export const remember = (make, kept) => () => (kept ??= make());\n',
        'src/rate.js': RATE,
        'src/kept.js': keeper,
        // The first file fills the store and cannot tell. Vitest runs the larger file first, and mocha goes by name.
        'test/x.test.js': `${user('typeof get()', 'number')}//${'-'.repeat(99)}\n`,
        'test/y.test.js': user('get()', 1),
      };
    });
    project.edit('src/math.js', 'a + b', 'b + a');
    expect((await project.verify()).ran).toEqual({ add: 'ran add() in src/math.js' });
    project.edit('src/rate.js', '1', '2');
    expect((await project.verify()).failing).toEqual(['y']);
  });
});
