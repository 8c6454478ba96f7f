import * as z from 'zod/mini';

const texts = z._default(z.record(z.string(), z.string()), {});

/** One entry of `mcp` in `sopkit.json`, as in a host's `.mcp.json`. `${NAME}` in a value reads the environment. */
export const mcpServerSchema = z.union([
  z.strictObject({
    type: z.optional(z.literal('stdio')),
    command: z.string(),
    args: z._default(z.array(z.string()), []),
    env: texts,
  }),
  z.strictObject({ type: z.optional(z.literal('http')), url: z.string(), headers: texts }),
]);

export type McpServer = z.output<typeof mcpServerSchema>;

const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;

/** The variables that a server's entry reads with no default, and that are not set. */
export function unsetVariables(server: McpServer): string[] {
  const unset = [...JSON.stringify(server).matchAll(VARIABLE)].flatMap(([, name = '', fallback]) =>
    process.env[name] || fallback !== undefined ? [] : [name],
  );
  return [...new Set(unset)];
}

export function expandVariables(text: string): string {
  return text.replace(VARIABLE, (_match, name: string, fallback = '') => process.env[name] || fallback);
}
