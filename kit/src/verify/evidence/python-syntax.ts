// Has Python itself parse some texts. It runs none of them.
import { tryParseJson } from '../../system/json.ts';
import { runProgram } from '../../system/process.ts';
import { PYTHON_RUNNERS } from '../runners/files.ts';
import { pythonFor } from '../runners/python/environment.ts';
import type { SyntaxFault } from '../source/outline.ts';
import type { Suite } from './evidence.ts';
import type { Harness } from './harness.ts';

const TIMEOUT_MS = 20_000;
const PARSE_EACH = `
import ast, json, sys
def fault(text):
    try:
        ast.parse(text)
    except SyntaxError as error:
        return {"line": error.lineno or 1, "message": error.msg}
print(json.dumps([fault(text) for text in json.load(sys.stdin.buffer)]))`;

export async function pythonSyntax(
  texts: string[],
  { root, signal }: Harness,
  suites: readonly Suite[],
): Promise<(SyntaxFault | null)[]> {
  const folder = suites.find(({ config }) => PYTHON_RUNNERS.includes(config.runner))?.config.cwd ?? '.';
  const output: Buffer[] = [];
  await runProgram({
    command: [pythonFor(root, folder), '-I', '-S', '-c', PARSE_EACH],
    cwd: root,
    input: JSON.stringify(texts),
    timeoutMs: TIMEOUT_MS,
    signal,
    onOutput: (chunk, stream) => stream === 'stdout' && output.push(chunk),
  });
  const faults = tryParseJson(Buffer.concat(output).toString());
  return Array.isArray(faults) ? faults : [];
}
