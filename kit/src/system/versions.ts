// Loaded before it is known that Node can read the rest of the bundle, so it keeps to syntax that Node 10 has.

export const OLDEST_NODE = '20.19';
/** The first that starts a hook with no shell, and says at a Stop which agents are still at work. */
export const OLDEST_CLAUDE_CODE = '2.1.145';

export function isOlder(version: string, than: string): boolean {
  const parts = version.split('.').map((part) => Number.parseInt(part, 10));
  const gaps = than.split('.').map((part, index) => (parts[index] || 0) - Number.parseInt(part, 10));
  return (gaps.find((gap) => gap !== 0) || 0) < 0;
}

/** Undefined for a Node that will do. Some of what 20.19 has came to later lines only with 22.3. */
export function nodeProblem(version: string): string | undefined {
  const isInGap = !isOlder(version, '21') && isOlder(version, '22.3');
  if (!isInGap && !isOlder(version, OLDEST_NODE)) return undefined;
  return `Node ${version} is too old. Install Node ${OLDEST_NODE}, or 22.3 or later, from https://nodejs.org.`;
}

/** One that gives no version is from before it did so. */
export function claudeCodeProblem(version: string | undefined): string | undefined {
  if (version && !isOlder(version, OLDEST_CLAUDE_CODE)) return undefined;
  return `${version ? `Claude Code ${version}` : 'This Claude Code'} is too old: sopkit needs ${OLDEST_CLAUDE_CODE} or later. Run \`claude update\`.`;
}

/** Claude Code names itself to the programs that it starts, as in `claude-code_2-1-358_harness`. */
export function runningClaudeCode(): string | undefined {
  const named = /^claude-code\W?_?(\d+)\W(\d+)\W(\d+)/.exec(process.env.AI_AGENT || '');
  return named ? named.slice(1).join('.') : undefined;
}
