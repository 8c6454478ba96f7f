// Each host's documented payloads, sent to the very command lines that `install` wrote.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { breakAdd, breakShout, gated, gateOf, mendAdd, tiny } from '../gate/rig.ts';
import { install, useHome } from './rig.ts';

const claudeLike = {
  common: (cwd) => ({ session_id: 's', transcript_path: null, cwd, model: 'm', permission_mode: 'default' }),
  start: 'SessionStart',
  prompt: (prompt, turn) => ['UserPromptSubmit', { prompt, turn_id: `t${turn}` }],
  stop: (blocks) => ['Stop', { stop_hook_active: blocks > 0, last_assistant_message: 'Done.' }],
  blockOf: (answer) => answer?.decision === 'block' && answer.reason,
};

const HOSTS = {
  claude: { ...claudeLike, file: '.claude/settings.json' },
  codex: { ...claudeLike, file: '.codex/hooks.json' },
  gemini: {
    file: '.gemini/settings.json',
    common: (cwd) => ({ session_id: 's', transcript_path: '/none.json', cwd, timestamp: '2030-01-01T00:00:00Z' }),
    start: 'SessionStart',
    prompt: (prompt) => ['BeforeAgent', { prompt }],
    stop: (blocks) => ['AfterAgent', { prompt: 'Work', prompt_response: 'Done.', stop_hook_active: blocks > 0 }],
    blockOf: (answer) => answer?.decision === 'deny' && answer.reason,
    echoesBlocks: true,
  },
  cursor: {
    file: '.cursor/hooks.json',
    common: (root) => ({ conversation_id: 's', generation_id: `${Math.random()}`, workspace_roots: ['/none', root] }),
    start: 'sessionStart',
    prompt: (prompt) => ['beforeSubmitPrompt', { prompt, attachments: [] }],
    stop: (blocks) => ['stop', { status: 'completed', loop_count: blocks }],
    blockOf: (answer) => answer?.followup_message.includes('cannot end yet') && answer.followup_message,
    echoesBlocks: true,
  },
  hermes: {
    file: '.hermes/config.yaml',
    common: (cwd) => ({ tool_name: null, tool_input: null, session_id: 's', cwd }),
    start: 'on_session_start',
    prompt: (user_message) => ['pre_llm_call', { extra: { user_message, is_first_turn: false } }],
    stop: (attempt) =>
      attempt < 3
        ? ['pre_verify', { extra: { coding: true, attempt, final_response: 'Done.', changed_paths: ['src/math.js'] } }]
        : ['post_llm_call', { extra: { assistant_response: 'Done.' } }],
    blockOf: (answer) => answer?.action === 'continue' && answer.message,
  },
};

async function sessionIn(hostName) {
  const host = HOSTS[hostName];
  const { project } = await gated(tiny);
  const home = join(project.home, 'home');
  expect((await install(useHome(project, home), hostName, '--apply')).code).toBe(0);
  const { hooks } = parseYaml(readFileSync(join(home, host.file), 'utf8'));
  const send = async (event, fields = {}) => {
    const { command, args } = hooks[event][0].hooks?.[0] ?? hooks[event][0];
    const input = JSON.stringify({ ...host.common(project.root), hook_event_name: event, ...fields });
    const { code, stdout, stderr } = await project.exec(args ? [command, ...args] : ['sh', '-c', command], {
      input,
      cwd: '../home',
    });
    expect([code, stderr]).toEqual([0, '']);
    return stdout ? JSON.parse(stdout) : undefined;
  };
  let turns = 0;
  return {
    project,
    host,
    send,
    prompt: (text = 'Work') => send(...host.prompt(text, ++turns)),
    stop: (blocks = 0) => send(...host.stop(blocks)),
  };
}

describe.each(Object.keys(HOSTS))('%s', (hostName) => {
  test("the gate blocks the agent's break and not the user's, and lets the fix through", async () => {
    const { project, host, send, prompt, stop } = await sessionIn(hostName);
    const greeting = await send(host.start);
    breakShout(project);
    expect(JSON.stringify([greeting, await prompt()])).toContain('regression gate is on');
    breakAdd(project);
    const reason = host.blockOf(await stop());
    expect(reason).toMatch(/block 1 of 3[\s\S]*adds/);
    expect(reason).not.toMatch(/\d\. .*shouts/);
    mendAdd(project);
    expect(host.blockOf(await stop(1))).toBeFalsy();
  });

  test('the gate gives up after three blocks, and the user hears of it', async () => {
    const { project, host, prompt, stop } = await sessionIn(hostName);
    await prompt();
    breakAdd(project);
    for (const blocks of [0, 1, 2]) {
      const reason = host.blockOf(await stop(blocks));
      expect(reason).toContain(`block ${blocks + 1} of 3`);
      if (host.echoesBlocks) await prompt(reason);
    }
    const last = await stop(3);
    expect(host.blockOf(last)).toBeFalsy();
    const told = last?.systemMessage ?? last?.followup_message ?? (await prompt()).context;
    expect(told).toMatch(
      hostName === 'claude' ? /gave up[\s\S]*\/sop-accept/ : /gave up[\s\S]*sopkit(\.cjs\\?")? accept/,
    );
    expect((await gateOf(project)).verdict).toBe('unverified');
    if (hostName !== 'cursor') return;
    await prompt(told);
    expect(await stop(4)).toBeUndefined();
  });
});

test('cursor: a turn that the user stopped is not restarted, and the next one answers for it', async () => {
  const { project, host, send, prompt, stop } = await sessionIn('cursor');
  await prompt();
  breakAdd(project);
  expect(await send('stop', { status: 'aborted', loop_count: 0 })).toBeUndefined();
  expect(await prompt()).toEqual({ continue: true });
  expect(host.blockOf(await stop())).toContain('adds');
});

test('hermes: a break made where it sees no edit is listed as unverified', async () => {
  const { project, send, prompt } = await sessionIn('hermes');
  await prompt();
  breakAdd(project);
  expect(await send('post_llm_call')).toBeUndefined();
  expect((await prompt()).context).toMatch(/unverified[\s\S]*adds/);
  expect(await prompt()).toBeUndefined();
});

test('hermes: the gate stops before Hermes would stop listening, and the turn is not taken for a pass', async () => {
  const { project, send, prompt, stop } = await sessionIn('hermes');
  appendFileSync(join(project.home, 'home/.hermes/config.yaml'), 'plugins:\n  hook_callback_timeout: 2\n');
  await prompt();
  project.write({
    'src/math.js': `${project.read('src/math.js')}await new Promise((done) => setTimeout(done, 600_000));\n`,
  });
  const said = JSON.stringify([await stop(), await send('post_llm_call'), await prompt()]);
  expect(said).toMatch(/unverified/);
  expect((await gateOf(project)).verdict).not.toBe('passed');
});
