// One file of an ASOP Studio project, SOP version 2.
import * as z from 'zod/mini';

const text = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const maybe = z.nullish(text);
/** YAML reads a key with nothing after it as null. */
const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniType<z.output<T>[]> =>
  z.pipe(
    z.nullish(z.array(item)),
    z.transform((items) => items ?? []),
  );

const reviewSchema = z.looseObject({ id: maybe, reason: maybe, resolved: z.nullish(z.boolean()) });
const reviewed = { review_requests: list(reviewSchema) };

/** `tool`, `store_result_in` and `target_node_id` are how ASOP Studio's own README spells them. */
const actionSchema = z.strictObject({
  type: maybe,
  tool_name: maybe,
  tool: maybe,
  tool_params: z.nullish(z.record(z.string(), z.unknown())),
  store_result_variable: maybe,
  store_result_in: maybe,
  mock_responses: z.nullish(z.record(z.string(), z.unknown())),
  ...reviewed,
});

const target = { target_node: maybe, target_node_id: maybe, target_flow: maybe };
const conditionRouteSchema = z.strictObject({
  condition: z.nullish(z.pipe(z.union([z.string(), z.boolean()]), z.transform(String))),
  ...target,
  ...reviewed,
});
const variableSchema = z.pipe(
  z.transform((variable) => (typeof variable === 'string' ? { name: variable } : variable)),
  z.strictObject({ name: text, type: maybe, description: maybe }),
);
const intentRouteSchema = z.strictObject({
  intent: text,
  ...target,
  set_variables: list(variableSchema),
  ...reviewed,
});

const nodeSchema = z.strictObject({
  id: text,
  agent_instructions: maybe,
  actions: list(actionSchema),
  condition_routes: list(conditionRouteSchema),
  intent_routes: list(intentRouteSchema),
  ...reviewed,
});

const journeyStepSchema = z.strictObject({
  current_flow: maybe,
  current_node: text,
  user_says: maybe,
  agent_says: maybe,
  notes: maybe,
  intermediate_nodes: list(z.unknown()),
  mock_journey: maybe,
});
const journeySchema = z.strictObject({ name: text, description: maybe, steps: list(journeyStepSchema) });

export const fileSchema = z.strictObject({
  flow: z.strictObject({
    id: text,
    version: maybe,
    root_node_id: text,
    name: maybe,
    description: maybe,
    global_instructions: maybe,
    prompt_guard: z.optional(z.unknown()),
    global_intent_routes: list(intentRouteSchema),
    input_variables: list(
      z.strictObject({ name: text, type: maybe, default: z.optional(z.unknown()), description: maybe }),
    ),
    nodes: list(nodeSchema),
    example_journeys: list(journeySchema),
  }),
  example_journeys: list(journeySchema),
});

/** A whole project in one file. Its flows and journeys are checked as those of any other. */
export const exportSchema = z.strictObject({
  sop: z.strictObject({
    id: maybe,
    name: maybe,
    version: maybe,
    flows: z.record(z.string(), z.record(z.string(), z.unknown())),
    example_journeys: z.optional(z.unknown()),
  }),
});

export type SourceFile = z.output<typeof fileSchema>;
export type SourceNode = z.output<typeof nodeSchema>;
export type SourceAction = z.output<typeof actionSchema>;
export type SourceIntent = z.output<typeof intentRouteSchema>;
export type Journey = z.output<typeof journeySchema>;
export type Target = Pick<SourceIntent, keyof typeof target>;
