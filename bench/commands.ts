// Times each command, hook, MCP call and view in a project of usual size and in one ten times as large.
// Run with: npx tsx bench/commands.ts [WORD], which keeps to the rows that have that word.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { projectOf, USUAL } from './commands/project.ts';
import { type Checkout, PLUGIN, removeWorkFolder } from './gate/checkout.ts';
import { duration, median, time } from './gate/measure.ts';

/** Gives its milliseconds. */
type Action = (project: Checkout) => number | Promise<number>;

const ROUNDS = 7;
const CLI = join(PLUGIN, 'kit/dist/sopkit.cjs');
let serial = 0;

function command(project: Checkout, line: string): number {
  const { ms, code, stdout, stderr } = project.sopkit(line.split(' '));
  if (code !== 0 && code !== 4) throw new Error(`\`${line}\` exited ${code}: ${stdout}${stderr}`);
  return ms;
}

function submit(project: Checkout): number {
  const run = `run${serial++}`;
  command(project, `run flow0 --run-id ${run}`);
  return command(project, `submit ${run} total answer.json`);
}

function turn(project: Checkout, edit?: string): number {
  project.hook('UserPromptSubmit');
  if (edit) project.write(edit, `Note ${serial++}\n`);
  return project.hook('Stop').ms;
}

function mcp({ root, env }: Checkout, name: string): number {
  const client = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bench', version: '0' } };
  const input = [
    { id: 1, method: 'initialize', params: client },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name, arguments: {} } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const { ms, stdout } = time([process.execPath, CLI, 'mcp'], { cwd: root, env, input: input.join('') });
  if (!stdout.includes('structuredContent')) throw new Error(`MCP's ${name} answered: ${stdout}`);
  return ms;
}

/** The first request to a new server. */
async function view({ root, env }: Checkout, path: string): Promise<number> {
  const args = [CLI, 'serve', '--page-only', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { cwd: root, env: { ...process.env, ...env } });
  try {
    const { url, token } = JSON.parse(String(await once(server.stdout, 'data')));
    const started = performance.now();
    const response = await fetch(new URL(path, url), { headers: { authorization: `Bearer ${token}` } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered: ${text}`);
    return performance.now() - started;
  } finally {
    server.kill();
  }
}

const LINES = [
  '--help',
  'status',
  'status done',
  'verify',
  'doctor',
  'run flow0 --plan',
  'report done',
  'report done --out .sopkit/report.html',
  'prune --keep 1000',
  'test',
  'audit',
  'edit flow0 rename memo note --dry-run',
  'handoff status',
  'trigger --list',
  'update',
  'run flow0',
];
const ACTIONS: [string, Action][] = [
  ['`node -e 0`', ({ root }) => time([process.execPath, '-e', '0'], { cwd: root }).ms],
  ...LINES.map((line): [string, Action] => [`\`${line}\``, (project) => command(project, line)]),
  ['`submit`', submit],
  ['SessionStart hook', (project) => project.hook('SessionStart').ms],
  ['Prompt hook', (project) => [project.hook('UserPromptSubmit').ms, project.hook('Stop')][0] as number],
  ['Stop hook, nothing changed', turn],
  ['Stop hook, one file edited', (project) => turn(project, 'NOTES.md')],
  ...['list', 'status'].map((tool): [string, Action] => [
    `MCP: start and \`${tool}\``,
    (project) => mcp(project, tool),
  ]),
  ...['/', '/runs/done', '/sops', '/gate'].map((path): [string, Action] => [
    `Page: \`${path}\``,
    (project) => view(project, path),
  ]),
];

async function medianOf(action: Action, project: Checkout): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await action(project));
  return median(times);
}

try {
  const projects = [projectOf(1), projectOf(10)];
  console.log(`Usual size: ${JSON.stringify(USUAL)}\n\n| | Usual | Ten times |\n|---|--:|--:|`);
  for (const [name, action] of ACTIONS.filter(([title]) => title.includes(process.argv[2] ?? ''))) {
    const cells: string[] = [];
    for (const project of projects) cells.push(duration(await medianOf(action, project)));
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
} finally {
  removeWorkFolder();
}
