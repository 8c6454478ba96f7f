// Checks intents against the steps that offer them. Their targets are checked with every other jump.
import { isPath, whyUnfit } from '../input-values.ts';
import { INTENT_FIELD, type Intents, intentsOf } from '../intents.ts';
import type { Flow, Step } from '../model.ts';
import type { Problem } from './problem.ts';

/** The intents themselves say what the answer is and where control goes. */
const RIVAL_KEYS = ['next', 'output', 'schema_ref', 'map_over', 'skip_when', 'mutates'] as const;

export function checkIntents(flow: Flow): Problem[] {
  const ofSteps = flow.steps.flatMap((step, index) =>
    checkStep(flow, step).map((problem) => ({ step: index, ...problem })),
  );
  return [...checkVariables(flow.intents), ...ofSteps];
}

function checkStep(flow: Flow, step: Step): Problem[] {
  if (!step.intents) return [];
  const problems = checkVariables(step.intents);
  const report = (key: string, message: string): void => void problems.push({ path: [key], message });
  if (!step.agent) report('intents', 'Only an agent step offers intents. Add "agent: true".');
  if (Object.keys(intentsOf(flow, step)).length === 0) report('intents', 'It offers no intent. Add at least one.');
  for (const key of RIVAL_KEYS.filter((each) => step[each] !== undefined)) {
    report(key, `${key} cannot go with intents. Move it to a step of its own, or remove it.`);
  }
  return problems;
}

function checkVariables(intents: Intents = {}): Problem[] {
  return Object.entries(intents).flatMap(([name, { variables = {} }]) =>
    Object.entries(variables).flatMap(([variable, spec]) => {
      const unfit = spec.default == null ? undefined : whyUnfit(spec, spec.default);
      const messages = [
        variable === INTENT_FIELD && `"${INTENT_FIELD}" holds the intent's own name. Rename the variable.`,
        isPath(spec.type) && 'What the user says cannot name a file to read. Use an input of the SOP.',
        unfit && `The default of "${variable}" ${unfit}.`,
      ];
      return messages.flatMap((message) =>
        message ? [{ path: ['intents', name, 'variables', variable], message }] : [],
      );
    }),
  );
}
