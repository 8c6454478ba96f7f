// Reaching the user in a host that has no slash commands of ours, or no way to show a hook's message.
import { rmSync } from 'node:fs';
import { sessionFileName, stateHome } from '../../config/paths.ts';
import { readTextIfPresent, writeAtomic } from '../../system/files.ts';
import { terminalCommand } from '../../system/kit.ts';
import type { Answer } from '../../verify/turn/events.ts';

function inTerminal(message: string): string {
  return message.replace(/\/sop-(accept|approve|reject|link)\b/g, (_, verb) => `${terminalCommand()} ${verb}`);
}

export function forTerminal(answer: Answer): Answer {
  return { ...answer, message: answer.message && inTerminal(answer.message) };
}

export function relay(message: string): string {
  return `Give the user this message, word for word:\n${inTerminal(message)}`;
}

const noteFile = (session: string): string => stateHome('notes', sessionFileName(session));

/** For the session's next hook. */
export function keepNote(session: string, text: string): void {
  writeAtomic(noteFile(session), text, 0o600);
}

export function takeNote(session: string): string | undefined {
  const text = readTextIfPresent(noteFile(session));
  if (text !== undefined) rmSync(noteFile(session), { force: true });
  return text;
}
