// A real folder, repository and state, with the hooks and commands run from source in this process, on the puppet runner.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { vi } from 'vitest';
import { parseArguments } from '../../../kit/src/cli/arguments.ts';
import { COMMANDS } from '../../../kit/src/cli/commands.ts';
import { claudeCode } from '../../../kit/src/hooks/hosts/claude-code.ts';
import { readPayload } from '../../../kit/src/hooks/hosts/host.ts';
import { respond } from '../../../kit/src/hooks/respond.ts';
import * as codeCache from '../../../kit/src/system/code-cache.ts';
import { UserError } from '../../../kit/src/system/errors.ts';
import * as kit from '../../../kit/src/system/kit.ts';
import { Confinement } from '../../../kit/src/verify/confinement/index.ts';
import { runner as command } from '../../../kit/src/verify/runners/command/index.ts';
import { runner as node } from '../../../kit/src/verify/runners/node/index.ts';
import { AS_AGENT, Project, REPO } from '../../rig/project.ts';
import { gated, tiny } from '../rig.ts';
import { asExitCode, runUnits, selectUnits } from './runner.ts';

/** As `gated`, for the tiny project. */
export const onPuppet = ({ bootstrap = [], ...options } = {}) =>
  gated({ ...tiny, bootstrap }, { ...options, ProjectClass: PuppetProject });

/** Options for a suite that gives only an exit code. */
export const BARE = { bootstrap: ['--test-command', 'node --test > /dev/null'] };

class PuppetProject extends Project {
  /** Each run that the gate has asked for: `live` or `scratch`. */
  runs = [];
  /** A test sets this to end runs in another way. It gets `live` or `scratch`. */
  endOf = (_where) => undefined;
  canConfine = true;

  hook(name, payload = {}, { env = {} } = {}) {
    const input = readPayload(
      JSON.stringify({ session_id: 'session', cwd: this.root, hook_event_name: name, ...payload }),
    );
    const hostEnv = { ...AS_AGENT, CLAUDE_PROJECT_DIR: this.root, CLAUDE_CODE_SESSION_ATTENDED: '1', ...env };
    return this.#asProcess(hostEnv, async () => {
      const event = claudeCode.readEvent(name, input);
      const output = claudeCode.writeAnswer(name, event ? await respond(event) : {}, input);
      return this.setPassAside(output && JSON.parse(JSON.stringify(output)));
    });
  }

  sopkit([name, ...args], { env = {} } = {}) {
    return this.#asProcess(env, async () => {
      const { command } = await COMMANDS.find((listing) => listing.name === name).load();
      try {
        const { text, json, exitCode = 0 } = await command.run(...parseArguments(name, command, args));
        return { code: exitCode, stdout: text, stderr: '', text, json: JSON.parse(JSON.stringify(json)) };
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return { code: error.exitCode, stdout: '', stderr: error.message, text: error.message };
      }
    });
  }

  /** Gives `work` the folder, variables and age of a new process, and puts all of them back. */
  async #asProcess(env, work) {
    const [ownEnv, ownFolder, startedAt] = [process.env, process.cwd(), performance.now()];
    const unconfined = (_bounds, run) => run();
    const spies = [
      vi.spyOn(process, 'uptime').mockImplementation(() => (performance.now() - startedAt) / 1000),
      vi.spyOn(kit, 'pluginFile').mockImplementation((...path) => resolve(REPO, ...path)),
      vi.spyOn(kit, 'distFile').mockImplementation((name) => resolve(REPO, 'kit/dist', name)),
      vi.spyOn(codeCache, 'cacheCompiledCode').mockImplementation(() => {}),
      vi
        .spyOn(Confinement.prototype, 'open')
        .mockImplementation(async () => (this.canConfine ? unconfined : undefined)),
      vi.spyOn(node, 'open').mockImplementation((context) => this.#open(context, false)),
      vi.spyOn(command, 'open').mockImplementation((context) => this.#open(context, true)),
    ];
    process.env = { ...this.env, ...env };
    process.chdir(this.root);
    try {
      return await work();
    } finally {
      process.env = ownEnv;
      process.chdir(ownFolder);
      for (const spy of spies) spy.mockRestore();
    }
  }

  #open({ root, liveRoot, files }, isBare) {
    const where = liveRoot ? 'scratch' : 'live';
    const disk = {
      paths: files,
      read: (path) => (existsSync(resolve(root, path)) ? readFileSync(resolve(root, path), 'utf8') : undefined),
      write: (path, text) => (text === null ? rmSync(resolve(root, path)) : writeFileSync(resolve(root, path), text)),
    };
    return {
      select: (changes) =>
        isBare
          ? { all: 'it is a command' }
          : {
              units: selectUnits(
                disk,
                changes.map(({ path }) => path),
              ),
            },
      run: async (units) => {
        this.runs.push(where);
        const end = this.endOf(where);
        if (end) return { end, units: {} };
        return isBare ? asExitCode(await runUnits(disk, 'all')) : runUnits(disk, units);
      },
      close() {},
    };
  }
}
