import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type * as z from 'zod/mini';
import { UserError } from '../../system/errors.ts';
import { isInside } from '../../system/files.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import type { Call, Workplace } from '../call.ts';
import { filesFolder } from '../ledger/run-files.ts';

export type BuiltinContext = Call & Workplace;

export function parseArguments<S extends z.ZodMiniType>(schema: S, input: unknown): z.output<S> {
  const shaped = checkShape(schema, input ?? {});
  if (shaped.ok) return shaped.value;
  throw new UserError(
    shaped.problems
      .slice(0, 5)
      .map((problem) => `with.${describeProblem(problem)}`)
      .join(' '),
  );
}

/**
 * A file to read: from the SOP's folder, the run's files or the project, whichever has it first. The name may come from
 * data, so it may lead nowhere else. A file from elsewhere comes in as an input, which the run copies.
 */
export function findFile(name: string, { sopDir, runDir, root }: BuiltinContext): string {
  const places = [sopDir, filesFolder(runDir), root]
    .map((folder) => resolve(folder, name))
    .filter((file) => [sopDir, runDir, root].some((folder) => isInside(folder, file)));
  const file = places.find(existsSync) ?? places[0];
  if (file === undefined) throw new UserError(`${name} is outside the project. Make it an input of type file.`);
  return file;
}
