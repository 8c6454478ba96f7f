// Times what a large batch costs: a submit at 200 and at 20,000 items, and a Python function against a plain loop.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folderWith, runSopkit, WORK_FOLDER } from './flows/workloads.ts';
import { duration, median, printHeader, printRows, type Row, sideBySide, time, times } from './gate/measure.ts';

const CLI = fileURLToPath(new URL('../kit/dist/sopkit.cjs', import.meta.url));
const TURN = 100;
const PYTHON_CALLS = 1000;

const step = (id: string, block: object): string => `## ${id}\n\`\`\`yaml step\n${JSON.stringify(block)}\n\`\`\`\n`;
const range = (size: number, from = 0): number[] => Array.from({ length: size }, (_, at) => from + at);

/** The milliseconds of each submit but the last, which also gathers the result. */
function submits(count: number): number[] {
  const gates = [{ trace: { fields: ['order'], source: 'item' } }];
  const cwd = folderWith({
    'inbox.json': JSON.stringify(range(count).map((n) => `Please send order PO-${n} today.`)),
    'sops/main.sop.md':
      step('inbox', { tool: 'read-json', with: { file: 'inbox.json' } }) +
      step('extract', { agent: true, map_over: 'steps.inbox', gates }),
  });
  const env = { SOPKIT_STATE_DIR: join(WORK_FOLDER, 'state') };
  const sopkit = (...args: string[]): number => {
    const { code, ms, stdout } = time([process.execPath, CLI, ...args], { cwd, env });
    if (code !== 4) throw new Error(`Exit ${code}: ${stdout}`);
    return ms;
  };
  sopkit('run', 'main', '--run-id', 'r');
  return range(count / TURN - 1).map((turn) => {
    const answers = range(TURN, turn * TURN).map((n) => [n, { order: `PO-${n}` }]);
    writeFileSync(join(cwd, 'answers.json'), JSON.stringify(Object.fromEntries(answers)));
    return sopkit('submit', 'r', 'extract', 'answers.json');
  });
}

function pythonRow(): Row {
  const cwd = folderWith({
    'sops/tool.py':
      'import pandas\ndef run(input):\n    return {"mean": pandas.Series(range(input["n"] + 1)).mean()}\n',
    'sops/loop.py': `from tool import run\nfor n in range(${PYTHON_CALLS}):\n    run({"n": n})\n`,
    'items.json': JSON.stringify(range(PYTHON_CALLS).map((n) => ({ n }))),
    'sops/main.sop.md':
      step('list', { tool: 'read-json', with: { file: 'items.json' } }) +
      step('each', { tool: './tool.py', map_over: 'steps.list' }),
  });
  const [ours = 0, plain = 0] = sideBySide(5, [
    () => runSopkit(cwd, ['run', 'main']).ms,
    () => time(['python3', 'sops/loop.py'], { cwd }).ms,
  ]);
  const result = `${duration(ours)}, against ${duration(plain)} for a plain loop`;
  return {
    case: `${PYTHON_CALLS} calls of a pandas function`,
    result,
    target: '2x and 1 s',
    met: ours <= 2 * plain + 1000,
  };
}

const small = median(range(5).flatMap(() => submits(200)));
const large = submits(Number(process.argv[2] ?? 20_000));
const submitRow = (title: string, ms: number): Row => ({
  case: title,
  result: `${duration(ms)}, ${times(ms / small)} one of 200`,
  target: '1.5x',
  met: ms <= 1.5 * small,
});
printHeader();
printRows([
  submitRow('A submit early in a large batch', median(large.slice(0, 5))),
  submitRow('A submit at its end', median(large.slice(-5))),
  pythonRow(),
]);
rmSync(WORK_FOLDER, { recursive: true });
