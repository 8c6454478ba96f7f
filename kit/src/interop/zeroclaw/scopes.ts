import { member } from '../../data/json.ts';
import type { Notes } from '../../formats/translation/notes.ts';
import type { Entry } from './layout.ts';

const FILES = ['read_file', 'write_file', 'edit_file'];
const WEB = ['http_request', 'web_search'];
const GROUPS = { fs: FILES, filesystem: FILES, web: WEB, network: WEB, terminal: ['shell'] };

/** ZeroClaw never runs a planned call, so one outside its step's scope was never noticed there. */
export function isInScope(tool: string, { scope }: Entry): boolean {
  const lists = (names: string[]): boolean => expand(names).includes(tool.toLowerCase());
  return !lists(scope?.deny ?? []) && (!scope?.allow || lists(scope.allow));
}

/** A step's tool scope, as sentences of its instruction. Deny beats allow. */
export function describeScope({ scope, suggested_tools: suggested, at }: Entry, notes: Notes): string {
  const denied = expand(scope?.deny ?? []);
  const listed = scope?.allow ?? (suggested.length > 0 ? suggested : undefined);
  const allowed = listed && expand(listed).filter((tool) => !denied.includes(tool));
  if (scope)
    notes.unresolved(
      at('scope', scope.allow ? 'allow' : 'deny'),
      'The agent is told this tool scope, and nothing enforces it. Give the step a role whose command has only those tools, or accept that.',
    );
  return [
    allowed &&
      (allowed.length > 0
        ? `Use only these tools, or your own that do the same: ${inCode(allowed)}.`
        : 'Use no tools.'),
    denied.length > 0 && `Never use these tools, or any that do the same: ${inCode(denied)}.`,
    scope?.allow && suggested.length > 0 && `Suggested: ${inCode(suggested)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function expand(names: string[]): string[] {
  const lower = names.map((name) => name.toLowerCase());
  return [...new Set(lower.flatMap((name) => (member(GROUPS, name) as string[] | undefined) ?? name))];
}

function inCode(names: string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}
