// A command that an SOP names, in a step or in a gate. It never meets a shell.
import { describeEnding, type Ending, type Program, runProgram } from './process.ts';

/** The data of a `cmd` step. */
export interface CommandOutput {
  command: string[];
  exit: number;
  stdout: string;
  stderr: string;
  /** The middle of a stream was dropped. */
  truncated?: true;
  /** In a step's data, what was kept of an output that was cut. `stdout` is then a gap. */
  excerpt?: string;
}

export type CommandResult = { ending: Ending; tail: string; output?: CommandOutput; isStdoutCut?: boolean };

/** Each stream keeps this much of its start, and as much of its end. */
const KEPT_BYTES = 4 * 1024 * 1024;

/**
 * Why `allow` does not let this start, if it does not. An entry is a program, with any arguments that must come first:
 * `git status` allows `git status --short`, and neither `git push` nor `./git status`.
 */
export function whyNotAllowed(command: readonly string[], allow: readonly string[]): string | undefined {
  const [program = ''] = command;
  const entries = allow.map((entry) => (entry === program ? [entry] : entry.trim().split(/\s+/)));
  if (entries.some((words) => words.every((word, at) => word === command[at]))) return undefined;
  const near = entries.filter(([first]) => first === program);
  const wanted = command.slice(0, Math.max(1, ...near.map((words) => words.length))).join(' ');
  const only = near.length > 0 ? `, which has only ${near.map((words) => `"${words.join(' ')}"`).join(', ')}` : '';
  return `"${wanted}" is not in "allow" in sopkit.json${only}. A person can add it there.`;
}

/** `output` is there if the program ran to an exit, whatever the code. */
export async function captureCommand(
  command: readonly string[],
  options: Omit<Program, 'command' | 'onOutput'>,
): Promise<CommandResult> {
  if (command.some((argument) => argument.includes('\0'))) {
    return { ending: { kind: 'not-started', reason: 'an argument holds a NUL character' }, tail: '' };
  }
  const streams = { stdout: new Capture(), stderr: new Capture() };
  const { tail, ...ending } = await runProgram({
    ...options,
    command,
    onOutput: (chunk, stream) => streams[stream].add(chunk),
  });
  if (ending.kind !== 'exited') return { ending, tail };
  const { stdout, stderr } = streams;
  const output: CommandOutput = {
    command: [...command],
    exit: ending.code,
    stdout: stdout.text(),
    stderr: stderr.text(),
  };
  if (stdout.dropped || stderr.dropped) output.truncated = true;
  return { ending, tail, output, isStdoutCut: stdout.dropped };
}

/** Completes "The program …", with the fix for a timeout. */
export function describeStop(ending: Ending, timeoutMs: number): string {
  if (ending.kind !== 'timed-out') return describeEnding(ending);
  return `did not finish in ${timeoutMs / 1000} s and was stopped. If it needs longer, raise the step's timeout`;
}

class Capture {
  dropped = false;
  #start: Buffer[] = [];
  #end: Buffer[] = [];
  #startBytes = 0;
  #endBytes = 0;

  add(chunk: Buffer): void {
    if (this.#startBytes < KEPT_BYTES) {
      this.#start.push(chunk);
      this.#startBytes += chunk.length;
      return;
    }
    this.#end.push(chunk);
    this.#endBytes += chunk.length;
    while (this.#endBytes > KEPT_BYTES) {
      this.#endBytes -= this.#end.shift()?.length ?? 0;
      this.dropped = true;
    }
  }

  text(): string {
    return Buffer.concat([...this.#start, Buffer.from(this.dropped ? '\n…\n' : ''), ...this.#end]).toString();
  }
}
