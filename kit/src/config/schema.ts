import * as z from 'zod/mini';
import { UserError } from '../system/errors.ts';
import { findJsonFault } from '../system/json-fault.ts';
import { checkShape, describeProblem } from '../system/shape.ts';
import { flowConfigShape } from './flow-config.ts';
import { CONFIG_FILE } from './names.ts';
import { verifyConfigSchema } from './verify-config.ts';

export const configSchema = z.strictObject({
  $schema: z.optional(z.string()),
  verify: z.prefault(verifyConfigSchema, {}),
  ...flowConfigShape,
});

export type Config = z.output<typeof configSchema>;

export function parseConfig(text: string): Config {
  const shaped = checkShape(configSchema, parseJson(text.replace(/^\uFEFF/, '')));
  if (shaped.ok) return shaped.value;
  throw new UserError(shaped.problems.map((problem) => `${CONFIG_FILE}: ${describeProblem(problem)}`).join('\n'));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim() ? text : '{}');
  } catch (error) {
    const { line, reason } = findJsonFault(text, error);
    throw new UserError(`${CONFIG_FILE}:${line}: not valid JSON: ${reason}.`);
  }
}
