/** The programs that run an agent. Add one here, and the compiler asks for its protocol, its wiring and its variables. */
export const HOST_NAMES = ['claude', 'codex', 'gemini', 'cursor', 'hermes'] as const;

export type HostName = (typeof HOST_NAMES)[number];
