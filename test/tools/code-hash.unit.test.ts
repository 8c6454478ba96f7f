import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stepHash } from '../../kit/src/run/tools/code-hash.ts';
import { Project } from '../rig/project.ts';

/** Whether editing `edited` changes the hash of the step. */
function isCovered(step, files, edited, prepare = (_project) => {}) {
  const project = new Project({ [edited]: '', ...files }, { git: false });
  prepare(project);
  const procedure = { flows: { 'sops/inner.sop.md': { steps: [{ tool: './t.mjs' }] } } };
  const hash = () => stepHash(project.root, procedure, 'sops/main.sop.md', step);
  const before = hash();
  project.write({ [edited]: 'edited' });
  return hash() !== before;
}

test.each([
  ['t.py', 'from lib.rules import RATE', 'sops/lib/rules.py'],
  ['t.py', 'from lib.rules import RATE', 'sops/lib/__init__.py'],
  ['t.py', 'import json, lib.rules as r  # rates', 'sops/lib/rules.py'],
  ['t.py', 'from lib import (\n  fees,  # (net)\n  rules,\n)', 'sops/lib/rules.py'],
  ['t.py', 'import os; import rules', 'sops/rules.py'],
  ['t.py', 'from pkg.a import X', 'sops/pkg/b.py', { 'sops/pkg/a.py': 'from . import b' }],
  ['t.py', 'import pkg.sub.a', 'sops/pkg/b.py', { 'sops/pkg/sub/a.py': 'from ..b import X' }],
  ['t.py', 'import pkg.a', 'sops/rules.py', { 'sops/pkg/a.py': 'import rules' }],
  ['t.py', 'sys.path.insert(0, there)\nimport rules', 'shared/lib/rules.py'],
  ['t.py', 'importlib.import_module(name)', 'plugins/fees.py'],
  ['t.cjs', "require('./rates')", 'sops/rates.json'],
  ['t.mjs', "await import('../rules/' + name)", 'rules/eu.mjs'],
  ['t.mjs', "import '#rules'", 'src/rules.js'],
  ['t.mjs', "import '@acme/fees/eu'", 'node_modules/@acme/fees/package.json'],
  ['t.cjs', "require('./rates')", 'sops/rates.js', { 'sops/rates.ts': '' }],
  ['t', '#!/usr/bin/env python3\nimport rules', 'sops/rules.py'],
  ['t', "#!/usr/bin/env node\nrequire('./rules')", 'sops/rules.js'],
  ['t.sh', '. "$(dirname "$0")/lib/rates.sh"', 'sops/lib/rates.sh'],
  ['t.sh', 'source $HERE/rates.sh', 'sops/rates.sh'],
  ['t.rb', "require_relative 'rules'", 'sops/rules.rb'],
])('the hash of %s with %j covers %s', (name, text, edited, more = {}) => {
  expect(isCovered({ tool: `./${name}` }, { [`sops/${name}`]: text, ...more }, edited)).toBe(true);
});

test.each([
  ['t.mjs', "import './rules.mjs';", 'rules.mjs'],
  ['t.py', 'import rules', 'rules.py'],
])('the hash of a link to %s covers what is imported beside its target', (name, text, imported) => {
  const link = (project) => symlinkSync(`../shared/${name}`, project.path(`sops/${name}`));
  const files = { [`shared/${name}`]: text, 'sops/.keep': '' };
  expect(isCovered({ tool: `./${name}` }, files, `shared/${imported}`, link)).toBe(true);
});

test('it covers a linked package, a script that a command names, and the tools of a sub-flow', () => {
  const files = { 'sops/t.mjs': "import 'fees';", 'fees/package.json': {}, 'node_modules/.keep': '' };
  const link = (project) => symlinkSync('../fees', project.path('node_modules/fees'));
  expect(isCovered({ tool: './t.mjs' }, files, 'fees/eu.js', link)).toBe(true);
  expect(isCovered({ cmd: ['python3', 'pay.py'] }, { 'pay.py': 'import rules' }, 'rules.py')).toBe(true);
  expect(isCovered({ flow: 'inner' }, {}, 'sops/t.mjs')).toBe(true);
});

test('it leaves out code that the tool does not import', () => {
  expect(isCovered({ tool: './t.py' }, { 'sops/t.py': 'sys.path.append(x)\nimport rules' }, 'sops/other.py')).toBe(
    false,
  );
  expect(isCovered({ tool: './t.mjs' }, { 'sops/t.mjs': "import 'node:fs';" }, 'sops/other.mjs')).toBe(false);
});
