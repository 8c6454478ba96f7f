import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Project, REPO } from '../rig/project.ts';

const FIXTURES = join(REPO, 'test/fixtures/formats');

/** The files of one folder of fixtures, by their path in a project. */
export function fixture(folder) {
  const entries = readdirSync(join(FIXTURES, folder), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(files.map((file) => [relative(FIXTURES, file), readFileSync(file, 'utf8')]));
}

/** A project that imports, and whose run is called `r`. */
export class ImportProject extends Project {
  constructor(files) {
    super(files, { git: false });
  }

  /** What `import` reports of the one procedure at `path`, with its notes as lines too. */
  async import(path, ...options) {
    const result = await this.sopkit(['import', path, '--json', ...options]);
    if (result.code !== 0) throw new Error(result.text);
    const [imported] = result.json.imported;
    const said = imported.notes.map(({ file, line, kind, message }) => `${file}:${line}: ${kind}: ${message}`);
    return { ...imported, said, text: this.read(imported.sop) };
  }

  /** As a person does, once they have seen to each open question. */
  settle(sop) {
    this.edit(sop, /^unresolved:.*\n(?:[ -] .*\n)*/m, '');
  }

  async run(...args) {
    return (await this.sopkit(['run', ...args, '--run-id', 'r', '--json'])).json;
  }

  async submit(step, answer) {
    const input = typeof answer === 'string' ? answer : JSON.stringify(answer);
    return (await this.sopkit(['submit', 'r', step, '-', '--json'], { input })).json;
  }

  /** A person approves, and the run goes on. */
  async approve() {
    await this.asPerson(['approve', 'r'], { input: 'y\n' });
    return (await this.sopkit(['resume', 'r', '--json'])).json;
  }

  data(step) {
    return JSON.parse(this.read(`.sopkit/runs/r/artifacts/${step}.json`)).data;
  }
}
