// A project for pytest or unittest, written once.
import { expect } from 'vitest';
import { Project } from '../rig/project.ts';
import { JsProject } from './js-project.ts';

export class PythonProject extends Project {
  constructor(runner, files = {}) {
    const suite = runner === 'unittest' ? { runner, args: ['discover', '-s', 'tests'] } : { runner };
    super({
      '.gitignore': '__pycache__\n',
      'README.md': '# Hi\n',
      'sopkit.json': { verify: { suites: [suite] } },
      ...files,
    });
    // Plugins that happen to be installed would only slow the tests down.
    this.env.PYTEST_DISABLE_PLUGIN_AUTOLOAD = '1';
    this.env.RUN_LOG = `${this.home}/ran`;
  }

  bootstrap = JsProject.prototype.bootstrap;

  /** `ran` is each unit's reason by its short name, or the one reason for running everything. */
  async verify(...args) {
    const { json, text } = await this.sopkit(['verify', '--json', ...args]);
    expect(json.suites, text).toBeDefined();
    const { ran } = json.suites[0];
    const short = (unit) => unit.replace(/^.*test_|\.py$/g, '');
    const named =
      typeof ran === 'string' ? ran : Object.fromEntries(Object.entries(ran).map(([unit, why]) => [short(unit), why]));
    const failures = json.findings.filter(({ kind }) => kind === 'failed');
    return { ...json, ran: named, failing: [...new Set(failures.map(({ unit }) => short(unit)))].sort() };
  }
}

/** A file with one test for each condition, which pytest and unittest both run. */
export function testFile(header, ...conditions) {
  const tests = conditions.map((condition, at) => `    def test_${at}(self):\n        self.assertTrue(${condition})\n`);
  return `import unittest\n${header}\n\nclass Holds(unittest.TestCase):\n${tests.join('\n')}`;
}
