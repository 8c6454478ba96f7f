import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ElicitRequestFormParams, ElicitResult, Tool as Listing } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod/mini';
import { findProjectRoot } from '../config/paths.ts';
import { attempt, UserError } from '../system/errors.ts';
import { checkShape, describeProblem } from '../system/shape.ts';
import { about } from './shapes.ts';

/** What a tool has for the length of one call. */
export interface Context {
  root: string;
  /** Aborts when the host cancels the call. */
  signal: AbortSignal;
  /** Asks the person at the host. Undefined where none can be reached. */
  showForm: ((form: ElicitRequestFormParams) => Promise<ElicitResult>) | undefined;
  /** Tells the host how far the work is. */
  report(message: string): void;
}

export interface Tool {
  describe(): Omit<Listing, 'name'>;
  call(input: unknown, context: Context): Promise<Record<string, unknown>>;
}

interface Definition<Input extends z.ZodMiniObject, Output extends z.ZodMiniObject> {
  description: string;
  readOnly?: true;
  input: Input;
  /** Whatever else `run` gives is dropped, so this is all that a model sees. */
  output: Output;
  run(input: z.output<Input>, context: Context): Promise<z.input<Output>>;
}

const project = z.optional(about('Leave it out, unless you work in another worktree: then its path.', z.string()));

export function defineTool<Input extends z.ZodMiniObject, Output extends z.ZodMiniObject>(
  definition: Definition<Input, Output>,
): Tool {
  const { description, readOnly = false, output, run } = definition;
  const input = z.extend(definition.input, { project });
  return {
    describe: () => ({
      description,
      inputSchema: jsonSchemaOf(input),
      outputSchema: jsonSchemaOf(output),
      annotations: { readOnlyHint: readOnly },
    }),
    async call(given, context) {
      const shaped = checkShape(input, given ?? {});
      if (!shaped.ok) throw new UserError(shaped.problems.map(describeProblem).join('\n'));
      const { project: folder, ...rest } = shaped.value as { project?: string; run?: unknown };
      const root = folder === undefined ? context.root : await rootFor(folder, context.root, rest.run);
      return z.parse(output, await run(rest as z.output<Input>, { ...context, root }));
    },
  };
}

/** A run that was started before the agent changed trees is still in the server's own. */
async function rootFor(folder: string, own: string, run: unknown): Promise<string> {
  if (!existsSync(resolve(own, folder))) throw new UserError(`project: There is no folder ${folder}.`);
  const root = findProjectRoot(resolve(own, folder));
  if (typeof run !== 'string') return root;
  const { findRun } = await import('../run/ledger/locations.ts');
  return [root, own].find((each) => attempt(() => findRun(each, run))) ?? root;
}

function jsonSchemaOf(schema: z.ZodMiniObject): Listing['inputSchema'] {
  // What these schemas say means the same in every draft, and hosts differ on which drafts they know.
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest as Listing['inputSchema'];
}
