// A project whose sopkit runs on Node for Windows, under wine. `.ci/run` installs both.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryParseJson } from '../../kit/src/system/json.ts';
import { toolFromCi } from '../install/rig.ts';
import { Project } from '../rig/project.ts';

const NODE = toolFromCi('node-windows', 'node.exe');
const WINE = { WINEPREFIX: join(NODE, '../../../wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree=;mshtml=' };

/** Wine shows the whole file system as drive Z. */
export const onWindows = (value) =>
  value?.startsWith?.('/') && value.includes('/', 1) ? `Z:${value.replaceAll('/', '\\')}` : value;
const allOnWindows = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, onWindows(value)]));

export class WindowsProject extends Project {
  constructor(files) {
    // There is no git for Windows here.
    super(files, { git: false, folder: 'Mein Büro' });
  }

  hook(event, payload = {}, options = {}) {
    return super.hook(event, allOnWindows({ cwd: this.root, ...payload }), options);
  }

  /** Node under wine cannot use a Unix pipe, so its three streams are files. */
  async exec([program, ...args], { env = {}, input = '' } = {}) {
    const folder = mkdtempSync(join(this.home, 'streams-'));
    const files = ['in', 'out', 'err'].map((name) => join(folder, name));
    writeFileSync(files[0], input);
    const stdio = files.map((file, index) => openSync(file, index === 0 ? 'r' : 'w'));
    const own = { SOPKIT_STATE_DIR: this.stateDir, WINEPATH: dirname(NODE), ...env };
    const child = spawn('wine', [program === process.execPath ? NODE : program, ...args.map(onWindows)], {
      cwd: this.root,
      env: { PATH: this.env.PATH, HOME: this.home, LANG: 'C.UTF-8', ...WINE, ...allOnWindows(own) },
      stdio,
      timeout: 150_000,
    });
    const [code] = await once(child, 'exit');
    stdio.forEach(closeSync);
    const [stdout, stderr] = files.slice(1).map((file) => readFileSync(file, 'utf8'));
    return { code, stdout, stderr, text: stdout + stderr, json: tryParseJson(stdout) };
  }
}
