import { tryParseJson } from '../system/json.ts';

/** Claude Code's settings in a project. */
export const HOST_SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];
/** Where Claude Code puts the worktrees that it opens for a session or a subagent. */
export const AGENT_WORKTREES = '.claude/worktrees';

interface Settings {
  disableAllHooks?: unknown;
  enabledPlugins?: Record<string, unknown>;
  env?: Record<string, unknown>;
}

/** Variables that would move the gate's state or cut its retries short. */
const GATE_VARIABLES = ['SOPKIT_STATE_DIR', 'SOPKIT_MAX_FIX_RETRIES', 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP'];

export function disablesHooks(text: string | undefined): boolean {
  const settings = (tryParseJson(text) ?? {}) as Settings;
  const plugins = Object.entries(settings.enabledPlugins ?? {});
  return (
    settings.disableAllHooks === true || plugins.some(([name, isOn]) => name.startsWith('sopkit@') && isOn === false)
  );
}

/** Whether taking up these settings would change how the hooks now running behave. */
export function weakensHooks(text: string | undefined): boolean {
  const { env } = (tryParseJson(text) ?? {}) as Settings;
  return (
    disablesHooks(text) ||
    GATE_VARIABLES.some((name) => env?.[name] !== undefined && String(env[name]) !== process.env[name])
  );
}
