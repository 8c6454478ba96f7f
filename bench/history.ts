// Replays a repository's last commits as an agent's turns, through the shipped hook, and prints what the gate said.
// Usage: npx tsx bench/history.ts CHECKOUT COUNT [LAST_COMMIT]
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSourceFile } from '../kit/src/verify/source/index.ts';

interface Commit {
  id: string;
  subject: string;
}

interface Verdict {
  result: 'passed' | 'needed explain' | 'blocked' | 'not checked';
  why: string[];
}

const DIST = fileURLToPath(new URL('../kit/dist', import.meta.url));
const HOST_VARIABLE = /^(CLAUDE|AI_AGENT|SOPKIT|GIT_|NODE_EXTRA_CA_CERTS)/;

const [checkoutArgument, countArgument, last = 'HEAD'] = process.argv.slice(2);
if (!checkoutArgument || !(Number(countArgument) > 0)) {
  console.error('Usage: npx tsx bench/history.ts CHECKOUT COUNT [LAST_COMMIT]');
  process.exit(2);
}
const checkout = resolve(checkoutArgument);
const home = realpathSync(mkdtempSync(join(tmpdir(), 'sopkit-history-')));
const project = join(home, basename(checkout));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !HOST_VARIABLE.test(name))),
  SOPKIT_STATE_DIR: join(home, 'state'),
  CLAUDE_PROJECT_DIR: project,
  CLAUDE_CODE_SESSION_ATTENDED: '1',
};

function git(cwd: string, args: string[], more = {}): string {
  return execFileSync('git', args, { cwd, env: { ...env, ...more }, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** The last COUNT that touch code, oldest first. A merge stands for its whole branch. */
function commitsToReplay(): Commit[] {
  const log = git(checkout, [
    'log',
    '--first-parent',
    '--diff-merges=first-parent',
    '--name-only',
    '--format=%x00%h %s',
    last,
  ]);
  const entries = log
    .split('\0')
    .slice(1, -1)
    .map((entry) => entry.split('\n'));
  return entries
    .filter(([, ...files]) => files.some(isSourceFile))
    .slice(0, Number(countArgument))
    .reverse()
    .map(([heading = '']) => ({ id: heading.slice(0, heading.indexOf(' ')), subject: heading.replace(/\S+ /, '') }));
}

/** The project has a repository of its own, since what an existing commit brings is not held against an agent. */
function writeFilesOf(commit: string): void {
  git(checkout, [`--work-tree=${project}`, 'read-tree', '--reset', '-u', commit], {
    GIT_INDEX_FILE: join(home, 'index'),
  });
}

function commitFiles(): void {
  git(project, ['add', '--all']);
  git(project, [
    '-c',
    'user.name=Replay',
    '-c',
    'user.email=replay@example.com',
    'commit',
    '--quiet',
    '--allow-empty',
    '--no-gpg-sign',
    '-m',
    'Turn',
  ]);
}

function sopkit(...args: string[]): string {
  return spawnSync(process.execPath, [join(DIST, 'sopkit.cjs'), ...args], { cwd: project, env, encoding: 'utf8' })
    .stdout;
}

function hook(event: string, payload = {}): { decision?: string; reason?: string; systemMessage?: string } {
  const input = JSON.stringify({ session_id: 'history', cwd: project, hook_event_name: event, ...payload });
  const output = execFileSync(process.execPath, [join(DIST, 'hook.cjs'), event], {
    cwd: project,
    env,
    input,
    encoding: 'utf8',
  });
  return output.trim() ? JSON.parse(output) : {};
}

function setUp(base: string): void {
  mkdirSync(project);
  git(project, ['init', '--quiet']);
  writeFileSync(join(project, '.git/info/exclude'), 'node_modules\n.venv\n');
  writeFilesOf(base);
  if (existsSync(join(checkout, '.venv'))) symlinkSync(join(checkout, '.venv'), join(project, '.venv'));
  if (existsSync(join(checkout, 'node_modules'))) {
    mkdirSync(join(project, 'node_modules'));
    for (const name of readdirSync(join(checkout, 'node_modules'))) {
      symlinkSync(join(checkout, 'node_modules', name), join(project, 'node_modules', name));
    }
  }
  const report = sopkit('bootstrap');
  if (!report.includes('Recorded the baseline')) throw new Error(report);
  console.error(report);
  commitFiles();
}

function replay({ id, subject }: Commit): Verdict {
  hook('UserPromptSubmit', { prompt: subject });
  writeFilesOf(id);
  const { decision, reason = '', systemMessage = '' } = hook('Stop');
  if (reason || systemMessage) console.error(`${id} ${subject}\n${reason}${systemMessage}\n`);
  if (decision !== 'block')
    return systemMessage.includes('could not check')
      ? { result: 'not checked', why: [systemMessage] }
      : { result: 'passed', why: systemMessage.match(/(?<=^sopkit: )(?!passed\.).*/gm) ?? [] };

  sopkit('explain', `The commit says: ${subject}`);
  const stopAgain = (): string | undefined => hook('Stop', { stop_hook_active: true }).reason;
  const left = stopAgain();
  if (left) console.error(`After explain:\n${left}\n`);
  while (left && stopAgain());
  const result = left ? 'blocked' : 'needed explain';
  // The commit was merged, so its maintainers accepted it.
  hook('UserPromptExpansion', { command_name: 'sopkit:sop-accept', command_args: '', expansion_type: 'slash_command' });
  return { result, why: reason.match(/(?<=^\d+\. ).*|^… and \d+ more/gm) ?? [] };
}

try {
  const commits = commitsToReplay();
  setUp(`${commits[0]?.id}^`);
  const cell = (text: string): string => text.replace(/[|*_<`]/g, '\\$&').replaceAll('\n', ' ');
  const totals = { passed: 0, 'needed explain': 0, blocked: 0, 'not checked': 0 };
  console.log('| Commit | Subject | Result | Why |\n|---|---|---|---|');
  for (const commit of commits) {
    // The commits in between are the user's own changes.
    writeFilesOf(`${commit.id}^`);
    commitFiles();
    const { result, why } = replay(commit);
    totals[result] += 1;
    console.log(`| ${commit.id} | ${cell(commit.subject)} | ${result} | ${why.map(cell).join('<br>')} |`);
  }
  const summary = Object.entries(totals)
    .map(([result, count]) => `${count} ${result}`)
    .join(', ');
  console.log(`\n${basename(checkout)} ${commits[0]?.id}^..${commits.at(-1)?.id}: ${summary}.`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
