import type { Command } from './command.ts';

export interface Listing {
  /** One word, or two for a subcommand: `handoff check`. */
  name: string;
  summary: string;
  load(): Promise<{ command: Command }>;
}

function listing(name: string, summary: string, load: Listing['load']): Listing {
  return { name, summary, load };
}

/** Each command is loaded only when it runs. Help shows them in this order. */
// biome-ignore format: one command a line
export const COMMANDS: Listing[] = [
  listing('demo', 'Run a bundled SOP on bundled input', () => import('./commands/demo.ts')),
  listing('run', 'Check, draw or run an SOP', () => import('./commands/run.ts')),
  listing('submit', 'Hand in the answer to an agent step (FILE may be -), and go on', () => import('./commands/submit.ts')),
  listing('resume', 'Go on with a run that failed, was interrupted or has been decided', () => import('./commands/resume.ts')),
  listing('cancel', 'Stop a run for good', () => import('./commands/cancel.ts')),
  listing('approve', 'Approve the step that waits, or the finished DRAFT', () => import('./commands/approve.ts')),
  listing('reject', 'Reject a run, or send its work back', () => import('./commands/reject.ts')),
  listing('report', 'Write the account of a run, or draw an SOP', () => import('./commands/report.ts')),
  listing('export', 'Copy out a run’s documents, marked as approved or as a DRAFT', () => import('./commands/export.ts')),
  listing('edit', 'Connect, disconnect or rename steps in an SOP’s file', () => import('./commands/edit.ts')),
  listing('mcp', 'Serve SOPs and the gate to an agent over MCP, on standard input and output', () => import('./commands/mcp.ts')),
  listing('serve', 'Show runs, SOPs and the gate on a local page, and listen for triggers', () => import('./commands/serve.ts')),
  listing('trigger', 'Start runs from events, read as JSON lines', () => import('./commands/trigger.ts')),
  listing('prune', 'Remove old finished runs', () => import('./commands/prune.ts')),
  listing('test', 'Run the saved cases of SOPs and tools, or one step; save a run as a case', () => import('./commands/test.ts')),
  listing('audit', 'Report the weak points of SOPs, each with its evidence', () => import('./commands/audit.ts')),
  listing('new-skill', 'Scaffold a tool, its SKILL.md and a case', () => import('./commands/new-skill.ts')),
  listing('export-skill', 'Make an SOP or a tool triggerable in conversation', () => import('./commands/export-skill.ts')),
  listing('call', 'Run one tool by itself, outside any SOP', () => import('./commands/call.ts')),
  listing('import', "Write another system's procedures as SOPs", () => import('./commands/import.ts')),
  listing('handoff init', 'Write a handoff card, with what sopkit knows filled in', () => import('./commands/handoff-init.ts')),
  listing('handoff check', 'Check a card, and its claims against the gate', () => import('./commands/handoff-check.ts')),
  listing('handoff status', "Show a card's state, last event and next action", () => import('./commands/handoff-status.ts')),
  listing('bootstrap', 'Set a project up: detect its tests and record the baseline', () => import('./commands/bootstrap.ts')),
  listing('verify', 'Run the regression gate by hand or in CI', () => import('./commands/verify.ts')),
  listing('mutate', 'Plant bugs in the code, and show those that no test notices', () => import('./commands/mutate.ts')),
  listing('explain', "Give the agent's reason for a change to the tests", () => import('./commands/explain.ts')),
  listing('accept', 'Accept what is listed as unverified', () => import('./commands/accept.ts')),
  listing('install', 'Wire the skills, MCP server and hooks into an agent host', () => import('./commands/install.ts')),
  listing('link', 'Put sopkit on your PATH, in a way that lasts through updates', () => import('./commands/link.ts')),
  listing('update', 'Say whether the CLI, the plugin and the wiring are in step', () => import('./commands/update.ts')),
  listing('doctor', 'Check the set-up, and whether the hook has fired', () => import('./commands/doctor.ts')),
  listing('status', 'Show the gate and the runs, or one run', () => import('./commands/status.ts')),
];
