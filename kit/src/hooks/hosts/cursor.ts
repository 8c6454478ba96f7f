// Cursor cannot refuse a stop or show a hook's message. It can submit a follow-up prompt, which serves for both.
import { findBootstrappedRoot } from '../../config/paths.ts';
import type { Host, Payload } from './host.ts';
import { keepNote, relay, takeNote } from './telling.ts';

const sessionOf = ({ text }: Payload): string => text('conversation_id') ?? text('session_id') ?? 'unknown';

export const cursor: Host = {
  readEvent(name, payload) {
    const { fields, text } = payload;
    // A user's hooks start in ~/.cursor, so the working directory says nothing.
    const folders = [fields.workspace_roots, process.env.CURSOR_PROJECT_DIR]
      .flat()
      .filter((folder) => typeof folder === 'string');
    const [projectDir = folders[0], cwd = projectDir] = folders.filter((folder) => findBootstrappedRoot(folder));
    if (!cwd) return undefined;
    const common = { session: sessionOf(payload), cwd, projectDir };
    switch (name) {
      case 'sessionStart':
        return { ...common, kind: 'session-start', withholdsReplies: true };
      case 'sessionEnd':
        return { ...common, kind: 'session-end' };
      case 'beforeSubmitPrompt':
        return { ...common, kind: 'prompt', isNotice: false, text: text('prompt') };
      case 'stop':
        // The turn stays open, so the next one answers for what this one changed.
        if (text('status') === 'aborted' || text('status') === 'error') return undefined;
        return { ...common, kind: 'stop', isPlanMode: false };
      default:
        return undefined;
    }
  },

  writeAnswer(name, { block, message, context }, payload) {
    if (name === 'beforeSubmitPrompt') return { continue: true };
    if (name === 'sessionStart') {
      const text = [context, message && relay(message)].filter(Boolean).join('\n');
      return text ? { additional_context: text } : undefined;
    }
    if (name !== 'stop') return undefined;
    const session = sessionOf(payload);
    // Passing a message on takes a turn, whose own stop must not ask for another.
    const hasJustRelayed = takeNote(session) !== undefined;
    if (block) return { followup_message: [block, message && relay(message)].filter(Boolean).join('\n\n') };
    if (!message || hasJustRelayed) return undefined;
    keepNote(session, message);
    return { followup_message: `${relay(message)}\nDo nothing else, and change no file.` };
  },
};
