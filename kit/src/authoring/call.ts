// One tool by itself, outside any run.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureLocalFolder } from '../config/local-folder.ts';
import { listSops } from '../config/sop-files.ts';
import { includedFile, type Procedure, type Step } from '../flow/model.ts';
import type { ToolResult } from '../run/call.ts';
import { type Plan, planFlow } from '../run/plan.ts';
import { timeoutMsOf } from '../run/steps/context.ts';
import { missingNeeds } from '../run/tools/needs.ts';
import { resolveTool, type Tool } from '../run/tools/resolve.ts';
import { Toolbox } from '../run/tools/toolbox.ts';
import { Exit, UserError } from '../system/errors.ts';
import { isInside, readText } from '../system/files.ts';
import { type ToolUse, toolsOf } from './cases/uses.ts';

export type Caller = (input: unknown, sopDir: string) => Promise<ToolResult>;

/** Keeps the tool warm for as long as `work` takes. What it writes goes under `runDir`. */
export async function withTool<T>(
  tool: Tool,
  { root, runDir, signal }: { root: string; runDir: string; signal?: AbortSignal | undefined },
  work: (call: Caller) => Promise<T>,
): Promise<T> {
  const toolbox = new Toolbox({ root, runDir, allow: [], mcp: {} });
  const timeoutMs = timeoutMsOf({ id: 'result', title: '', instruction: '' });
  try {
    return await work((input, sopDir) => toolbox.runTool(tool, input, { step: 'result', sopDir, timeoutMs, signal }));
  } finally {
    toolbox.close();
  }
}

/** `name` is a skill's, a built-in's, or a path from the root. Its files are kept until the next call. */
export async function callTool(
  root: string,
  name: string,
  input: Record<string, unknown>,
  signal?: AbortSignal,
): Promise<unknown> {
  const tool = resolveTool(name, { root, sopDir: root }, "the project's root");
  if (!tool.ok) throw new UserError(tool.error);
  if (tool.value.kind !== 'builtin') {
    if (!isInside(root, tool.value.file))
      throw new UserError(`${name} is outside the project, so it is none of its tools.`);
    await refuseMutation(root, name, tool.value.file);
  }
  const lacks = missingNeeds(tool.value, root);
  if (lacks.length > 0) throw new UserError(lacks.join('\n'), Exit.unchecked);

  const runDir = join(ensureLocalFolder(root, 'calls'), name.replace(/\W/g, '_'));
  rmSync(runDir, { recursive: true, force: true });
  const result = await withTool(tool.value, { root, runDir, signal }, (call) => call(input, root));
  if (!result.ok) throw new UserError(result.error);
  return result.data;
}

/** A tool that waits for a person inside an SOP must not run without one outside it. */
export async function refuseMutation(root: string, name: string, file: string): Promise<void> {
  const use = await findMutation(root, file);
  if (use) throw new UserError(`${name} mutates at "${use.step.id}" of ${use.sop}. Run it through its SOP.`);
}

/** A step that runs this tool and is marked `mutates`, in the project's SOPs or in `others`. */
export async function findMutation(root: string, file: string, others: Plan[] = []): Promise<ToolUse | undefined> {
  const sops = listSops(root).filter((sop) => readText(sop).includes('mutates'));
  const plans = [...others, ...(await Promise.all(sops.map((sop) => planFlow(root, sop))))];
  return plans.flatMap((plan) => {
    const inner = flowsThatMutate(plan.procedure);
    return toolsOf(plan).filter((use) => use.file === file && (use.step.mutates || inner.has(use.sop)));
  })[0];
}

/** `mutates` on a sub-flow's step holds for everything inside it. */
function flowsThatMutate({ flows }: Procedure): Set<string> {
  const runBy = (file: string, isWanted: (step: Step) => unknown): string[] =>
    (flows[file]?.steps ?? []).flatMap((step) => (step.flow && isWanted(step) ? [includedFile(file, step.flow)] : []));
  const found = new Set(Object.keys(flows).flatMap((file) => runBy(file, ({ mutates }) => mutates)));
  for (const file of found) for (const inner of runBy(file, () => true)) found.add(inner);
  return found;
}
