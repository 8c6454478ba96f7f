import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { type CallToolResult, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../../package.json';
import { expandVariables, type McpServer, unsetVariables } from '../../config/mcp-config.ts';
import { findNonJson, isRecord, show } from '../../data/json.ts';
import { describeStop } from '../../system/command.ts';
import { messageOf, UserError } from '../../system/errors.ts';
import { tryParseJson } from '../../system/json.ts';
import { killGroup, startProgram } from '../../system/process.ts';
import { suggest } from '../../system/suggest.ts';
import { type Call, failure, type ToolResult } from '../call.ts';

const TAIL_CHARACTERS = 16_384;

/** One server, started at its first call and kept for the rest. */
export class McpConnection {
  /** It has gone or hung, and the next call needs a new one. */
  broken = false;
  readonly #client = new Client({ name: 'sopkit', version });
  readonly #name: string;
  readonly #server: McpServer;
  readonly #root: string;
  #tools: Promise<string[]> | undefined;
  #stderr = '';
  #kill = (): void => {};

  constructor(name: string, server: McpServer, root: string) {
    this.#name = name;
    this.#server = server;
    this.#root = root;
  }

  async call(tool: string, input: unknown, { timeoutMs, signal }: Call): Promise<ToolResult> {
    const subject = `The MCP tool ${this.#name}.${tool}`;
    const args = input ?? {};
    if (!isRecord(args)) return failure(`${subject} takes named arguments, and "with" gave ${show(input)}.`);
    try {
      this.#tools ??= this.#connect(timeoutMs);
      const tools = await this.#tools;
      if (!tools.includes(tool)) return failure(`${subject} does not exist. ${suggest(tool, tools)}`.trim());
      // The SDK never removes its listener, so each call has a signal of its own.
      const options = { timeout: timeoutMs, ...(signal && { signal: AbortSignal.any([signal]) }) };
      const result = await this.#client.callTool({ name: tool, arguments: args }, undefined, options);
      return toResult(subject, result as CallToolResult);
    } catch (error) {
      const late = error instanceof McpError && error.code === ErrorCode.RequestTimeout;
      if (late) this.close();
      const ending = late ? describeStop({ kind: signal?.aborted ? 'aborted' : 'timed-out' }, timeoutMs) : undefined;
      return failure(`${subject} ${ending ?? `failed: ${messageOf(error).replace(/\.$/, '')}`}.`, this.#stderr);
    }
  }

  close(): void {
    this.broken = true;
    this.#kill();
    this.#client.close().catch(() => {});
  }

  async #connect(timeout: number): Promise<string[]> {
    try {
      await this.#client.connect(await this.#transport(), { timeout });
      const names: string[] = [];
      const seen = new Set<string | undefined>();
      for (let cursor: string | undefined; !seen.has(cursor); ) {
        seen.add(cursor);
        const page = await this.#client.listTools({ cursor }, { timeout });
        names.push(...page.tools.map(({ name }) => name));
        cursor = page.nextCursor;
      }
      return names;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async #transport(): Promise<Transport> {
    const server = this.#server;
    const [unset] = unsetVariables(server);
    if (unset) throw new UserError(`its entry in sopkit.json needs the variable ${unset}, which is not set`);
    if ('url' in server) {
      const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/sdk/client/streamableHttp.js');
      const requestInit = { headers: expandAll(server.headers) };
      return new StreamableHTTPClientTransport(new URL(expandVariables(server.url)), { requestInit });
    }
    const command = [server.command, ...server.args].map(expandVariables);
    const child = startProgram({ command, cwd: this.#root, env: expandAll(server.env) });
    this.#kill = () => killGroup(child);
    await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
    child.stdin?.on('error', () => {});
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-TAIL_CHARACTERS);
    });
    child.on('close', () => this.close());
    // The SDK's client transport would leave a server's own children running. This one is the same framing on any streams.
    return new StdioServerTransport(child.stdout ?? undefined, child.stdin ?? undefined);
  }
}

/** Structured content if there is any; else text that is a JSON object or list; else `{text}`. */
function toResult(subject: string, { content = [], structuredContent, isError }: CallToolResult): ToolResult {
  const text = content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
  if (isError) return failure(`${subject} reported an error.`, text);
  const parsed = structuredContent ?? tryParseJson(text);
  const others = content.filter((part) => part.type !== 'text');
  const data = parsed && typeof parsed === 'object' ? parsed : { text, ...(others.length > 0 && { content: others }) };
  const fault = findNonJson(data);
  return fault ? failure(`${subject} gave data in which ${fault}.`) : { ok: true, data, trace: [] };
}

function expandAll(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expandVariables(value)]));
}
