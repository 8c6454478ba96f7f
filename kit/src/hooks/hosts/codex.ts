// Codex CLI has Claude Code's event names and answers. Its transcript has another format, so the gate is not given it.
import { claudeCode } from './claude-code.ts';
import type { Host } from './host.ts';
import { forTerminal } from './telling.ts';

export const codex: Host = {
  readEvent(name, { text }) {
    const common = {
      session: text('session_id') ?? 'unknown',
      promptId: text('turn_id'),
      cwd: text('cwd') ?? process.cwd(),
      projectDir: undefined,
    };
    switch (name) {
      case 'SessionStart':
        return { ...common, kind: 'session-start' };
      case 'SessionEnd':
        return { ...common, kind: 'session-end' };
      case 'UserPromptSubmit':
        return { ...common, kind: 'prompt', isNotice: false, text: text('prompt') };
      case 'Stop':
        return {
          ...common,
          kind: 'stop',
          isPlanMode: text('permission_mode') === 'plan',
          lastMessage: text('last_assistant_message'),
        };
      default:
        return undefined;
    }
  },

  writeAnswer(name, answer, payload) {
    return claudeCode.writeAnswer(name, forTerminal(answer), payload);
  },
};
