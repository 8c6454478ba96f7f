export const Exit = {
  done: 0,
  fault: 1,
  failed: 2,
  health: 3,
  waiting: 4,
  unchecked: 5,
} as const;
export type ExitCode = (typeof Exit)[keyof typeof Exit];

/** Something that the user can put right. It is shown without a stack trace, so say what, where, and the fix. */
export class UserError extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = Exit.failed) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Closes a switch over a union. */
export function unreachable(value: never): never {
  throw new Error(`Unexpected value: ${JSON.stringify(value)}`);
}

/** For work on a cache, without which a command is only slower. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
