// Conversation. An agent step with `intents` waits for the user, and the agent's whole say is which one they meant.
import { END, type Flow, type InputSpec, type Intent, isRequired, type Procedure, type Step } from './model.ts';

/** The field of a step's result that names the intent. The variables stand beside it. */
export const INTENT_FIELD = 'intent';

export type Intents = Record<string, Intent>;

/**
 * A step's own intents, and then the flow-wide ones that do not lead to the step itself. A sub-flow's step has the
 * flow-wide ones too, and leaves by one when its sub-flow ends on it.
 */
export function intentsOf(flow: Flow, step: Step): Intents {
  if (!step.intents && !(step.flow && !step.map_over)) return {};
  const own = step.intents ?? {};
  const shared = Object.entries(flow.intents ?? {}).filter(
    ([name, { goto }]) => goto !== step.id && !Object.hasOwn(own, name),
  );
  return { ...own, ...Object.fromEntries(shared) };
}

/** A sub-flow offers the main flow's flow-wide intents as well. There they end it, and its caller takes them on. */
export function inheritIntents(flow: Flow, main: Flow | undefined): Flow {
  if (!main?.intents) return flow;
  const inherited = Object.entries(main.intents).map(([name, { description, variables }]): [string, Intent] => [
    name,
    { description, ...(variables && { variables }), goto: END },
  ]);
  return { ...flow, intents: { ...Object.fromEntries(inherited), ...flow.intents } };
}

export function isConversation({ flows }: Procedure): boolean {
  return Object.values(flows).some(({ steps }) => steps.some(({ intents }) => intents));
}

/** Every field that the result of a step with these intents can have. */
export function fieldsOfIntents(intents: Intents): string[] {
  return [
    ...new Set([INTENT_FIELD, ...Object.values(intents).flatMap(({ variables }) => Object.keys(variables ?? {}))]),
  ];
}

/** The JSON Schema of an answer. */
export function schemaOfIntents(intents: Intents): Record<string, unknown> {
  const choices = Object.entries(intents).map(([name, { variables = {} }]) => {
    const specs = Object.entries(variables);
    return {
      type: 'object',
      properties: {
        [INTENT_FIELD]: { const: name },
        ...Object.fromEntries(specs.map(([variable, spec]) => [variable, schemaOfVariable(spec)])),
      },
      required: [INTENT_FIELD, ...specs.filter(([, spec]) => isRequired(spec)).map(([variable]) => variable)],
      additionalProperties: false,
    };
  });
  return { oneOf: choices };
}

function schemaOfVariable({ type, description, enum: choices }: InputSpec): object {
  return { ...(type !== 'any' && { type }), ...(choices && { enum: choices }), ...(description && { description }) };
}
