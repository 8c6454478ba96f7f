// Checks each step's keys against one another, and the front matter against itself.
import { checkJsonSchema } from '../../data/schema-check.ts';
import { suggest } from '../../system/suggest.ts';
import { gateUses } from '../gates.ts';
import { amendableFields, ancestryOf, type Graph, stepOfField, type Vertex } from '../graph.ts';
import { whyUnfit } from '../input-values.ts';
import { ACTIONS, END, type Flow, kindOf, type StepBlock, type StepKind } from '../model.ts';
import type { Problem } from './problem.ts';

/** An id is part of file names, so it can hold no dot or slash. */
const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u;
const NAME_RULE = 'Start with a letter, and use at most 64 letters, digits, "_" or "-".';
/** A path that is absolute, climbs, or names a folder. */
export const NO_PLAIN_FILE = /^[/\\]|^\w:|(^|[/\\])\.\.?([/\\]|$)|[/\\]$/;

/** Keys that would do nothing on a kind of step. */
const IDLE_KEYS: Partial<Record<StepKind, (keyof StepBlock)[]>> = {
  route: ['with', 'output', 'gates', 'map_over', 'mutates', 'retry', 'on_failure', 'writes', 'out'],
  approval: ['output', 'gates', 'map_over', 'retry'],
  flow: ['timeout'],
  decide: ['mutates', 'retry', 'timeout'],
};

export function checkFrontMatter({ inputs, schemas = {}, unresolved }: Flow): Problem[] {
  const ofInputs = Object.entries(inputs).flatMap(([name, spec]): Problem[] => {
    if (!NAME.test(name)) return [{ path: ['inputs', name], message: `"${name}" cannot name an input. ${NAME_RULE}` }];
    const unfit = spec.default == null ? undefined : whyUnfit(spec, spec.default);
    return unfit ? [{ path: ['inputs', name, 'default'], message: `The default of "${name}" ${unfit}.` }] : [];
  });
  const ofSchemas = Object.entries(schemas).flatMap(([tag, schema]) =>
    checkJsonSchema(schema).map(({ path, message }) => ({ path: ['schemas', tag, ...path], message })),
  );
  return [...ofInputs, ...ofSchemas, ...openQuestions(unresolved)];
}

function openQuestions(questions: string[] = []): Problem[] {
  return questions.map((question, at) => ({
    path: ['unresolved', at],
    message: `Unresolved: ${question} Once a person has settled it, remove it from "unresolved".`,
    lacking: true,
    unresolved: true,
  }));
}

export function checkKeys(graph: Graph, damaged: ReadonlySet<string>): Problem[] {
  const problems: Problem[] = [];
  // Some file systems ignore case, and there two such ids would share an artifact.
  const seen = new Map<string, Vertex>();
  for (const vertex of graph.vertices) {
    const { step, index } = vertex;
    const report = (path: PropertyKey[], message: string): void => void problems.push({ step: index, path, message });

    const twin = seen.get(step.id.toLowerCase());
    if (twin)
      report(['id'], `Duplicate id: "${twin.step.title}" is already "${twin.step.id}". Give this step another.`);
    else seen.set(step.id.toLowerCase(), vertex);
    if (step.id === END) report(['id'], `"${END}" is the jump that ends a strand. Give this step another id.`);
    if (!NAME.test(step.id)) report(['id'], `"${step.id}" cannot be an id. ${NAME_RULE}`);

    const [first, second] = ACTIONS.filter((action) => step[action] !== undefined);
    if (second) report([second], `One step runs one tool, and this has both ${first} and ${second}. Split it in two.`);
    for (const key of damaged.has(step.id) ? [] : (IDLE_KEYS[kindOf(step)] ?? [])) {
      const fix = first ? 'Remove it.' : `Remove it, or add one of: ${ACTIONS.join(', ')}.`;
      if (step[key])
        report([key], `${key} does nothing on a step ${first ? `with ${first}` : 'that only routes'}. ${fix}`);
    }
    if (step.set && step.with) report(['with'], 'with does nothing on a step with set. Move its values into set.');
    if (step.out && NO_PLAIN_FILE.test(step.out))
      report(['out'], 'out names a file inside the run, such as "totals.json".');
    if (step.any_exit && !step.cmd) report(['any_exit'], 'any_exit goes with cmd. Remove it.');
    if (step.concurrency && !step.map_over) report(['concurrency'], 'concurrency goes with map_over. Remove it.');

    for (const { path, message } of step.output ? checkJsonSchema(step.output) : [])
      report(['output', ...path], message);
    for (const [at, gate] of (step.gates ?? []).entries()) {
      for (const message of gateUses(gate).problems) report(['gates', at], message);
    }
    for (const field of amendableFields(step)) {
      const why = whyNotAmendable(graph, vertex, field);
      if (why) report(['approval', 'amend'], why);
    }
  }
  return problems;
}

function whyNotAmendable({ byId }: Graph, approval: Vertex, field: string): string | undefined {
  const id = stepOfField(field);
  const writer = byId.get(id);
  if (!writer || field === id)
    return `Name a field to amend as "step.field". ${writer ? '' : suggest(id, [...byId.keys()])}`;
  if (writer === approval || !ancestryOf(approval).has(writer)) return `"${id}" does not come before this approval.`;
  const { step } = writer;
  return step.map_over || step.mutates || ['route', 'approval'].includes(kindOf(step))
    ? `"${id}" cannot be amended, because it is a map, a mutation, an approval or a route. Amend a step that reads it.`
    : undefined;
}
