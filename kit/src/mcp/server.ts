// The MCP server. A host starts it with every session, so the engine and the gate load only when a request needs them.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/cfworker';
import { version } from '../../../package.json';
import { findProjectRoot } from '../config/paths.ts';
import { listSops } from '../config/sop-files.ts';
import { SESSION_VARIABLE, sessionStartedAt } from '../system/actor.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { suggest } from '../system/suggest.ts';
import type { Context } from './tool.ts';
import { TOOLS } from './tools.ts';

const INSTRUCTIONS =
  "sopkit runs this project's SOPs (written procedures) as checked flows, and its regression gate. Code picks each step " +
  'and checks each answer; you answer only the steps that it hands you. A result is a DRAFT until a person approves it.';
const SOPS_POLL_MS = 3000;
/** The longest that a timer can hold: a person may take their time over a form. */
const FORM_TIMEOUT_MS = 2 ** 31 - 1;

export async function serveMcp(): Promise<void> {
  const isInAgentsShell = actForAgent();
  const server = new Server(
    { name: 'sopkit', version },
    {
      instructions: INSTRUCTIONS,
      capabilities: { tools: {}, prompts: { listChanged: true } },
      jsonSchemaValidator: new CfWorkerJsonSchemaValidator(),
    },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: Object.entries(TOOLS).map(([name, tool]) => ({ name, ...tool.describe() })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    const hasForms = !isInAgentsShell && server.getClientCapabilities()?.elicitation?.form;
    let progress = 0;
    return answer(params.name, params.arguments, {
      root: findProjectRoot(),
      signal,
      showForm: hasForms ? (form) => server.elicitInput(form, { signal, timeout: FORM_TIMEOUT_MS }) : undefined,
      report(message) {
        if (progressToken === undefined) return;
        const notice = { progressToken, progress: ++progress, message };
        sendNotification({ method: 'notifications/progress', params: notice }).catch(() => {});
      },
    });
  });
  server.setRequestHandler(ListPromptsRequestSchema, async () => {
    const root = findProjectRoot();
    const prompts = listSops(root).length > 0 ? await (await import('./prompts.ts')).listPrompts(root) : [];
    return { prompts };
  });
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) =>
    (await import('./prompts.ts')).getPrompt(findProjectRoot(), params.name, params.arguments),
  );
  server.oninitialized = () => watchSops(() => server.sendPromptListChanged());

  // With the host gone, tools are stopped and a run is left for `resume`.
  process.stdin.on('end', () => setImmediate(() => process.exit()));
  process.stdout.on('error', () => process.exit());
  await server.connect(new StdioServerTransport());
}

/**
 * Whichever host started this process, its caller is a model, and has an agent's rights alone. True where it was started
 * from the agent's own shell, so that the agent would be the one to fill in a form.
 */
function actForAgent(): boolean {
  const { env } = process;
  const isInAgentsShell = sessionStartedAt() !== undefined || env.AI_AGENT?.endsWith('_agent') === true;
  env.AI_AGENT ||= 'mcp-client';
  // The plugin's hooks pin sopkit.json at each prompt, so a file that is newer than that is the agent's.
  if (env.CLAUDE_PLUGIN_ROOT) env[SESSION_VARIABLE] ||= String(Date.now());
  return isInAgentsShell;
}

/** Polls, because `sops/` may not exist yet and a listing costs less than a recursive watcher. */
function watchSops(onChange: () => Promise<void>): void {
  const look = (): string => listSops(findProjectRoot()).join('\n');
  let known = look();
  const check = async (): Promise<void> => {
    const before = known;
    known = look();
    if (known !== before) await onChange();
  };
  // A folder may vanish while it is being listed.
  setInterval(() => check().catch(() => {}), SOPS_POLL_MS).unref();
}

async function answer(name: string, input: unknown, context: Context): Promise<CallToolResult> {
  try {
    const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
    if (!tool) throw new UserError(`There is no tool "${name}". ${suggest(name, Object.keys(TOOLS))}`);
    const structuredContent = await tool.call(input, context);
    return { content: [{ type: 'text', text: JSON.stringify(structuredContent) }], structuredContent };
  } catch (error) {
    const isExpected = error instanceof UserError || (error instanceof Error && 'syscall' in error);
    const text = isExpected ? messageOf(error) : `This is a fault in sopkit ${version}. ${messageOf(error)}`;
    return { content: [{ type: 'text', text }], isError: true };
  }
}
