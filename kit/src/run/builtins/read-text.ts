import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { readDocument } from '../../data/documents/index.ts';
import { type BuiltinContext, findFile, parseArguments } from './arguments.ts';

const argumentsSchema = z.strictObject({
  file: z.string(),
  encoding: z.optional(z.string()),
  /** Gives a web page or a mail as it is written, with its markup. */
  raw: z.optional(z.boolean()),
});

export default async function readText(input: unknown, context: BuiltinContext): Promise<Produced> {
  const { file, ...options } = parseArguments(argumentsSchema, input);
  const { text, name, notes } = await readDocument(findFile(file, context), { ...options, runDir: context.runDir });
  return { data: { text, name }, trace: [], notes };
}
