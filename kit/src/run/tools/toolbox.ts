import type { McpServer } from '../../config/mcp-config.ts';
import { GAP } from '../../data/gaps.ts';
import { captureCommand, describeStop, whyNotAllowed } from '../../system/command.ts';
import { codeOf, messageOf, UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { BUILTINS } from '../builtins/index.ts';
import { type Call, failure, type ToolResult, type Workplace } from '../call.ts';
import { filesFolder } from '../ledger/run-files.ts';
import { TYPESCRIPT, withImports } from './imports.ts';
import type { McpConnection } from './mcp.ts';
import { ProgramStarter } from './program-starter.ts';
import type { FileTool, Tool } from './resolve.ts';
import { WorkerPool } from './worker-pool.ts';

const TOO_LONG = '[TBD: the command printed more than 8 MB, so have it write a file]';

export interface ToolboxOptions extends Workplace {
  /** `allow` and `mcp` of `sopkit.json`. */
  allow: readonly string[];
  mcp: Record<string, McpServer>;
}

/** Runs the `tool`, `cmd` and `mcp` steps of one run. Calls may overlap, and a failure is a value. `close()` it. */
export class Toolbox {
  readonly #options: ToolboxOptions;
  readonly #pool: WorkerPool;
  readonly #programs: ProgramStarter;
  readonly #typescript = new Map<string, boolean>();
  readonly #servers = new Map<string, McpConnection>();

  constructor(options: ToolboxOptions, pool = new WorkerPool(options.root)) {
    this.#options = options;
    this.#pool = pool;
    this.#programs = new ProgramStarter(options);
  }

  async runTool(tool: Tool, input: unknown, call: Call): Promise<ToolResult> {
    try {
      if (tool.kind === 'module') return await this.#runModule(tool, input, call);
      if (tool.kind !== 'builtin') {
        const called = this.#programs.callFunction(tool, input, call);
        if (called) return await called;
        const { runProgramTool } = await import('./program.ts');
        return await runProgramTool(tool, input, call, this.#options, this.#programs);
      }
      const builtin = await BUILTINS[tool.name]?.load();
      if (!builtin) return failure(`There is no built-in tool "${tool.name}".`);
      return { ok: true, ...(await builtin.default(input, { ...call, ...this.#options })) };
    } catch (error) {
      if (error instanceof UserError || codeOf(error)) return failure(`${tool.name}: ${messageOf(error)}`);
      throw error;
    }
  }

  /** The data is `{command, exit, stdout, stderr}`. A non-zero exit is a failure. `input` is standard input. */
  async runCommand(command: readonly string[], call: Call, input?: string): Promise<ToolResult> {
    const { root, allow } = this.#options;
    const refusal = whyNotAllowed(command, allow);
    if (refusal) return failure(refusal);
    const { timeoutMs, signal } = call;
    const { ending, tail, output, isStdoutCut } = await captureCommand(command, {
      cwd: root,
      input,
      timeoutMs,
      signal,
    });
    if (!output || (output.exit !== 0 && !call.anyExit))
      return failure(`${command[0]} ${describeStop(ending, timeoutMs)}.`, tail);
    // A long log does no harm, but data that lacks its middle must not pass for the whole.
    const data = isStdoutCut ? { ...output, stdout: TOO_LONG, excerpt: output.stdout } : output;
    return { ok: true, data, schema: 'cmd@1', trace: [] };
  }

  async callMcp({ server, tool }: { server: string; tool: string }, input: unknown, call: Call): Promise<ToolResult> {
    const { mcp, root } = this.#options;
    const config = Object.hasOwn(mcp, server) ? mcp[server] : undefined;
    if (!config) {
      return failure(`"mcp" in sopkit.json has no server "${server}". ${suggest(server, Object.keys(mcp))}`.trim());
    }
    const { McpConnection } = await import('./mcp.ts');
    const known = this.#servers.get(server);
    const connection = known && !known.broken ? known : new McpConnection(server, config, root);
    this.#servers.set(server, connection);
    return connection.call(tool, input, call);
  }

  /** Ends every worker and server. */
  close(): void {
    this.#pool.close();
    this.#programs.close();
    for (const connection of this.#servers.values()) connection.close();
  }

  #runModule({ name, file }: FileTool, input: unknown, call: Call): Promise<ToolResult> {
    const { root, runDir } = this.#options;
    const typescript = this.#typescript.get(file) ?? withImports(file).some((each) => TYPESCRIPT.test(each));
    this.#typescript.set(file, typescript);
    const context = { step: call.step, index: call.index, root, filesDir: filesFolder(runDir), gap: GAP };
    return this.#pool.run({ name, call, request: { file, typescript, input, context } });
  }
}
