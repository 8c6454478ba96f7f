// A project for vitest, jest, node:test or mocha, written once as ES modules.
import { symlinkSync } from 'node:fs';
import { expect } from 'vitest';
import { DIALECTS as SAMPLED, toCommonJs } from '../gate/samples/javascript.ts';
import { Project } from '../rig/project.ts';

const DIALECTS = {
  ...SAMPLED,
  mocha: {
    ...SAMPLED.node,
    header: "import assert from 'node:assert/strict';\nconst test = it;\n",
    manifest: { type: 'module', scripts: { test: 'mocha' } },
    packages: ['mocha'],
    config: (options) => ({ '.mocharc.json': options }),
  },
};

export const JS_RUNNERS = Object.keys(DIALECTS);

export class JsProject extends Project {
  constructor(runner) {
    super({ '.gitignore': 'node_modules\nbuild\n', 'package.json': DIALECTS[runner].manifest, 'README.md': '# Hi\n' });
    Object.assign(this, { runner, dialect: DIALECTS[runner] });
    // To try other versions of the runners, name a node_modules folder that holds them.
    if (process.env.RUNNER_PACKAGES) symlinkSync(process.env.RUNNER_PACKAGES, this.path('node_modules'));
    else this.install(...this.dialect.packages);
  }

  /** Writes modules in the project's own module system. */
  code(files) {
    const convert = (text) => (this.dialect.isCommonJs && text !== null ? toCommonJs(text) : text);
    this.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, convert(text)])));
  }

  /** An expression that loads a module whose path is known only at run time. */
  load(path) {
    return this.dialect.isCommonJs ? `require(${path})` : `(await import(${path}))`;
  }

  /** A file with one test, that `actual` is `expected`. */
  testOf(imports, actual, expected) {
    const { header, equal } = this.dialect;
    return `${header}${imports}\n\ntest('holds', async () => {\n  ${equal(actual, JSON.stringify(expected))}\n});\n`;
  }

  async bootstrap() {
    const { json, code, text } = await this.sopkit(['bootstrap', '--json']);
    expect(code, text).toBe(0);
    this.commit('Add sopkit');
    return json.baseline;
  }

  /** `ran` is each unit's reason by its short name, or the one reason for running everything. */
  async verify(...args) {
    const { json } = await this.sopkit(['verify', '--json', ...args]);
    const { ran } = json.suites[0];
    const short = (unit) => unit.replace(/^test\/|\.test\.\w+$/g, '');
    const named =
      typeof ran === 'string' ? ran : Object.fromEntries(Object.entries(ran).map(([unit, why]) => [short(unit), why]));
    const failures = json.findings.filter(({ kind }) => kind === 'failed');
    return { ...json, ran: named, failing: [...new Set(failures.map(({ unit }) => short(unit)))].sort() };
  }
}
