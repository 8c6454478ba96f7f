// Gemini CLI sends a refusal to the agent as a new prompt, and fires BeforeAgent for it.
import { claudeCode } from './claude-code.ts';
import type { Host } from './host.ts';
import { forTerminal } from './telling.ts';

export const gemini: Host = {
  readEvent(name, { text }) {
    const common = {
      session: text('session_id') ?? 'unknown',
      cwd: text('cwd') ?? process.cwd(),
      projectDir: process.env.GEMINI_PROJECT_DIR || undefined,
    };
    switch (name) {
      case 'SessionStart':
        return { ...common, kind: 'session-start' };
      case 'SessionEnd':
        return { ...common, kind: 'session-end' };
      case 'BeforeAgent':
        return { ...common, kind: 'prompt', isNotice: false, text: text('prompt') };
      case 'AfterAgent':
        return { ...common, kind: 'stop', isPlanMode: false, lastMessage: text('prompt_response') };
      default:
        return undefined;
    }
  },

  writeAnswer(name, answer, payload) {
    const output = claudeCode.writeAnswer(name, forTerminal(answer), payload);
    return answer.block ? { ...output, decision: 'deny' } : output;
  },
};
