// The one flow model. It is plain JSON: every reader produces it, and a run pins it.
import { posix } from 'node:path';
import type * as z from 'zod/mini';
import type {
  frontMatterSchema,
  inputSchema,
  intentSchema,
  jumpSchema,
  routeSchema,
  stepBlockSchema,
} from './shape.ts';

/** As a `goto`, ends the strand. */
export const END = 'end';

/** Past these, an SOP or a run is refused at once. */
export const MOST = {
  sopBytes: 8 * 2 ** 20,
  steps: 10_000,
  yamlDepth: 64,
  /** In one block, once its aliases are expanded. */
  yamlValues: 100_000,
  subFlowDepth: 16,
  revisits: 1000,
  retries: 100,
  mapItems: 1_000_000,
  inputBytes: 256 * 2 ** 20,
  folderBytes: 2 ** 30,
  folderFiles: 10_000,
} as const;

export const INPUT_TYPES = [
  'string',
  'number',
  'integer',
  'boolean',
  'array',
  'object',
  'file',
  'folder',
  'any',
] as const;

export type Jump = z.output<typeof jumpSchema>;
export type Route = z.output<typeof routeSchema>;
export type Intent = z.output<typeof intentSchema>;
export type InputSpec = z.output<typeof inputSchema>;
export type StepBlock = z.output<typeof stepBlockSchema>;
export type FrontMatter = z.output<typeof frontMatterSchema>;

export const POLICIES = ['first', 'unique', 'collect', 'sum'] as const;
export type Policy = (typeof POLICIES)[number];

/** A Markdown table, as the text of its cells. */
export interface WrittenTable {
  headings: string[];
  rows: string[][];
}

export interface Step extends StepBlock {
  id: string;
  title: string;
  /** The prose of its section. */
  instruction: string;
  /** For `decide`: the tables in that prose. */
  tables?: WrittenTable[];
}

export interface Flow extends FrontMatter {
  name: string;
  title: string;
  /** The prose above the first step. */
  introduction: string;
  steps: Step[];
}

/** A flow with every flow that it includes, each under its path from the project root. */
export interface Procedure {
  main: string;
  flows: Record<string, Flow>;
}

export const ACTIONS = ['tool', 'cmd', 'mcp', 'set', 'decide', 'agent', 'approval', 'flow'] as const;
export type StepKind = (typeof ACTIONS)[number] | 'route';

export function kindOf(step: StepBlock): StepKind {
  return ACTIONS.find((action) => step[action] !== undefined) ?? 'route';
}

/** "Sign off" of "4. Sign off", for use in a sentence. */
export function plainTitle({ title }: Step): string {
  return title.replace(/^(?:step\s*)?\d+(?:\.\d+)*[.):、]\s*(?=\D)/i, '');
}

/** The cases of `next`, however it is spelt. */
export function routesOf({ next }: StepBlock): Route[] {
  if (next === undefined) return [];
  if (typeof next === 'string') return [{ goto: next }];
  return Array.isArray(next) ? next : [next];
}

export function failureJumpOf({ on_failure: jump }: StepBlock): Jump | undefined {
  if (typeof jump !== 'string') return jump;
  return jump === 'fail' ? undefined : { goto: jump };
}

/** The tags of what a step takes in and writes out. */
export function tagsOf({ schema_ref: ref }: StepBlock): { in?: string | undefined; out?: string | undefined } {
  return typeof ref === 'string' ? { out: ref } : (ref ?? {});
}

/** The JSON Schema that a step's result must fit. For a map, each item's result. */
export function outputSchemaOf(flow: Flow, step: Step): Record<string, unknown> | undefined {
  const tag = tagsOf(step).out;
  return step.output ?? (tag !== undefined && Object.hasOwn(flow.schemas ?? {}, tag) ? flow.schemas?.[tag] : undefined);
}

export function isRequired(input: InputSpec): boolean {
  return input.default === undefined && input.required !== false;
}

/** The key of the flow that `flow: name` means in `file`. A bare name is an SOP beside it. */
export function includedFile(file: string, name: string): string {
  const path = /\.\w+$/.test(name) ? name : `${name}.sop.md`;
  return posix.isAbsolute(path) ? path : posix.join(posix.dirname(file), path);
}

/** Under `run --each`, a wrapper takes the SOP's key, and the SOP has that key with this after it. */
export const WRAPPED = '.each';

/** What people call the flow with that key, or that a step names. */
export function flowLabel(name: string): string {
  return name.endsWith(WRAPPED) ? name.slice(0, -WRAPPED.length) : name;
}

/** `mcp: server.tool` is short for `{ server, tool }`. */
export function mcpTargetOf(mcp: NonNullable<StepBlock['mcp']>): { server: string; tool: string } {
  if (typeof mcp !== 'string') return mcp;
  const [, server = mcp, tool = ''] = /^([^./]+)[./](.+)$/.exec(mcp) ?? [];
  return { server, tool };
}
