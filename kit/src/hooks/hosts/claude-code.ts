import { statOf } from '../../system/files.ts';
import { tryParseJson } from '../../system/json.ts';
import type { Transcript } from '../../verify/turn/events.ts';
import type { HookAnswer, HookEvent } from '../events.ts';
import type { Host, Payload } from './host.ts';

export const claudeCode: Host = { readEvent, writeAnswer };

/** As the plugin's server names a tool, or one that `sopkit install` wired. */
const OWN_TOOL = /^mcp__(?:plugin_sopkit_)?sopkit__(.+)/;
/** The background tasks that edit and then report. A shell task may be a dev server that runs all day. */
const AGENT_TASK = /agent|teammate|workflow/;
/** The host's own agents that have no tool for editing. */
const READING_AGENTS = ['Explore', 'Plan'];

function readEvent(name: string, payload: Payload): HookEvent | undefined {
  const { fields, text } = payload;
  const isAttended = process.env.CLAUDE_CODE_SESSION_ATTENDED !== '0';
  const reply = { lastMessage: text('last_assistant_message'), isUnattended: !isAttended };
  const common = {
    session: text('session_id') ?? 'unknown',
    promptId: text('prompt_id'),
    transcript: transcriptOf(payload, name === 'Stop'),
    cwd: text('cwd') ?? process.cwd(),
    projectDir: process.env.CLAUDE_PROJECT_DIR || undefined,
  };
  const isPlanMode = fields.permission_mode === 'plan';
  const agent = text('agent_id');
  const tool = OWN_TOOL.exec(text('tool_name') ?? '')?.[1];
  switch (name) {
    case 'SessionStart':
      return { ...common, kind: 'session-start', envFile: process.env.CLAUDE_ENV_FILE };
    case 'SessionEnd':
      return { ...common, kind: 'session-end' };
    case 'UserPromptSubmit':
      return { ...common, kind: 'prompt', isNotice: /^\s*<task-notification>/.test(text('prompt') ?? '') };
    case 'UserPromptExpansion': {
      const command = text('command_name')?.replace(/^sopkit:/, '') ?? '';
      return { ...common, kind: 'slash-command', command, args: text('command_args') ?? '', isAttended };
    }
    case 'ConfigChange':
      return { ...common, kind: 'settings-change', file: text('file_path') };
    case 'SubagentStart':
      return { ...common, kind: 'visit', agent, startsThere: true };
    case 'PreToolUse':
      if (tool) return { ...common, kind: 'tool-call', tool, input: Object(fields.tool_input), isPlanMode };
      // The other calls that hooks.json names may leave the tree that the session is in.
      return { ...common, kind: 'visit', agent };
    case 'PostToolUse': {
      if (fields.tool_name === 'EnterWorktree') return { ...common, kind: 'visit', agent };
      if (!tool) return { ...common, kind: 'shell-command' };
      const { run } = Object(tryParseJson(text('tool_response')));
      return typeof run === 'string' ? { ...common, kind: 'tool-result', run } : undefined;
    }
    case 'Stop':
      return {
        ...common,
        kind: 'stop',
        isPlanMode,
        agentsAtWork: agentsAtWork(payload),
        ...reply,
      };
    case 'SubagentStop':
      // The host names an agent's own worktree after it. A tree that is shared is judged when the session stops.
      if (!agent || !common.cwd.includes(`agent-${agent}`)) return undefined;
      return { ...common, ...reply, transcript: undefined, kind: 'stop', isPlanMode, agent };
    default:
      return undefined;
  }
}

function transcriptOf({ text }: Payload, isEnding: boolean): Transcript | undefined {
  const file = text('transcript_path');
  if (!file) return undefined;
  const ending = isEnding ? { lastMessage: text('last_assistant_message') } : undefined;
  return {
    offset: () => statOf(file)?.size ?? 0,
    reachSince: async (offset) => (await import('./claude-code-transcript.ts')).readReach(file, offset, ending),
  };
}

function agentsAtWork({ fields }: Payload): string[] {
  const tasks = (Array.isArray(fields.background_tasks) ? fields.background_tasks : []).map(Object);
  return tasks
    .filter(({ type, status = 'running' }) => AGENT_TASK.test(type) && ['running', 'pending'].includes(status))
    .filter(({ agent_type }) => !READING_AGENTS.includes(agent_type))
    .map(({ id }) => String(id));
}

function writeAnswer(name: string, { block, passed, message, context, allow, input }: HookAnswer): object | undefined {
  const systemMessage = [passed, message].filter(Boolean).join('\n');
  const specific = {
    ...(context && { additionalContext: context }),
    ...(allow && { permissionDecision: 'allow', permissionDecisionReason: allow }),
    ...(input && { updatedInput: input }),
  };
  const output = {
    ...(block && { decision: 'block', reason: block }),
    ...(systemMessage && { systemMessage }),
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName: name, ...specific } }),
  };
  return Object.keys(output).length > 0 ? output : undefined;
}
