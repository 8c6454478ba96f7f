// What an SOP may say. Only readers and writers load this; a run that has begun needs just the model's types.
import * as z from 'zod/mini';
import { approvalPolicySchema } from './approval-policy.ts';
import { gateSchema } from './gates.ts';
import { INPUT_TYPES, MOST, POLICIES } from './model.ts';
import { admissionSchema, triggerSchema } from './triggers.ts';

const text = z.string().check(z.minLength(1));
const names = z.array(text);
const object = z.record(z.string(), z.unknown());
const count = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
/** YAML reads `when: true` as a boolean, and `cmd: [sleep, 1]` as holding a number. */
const scalarText = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
const YEAR_SECONDS = 366 * 86_400;

const jumpShape = {
  goto: text,
  max_revisits: z.optional(count(1, MOST.revisits)),
  /** What the target sees as `feedback`. It may hold bindings. */
  feedback: z.optional(z.string()),
};
export const jumpSchema = z.strictObject(jumpShape);
export const routeSchema = z.strictObject({
  when: z.optional(scalarText),
  /** The case in words, for people. It decides nothing. */
  label: z.optional(scalarText),
  ...jumpShape,
});

export const inputSchema = z.strictObject({
  type: z._default(z.enum(INPUT_TYPES), 'string'),
  description: z.optional(z.string()),
  default: z.optional(z.unknown()),
  enum: z.optional(z.array(z.unknown())),
  /** An input that is not required and has no default is null when it is left out. */
  required: z.optional(z.boolean()),
});

export const intentSchema = z.strictObject({
  /** What the user wants, in words that the agent matches their reply against. */
  description: text,
  variables: z.optional(z.record(z.string(), inputSchema)),
  goto: text,
  max_revisits: jumpShape.max_revisits,
});
const intents = z.optional(z.record(text, intentSchema));

/** What a `yaml step` block holds. */
export const stepBlockSchema = z.strictObject({
  id: z.optional(text),

  tool: z.optional(text),
  cmd: z.optional(z.array(scalarText).check(z.minLength(1))),
  mcp: z.optional(z.union([text, z.strictObject({ server: text, tool: text })])),
  set: z.optional(object),
  /** The rule is the Markdown table in the step's section. */
  decide: z.optional(z.enum(POLICIES)),
  agent: z.optional(z.union([z.literal(true), text])),
  approval: z.optional(z.union([z.literal(true), text, approvalPolicySchema])),
  flow: z.optional(text),

  with: z.optional(object),
  output: z.optional(object),
  /** A file under the run's `files/` that holds the result too. A program tool writes it as its `--out`. */
  out: z.optional(text),
  schema_ref: z.optional(z.union([text, z.strictObject({ in: z.optional(text), out: z.optional(text) })])),
  reads: z.optional(names),
  writes: z.optional(names),
  gates: z.optional(z.array(gateSchema)),

  next: z.optional(z.union([text, routeSchema, z.array(routeSchema).check(z.minLength(1))])),
  intents,
  needs: z.optional(names),
  skip_when: z.optional(scalarText),
  map_over: z.optional(text),
  concurrency: z.optional(count(1, 256)),
  retry: z.optional(count(0, MOST.retries)),
  retry_delay: z.optional(z.number().check(z.gte(0), z.lte(3600))),
  timeout: z.optional(z.number().check(z.positive(), z.lte(YEAR_SECONDS))),
  on_failure: z.optional(z.union([text, jumpSchema])),
  mutates: z.optional(z.boolean()),
  /** A `cmd` that exits with another code than 0 has not failed, and its `exit` is there to be read. */
  any_exit: z.optional(z.boolean()),
});

export const frontMatterSchema = z.strictObject({
  name: z.optional(text),
  description: z.optional(z.string()),
  version: z.optional(scalarText),
  inputs: z._default(z.record(z.string(), inputSchema), {}),
  /** The JSON Schema of each `schema_ref` tag. */
  schemas: z.optional(z.record(z.string(), object)),
  /** On offer at every step that has `intents`, in sub-flows too. */
  intents,
  triggers: z.optional(z.array(triggerSchema)),
  admission: z.optional(admissionSchema),
  /** Where the page draws each step, by id. */
  positions: z.optional(z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() }))),
  /** For `--plan --kanban`: the board, each role's profile, and a folder that holds one folder for each profile. */
  kanban: z.optional(
    z.strictObject({
      board: z.optional(text),
      profiles: z.optional(z.record(z.string(), text)),
      profiles_source: z.optional(text),
    }),
  ),
  /** Every agent step is told the introduction too, for rules that hold throughout. */
  share_introduction: z.optional(z.boolean()),
  /** Open questions. The SOP does not run while it has one. */
  unresolved: z.optional(names),
  /** The owner's own notes, which the engine never reads. */
  metadata: z.optional(object),
});
