// Plays an agent's session against the hooks, with the payloads and the transcript that Claude Code writes.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { AS_AGENT, HOOK } from './project.ts';

export class Agent {
  turns = 0;
  stops = 0;
  startedAt = Date.now() - 50;

  constructor(project, id = 'session') {
    Object.assign(this, { project, id, transcript: join(project.home, `${id}.jsonl`) });
  }

  send(event, payload = {}, options = {}) {
    const common = { session_id: this.id, transcript_path: this.transcript, prompt_id: `${this.id}-${this.turns}` };
    return this.project.hook(event, { ...common, permission_mode: 'default', ...payload }, options);
  }

  record(type, content, timestamp = new Date()) {
    appendFileSync(this.transcript, `${JSON.stringify({ type, message: { role: type, content }, timestamp })}\n`);
  }

  async prompt(prompt = 'Do the work') {
    this.turns += 1;
    this.stops = 0;
    expect(await this.send('UserPromptSubmit', { prompt })).toBeUndefined();
    this.record('user', prompt);
  }

  uses(name, input = {}) {
    this.record('assistant', [{ type: 'tool_use', id: 'tool', name, input }]);
  }

  /** `work` is files to write, or a function of the project. */
  async does(work) {
    this.uses('Bash', { command: 'work' });
    await (typeof work === 'function' ? work(this.project) : this.project.write(work));
  }

  /** A shell command that does `work`, with its result on record, so that the gate knows when it ran. */
  async commands(command, work = () => {}) {
    this.uses('Bash', { command });
    await work(this.project);
    this.record('user', [{ type: 'tool_result', tool_use_id: 'tool' }]);
  }

  runs(...args) {
    this.uses('Bash', { command: `sopkit ${args[0]}` });
    return this.project.asAgent(args, {
      env: { CLAUDE_CODE_SESSION_ID: this.id, SOPKIT_SESSION_STARTED: `${this.startedAt}` },
    });
  }

  stop(payload = {}, options = {}) {
    this.record('assistant', [{ type: 'text', text: 'Done.' }]);
    const facts = { stop_hook_active: this.stops++ > 0, last_assistant_message: 'Done.', background_tasks: [] };
    return this.send('Stop', { ...facts, ...payload }, options);
  }

  /** A whole turn, up to its first Stop. With no `work`, it answers a question. */
  async turn(work = undefined, payload = {}, options = {}) {
    await this.prompt();
    if (work) await this.does(work);
    return this.stop(payload, options);
  }

  /** Stops until the gate lets go. Gives each block's reason, and the answer that released it. */
  async insist(options = {}) {
    const reasons = [];
    for (let answer = await this.stop({}, options); ; answer = await this.stop({}, options)) {
      if (answer?.decision !== 'block') return { reasons, answer };
      if (reasons.push(answer.reason) > 12) throw new Error('The gate never let go.');
    }
  }

  /** The session ends. What the hook has to say then, it says as an error. */
  ends(env = {}) {
    return this.exits('SessionEnd', env);
  }

  /** For a hook that answers with its exit code. */
  exits(name, env = {}) {
    const { project } = this;
    const input = JSON.stringify({ session_id: this.id, transcript_path: this.transcript, cwd: project.root });
    const host = { ...AS_AGENT, CLAUDE_PROJECT_DIR: project.root, CLAUDE_CODE_SESSION_ATTENDED: '1' };
    return project.exec([process.execPath, HOOK, name], { input, env: { ...host, ...env } });
  }

  /** The user types one of the plugin's commands. */
  async types(command, args = '', options = {}) {
    const payload = { expansion_type: 'slash_command', command_name: `sopkit:${command}`, command_args: args };
    await this.prompt(`/${command} ${args}`);
    return this.send('UserPromptExpansion', payload, options);
  }
}

export function expectBlock(answer, ...texts) {
  expect(answer, 'the turn should be blocked').toMatchObject({ decision: 'block' });
  for (const text of texts) expect(answer.reason).toMatch(text);
  expect(answer.reason.length).toBeLessThan(4000);
}

export function expectTold(answer, ...texts) {
  expect(answer?.reason, 'the turn should not be blocked').toBeUndefined();
  for (const text of texts) expect(answer?.systemMessage).toMatch(text);
}
