// A ZeroClaw SOP.toml. The steps of a SOP.md are read into the same shape.
import * as z from 'zod/mini';
import { FILE_EVENTS } from '../../flow/triggers.ts';

const text = z.string().check(z.minLength(1));
const names = z.array(z.string());
const whole = z.int().check(z.gte(0));
const point = { x: z.number(), y: z.number() };

export const MODES = ['auto', 'supervised', 'step_by_step', 'priority_based', 'deterministic'] as const;

const callSchema = z.strictObject({ tool: text, args: z.optional(z.unknown()), pinned: z.optional(z.unknown()) });

export const stepSchema = z.strictObject({
  number: z.optional(whole),
  title: z._default(z.string(), ''),
  body: z._default(z.string(), ''),
  suggested_tools: z._default(names, []),
  requires_confirmation: z.optional(z.boolean()),
  kind: z._default(z.enum(['execute', 'checkpoint', 'approval', 'capability']), 'execute'),
  schema: z.optional(z.strictObject({ input: z.optional(z.unknown()), output: z.optional(z.unknown()) })),
  scope: z.optional(z.strictObject({ allow: z.optional(names), deny: z.optional(names) })),
  routing: z.prefault(
    z.strictObject({
      when: z.optional(z.string()),
      next: z.optional(whole),
      terminal: z.optional(z.boolean()),
      depends_on: z._default(z.array(whole), []),
      switch: z._default(
        z.array(z.strictObject({ name: z.string(), when: z.optional(z.string()), goto: z.optional(whole) })),
        [],
      ),
    }),
    {},
  ),
  on_failure: z.optional(
    z.union([
      z.literal('fail'),
      z.object({ retry: z.object({ max: whole }) }),
      z.object({ goto: z.object({ step: whole }) }),
    ]),
  ),
  mode: z.optional(z.enum(MODES)),
  calls: z._default(z.array(callSchema), []),
  pos: z.optional(z.strictObject(point)),
  agent: z.optional(text),
  capability: z.optional(text),
  with: z.optional(z.unknown()),
  policy: z.optional(text),
  gate_prompt: z.optional(z.string()),
  edit: z.optional(text),
});

const condition = z.optional(z.string());
const triggerSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('manual') }),
  z.strictObject({ type: z.literal('webhook'), path: text }),
  z.strictObject({ type: z.literal('cron'), expression: text }),
  z.strictObject({ type: z.literal('mqtt'), topic: text, condition }),
  z.strictObject({ type: z.literal('amqp'), routing_key: text, condition }),
  z.strictObject({
    type: z.literal('filesystem'),
    path: text,
    events: z.optional(z.array(z.enum(FILE_EVENTS))),
    condition,
  }),
  z.strictObject({ type: z.literal('peripheral'), board: text, signal: text, condition }),
  z.strictObject({
    type: z.literal('calendar'),
    calendar_source: text,
    calendar_ids: z.optional(z.array(text)),
    condition,
  }),
  z.strictObject({ type: z.literal('channel'), channel: text, alias: z.optional(text), condition }),
]);

export const manifestSchema = z.strictObject({
  sop: z.strictObject({
    name: text,
    description: z.string(),
    version: z.optional(z.string()),
    priority: z.optional(z.enum(['low', 'normal', 'high', 'critical'])),
    execution_mode: z.optional(z.enum(MODES)),
    deterministic: z.optional(z.boolean()),
    cooldown_secs: z.optional(whole),
    max_concurrent: z._default(whole, 1),
    admission_policy: z._default(z.enum(['parallel', 'hold', 'coalesce', 'drop']), 'parallel'),
    max_pending_approvals: z.optional(whole),
    agent: z.optional(text),
  }),
  triggers: z._default(z.array(triggerSchema), []),
  positions: z._default(z.array(z.strictObject({ step: whole, ...point })), []),
  steps: z._default(z.array(z.unknown()), []),
});

export type Manifest = z.output<typeof manifestSchema>;
export type Mode = (typeof MODES)[number];
export type SourceStep = z.output<typeof stepSchema>;
export type SourceTrigger = z.output<typeof triggerSchema>;
