import { stripVTControlCharacters } from 'node:util';
import { DENIES_NEXT } from '../data/denials.ts';
import { isRecord } from '../data/json.ts';
import { asText, resolveBindings } from '../flow/expression.ts';
import type { CmdSpec } from '../flow/gate-specs.ts';
import { type CommandOutput, captureCommand, describeStop, whyNotAllowed } from '../system/command.ts';
import { UserError } from '../system/errors.ts';
import { redact } from '../system/redact.ts';
import { clip, clipStart, escapeRegExp } from '../system/text.ts';
import type { GateInput, GateReport } from './gate.ts';

const WORD = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}_]`;

/** Runs a command, which gets the output as JSON on standard input. With none, it judges the `cmd` step's own result. */
export default async function cmdGate(spec: CmdSpec, input: GateInput): Promise<GateReport> {
  const { run, stdout_contains: wanted } = Array.isArray(spec) ? { run: spec, stdout_contains: undefined } : spec;
  const result = run ? await runCommand(run, input) : ownResult(input.output);
  const name = [result.command ?? 'The command'].flat().join(' ');
  const stdout = stripVTControlCharacters(result.excerpt ?? result.stdout);
  const ending = (text: string): string =>
    clipStart(redact(stripVTControlCharacters(text)).trim(), 1500) || '(nothing)';
  if (result.exit !== 0) {
    const printed = ending(`${stdout}\n${result.stderr ?? ''}`);
    return { problems: [`\`${clip(name, 120)}\` exited with code ${result.exit}. Its last output:\n${printed}`] };
  }
  if (wanted === undefined || says(stdout, wanted)) return { problems: [] };
  if (result.truncated)
    throw new UserError(`The output was too long to keep whole, and "${wanted}" is not in the rest.`);
  const near = stdout.split('\n').find((line) => line.includes(wanted));
  const instead = near ? `It says "${clip(near.trim(), 200)}".` : `Its last output:\n${ending(stdout)}`;
  return { problems: [`\`${clip(name, 120)}\` did not print "${wanted}". ${instead}`] };
}

async function runCommand(run: (string | number)[], input: GateInput): Promise<CommandOutput> {
  const { scope, allow, root, output, timeoutMs, signal } = input;
  const resolved = resolveBindings(run, scope);
  if (!resolved.ok) throw new UserError(resolved.error);
  const command = (resolved.value as unknown[]).flat().map(asText);
  const refusal = whyNotAllowed(command, allow);
  if (refusal) throw new UserError(refusal);
  const result = await captureCommand(command, { cwd: root, input: JSON.stringify(output), timeoutMs, signal });
  if (!result.output) throw new UserError(`${command[0]} ${describeStop(result.ending, timeoutMs)}.`);
  return result.output;
}

function ownResult(output: unknown): CommandOutput {
  if (isRecord(output) && typeof output.exit === 'number' && typeof output.stdout === 'string') {
    return output as unknown as CommandOutput;
  }
  throw new UserError('This step ran no command. Give the gate one of its own, as in cmd: { run: [npm, test] }.');
}

/** The text stands as whole words and numbers, and is not denied by the word before it. */
function says(stdout: string, wanted: string): boolean {
  const body = escapeRegExp(wanted);
  const start = new RegExp(`^${WORD}`, 'u').test(wanted) ? `(?<!${WORD})(?!(?<=\\d[.,])\\d)` : '';
  const end = new RegExp(`${WORD}$`, 'u').test(wanted) ? `(?!${WORD})(?!(?<=\\d)[.,]\\d)` : '';
  for (const { index } of stdout.matchAll(new RegExp(start + body + end, 'gu'))) {
    const before = stdout.slice(Math.max(0, index - 30), index).replace(/^[\s\S]*\n/, '');
    if (!DENIES_NEXT.test(before)) return true;
  }
  return false;
}
