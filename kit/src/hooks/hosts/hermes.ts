// Hermes Agent's shell hooks. Only pre_verify can hold a turn, and only pre_llm_call can add text, so the rest waits for it.
import { hermesPatience } from '../../config/hermes.ts';
import type { Host, Payload } from './host.ts';
import { keepNote, relay, takeNote } from './telling.ts';

/** The gate needs time to stop, and to say so. */
const GATE_SHARE = 0.75;

const sessionOf = ({ text }: Payload): string => text('session_id') ?? 'unknown';

export const hermes: Host = {
  readEvent(name, payload) {
    const common = { session: sessionOf(payload), cwd: payload.text('cwd') ?? process.cwd(), projectDir: undefined };
    const mostSeconds = Math.floor(hermesPatience() * GATE_SHARE) || 1;
    const { final_response, assistant_response } = Object(payload.fields.extra);
    const lastMessage = [final_response, assistant_response].find((reply) => typeof reply === 'string');
    const stop = { kind: 'stop', isPlanMode: false, mostSeconds, lastMessage } as const;
    switch (name) {
      case 'on_session_start':
        return { ...common, kind: 'session-start' };
      case 'on_session_finalize':
        return { ...common, kind: 'session-end' };
      case 'pre_llm_call':
        return { ...common, kind: 'prompt', isNotice: false };
      case 'pre_verify':
        return { ...common, ...stop };
      // pre_verify is left out where Hermes saw no edit, and once its own cap is spent. This ends every turn.
      case 'post_llm_call':
        return { ...common, ...stop, cannotBlock: true };
      default:
        return undefined;
    }
  },

  writeAnswer(name, { block, message, context }, payload) {
    const session = sessionOf(payload);
    const text = [takeNote(session), context, message && relay(message)].filter(Boolean).join('\n');
    if (name === 'pre_llm_call') return text ? { context: text } : undefined;
    if (text && name !== 'on_session_finalize') keepNote(session, text);
    return block ? { action: 'continue', message: block } : undefined;
  },
};
