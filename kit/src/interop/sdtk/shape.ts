// sdtk-agent-kit's workflow and runtime map.
import * as z from 'zod/mini';

const text = z.string().check(z.minLength(1));
const object = z.record(z.string(), z.unknown());
const duration = z.nullish(z.number().check(z.positive()));

const stageSchema = z.strictObject({
  id: text,
  type: text,
  title: z.nullish(z.string()),
  description: z.nullish(z.string()),
  depends_on: z.nullish(z.array(text)),
  role: z.nullish(text),
  params: z.nullish(object),
  retry: z.nullish(
    z.strictObject({ max: z.optional(z.int().check(z.gte(0))), backoff_ms: z.optional(z.number().check(z.gte(0))) }),
  ),
  prompt: z.nullish(z.string()),
  output: z.nullish(z.strictObject({ path: text })),
  skip_when: z.optional(z.unknown()),
  timeout: z.optional(z.unknown()),
  timeout_ms: duration,
  timeout_seconds: duration,
});

export const workflowSchema = z.strictObject({
  schema_version: z.literal('sdtk.agent-workflow.v1'),
  workflow_id: text,
  description: z.optional(z.string()),
  stages: z.array(stageSchema).check(z.minLength(1)),
});

const roleSchema = z.strictObject({
  adapter: text,
  module: z.optional(z.string()),
  mode: z.optional(z.string()),
  config: z.nullish(object),
});

export const runtimeMapSchema = z.strictObject({
  schema_version: z.literal('sdtk.agent-runtime-map.v1'),
  environment_id: z.optional(z.string()),
  description: z.optional(z.string()),
  roles: z.record(z.string(), roleSchema),
  hermes: z.optional(z.strictObject({ profiles_source: z.nullish(z.string()) })),
});

export type Stage = z.output<typeof stageSchema>;
export type Role = z.output<typeof roleSchema>;
export type RuntimeMap = z.output<typeof runtimeMapSchema>;
