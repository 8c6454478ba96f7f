import type { HostName } from '../../system/hosts.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { hermes } from './hermes.ts';
import type { Host } from './host.ts';

/** By the name that follows the event on the hook's command line. */
export const HOSTS: Record<HostName, Host> = { claude: claudeCode, codex, gemini, cursor, hermes };
