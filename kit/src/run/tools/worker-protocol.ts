/** What a JS or TS tool gets as its second argument. */
export interface ToolContext {
  step: string;
  /** The position of the item, in a step with `map_over`. */
  index?: number | undefined;
  /** The project. */
  root: string;
  /** The folder to write files in. */
  filesDir: string;
  /** The mark to return for a fact that is missing. */
  gap: string;
}

export interface Request {
  file: string;
  /** The tool, or something that it imports, is TypeScript. */
  typescript: boolean;
  input: unknown;
  context: ToolContext;
}

/** For the Python worker: a script, and its arguments. */
export interface ScriptRequest {
  file: string;
  args: string[];
}

/** For the Python worker of one tool, which has a `run`. */
export interface FunctionRequest {
  file: string;
  input: unknown;
}

/** One for each request, in order, after one `ready`. `error` completes "The tool …". */
export type Reply = { ready: true } | { value: unknown } | { error: string };
