import * as z from 'zod/mini';
import type { Produced } from '../../data/artifact.ts';
import { readDocument } from '../../data/documents/index.ts';
import { type BuiltinContext, findFile, parseArguments } from './arguments.ts';

const argumentsSchema = z.strictObject({ file: z.string(), encoding: z.optional(z.string()) });

export default async function readText(input: unknown, context: BuiltinContext): Promise<Produced> {
  const { file, encoding } = parseArguments(argumentsSchema, input);
  const { text, name } = await readDocument(findFile(file, context), { encoding, runDir: context.runDir });
  return { data: { text, name }, trace: [] };
}
