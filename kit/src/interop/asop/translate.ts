// An ASOP Studio project: a conversation, with its mock responses and journeys as cases.

import { isRecord, type Path } from '../../data/json.ts';
import type { Flow, InputSpec } from '../../flow/model.ts';
import type { Case, CaseFile } from '../../formats/cases-schema.ts';
import { asTitle } from '../../formats/sop-prose.ts';
import { titleOf } from '../../formats/translation/names.ts';
import type { Notes } from '../../formats/translation/notes.ts';
import { settleOrder, withDataflow } from '../../formats/translation/order.ts';
import { quoted } from '../../formats/translation/source.ts';
import type { Translator } from '../../formats/translation/translation.ts';
import { Graph } from './graph.ts';
import { JourneyReader } from './journeys.ts';
import { type FlowFile, readProject } from './project.ts';
import type { Journey } from './shape.ts';
import { intentOf, isFlowWide, StepBuilder } from './steps.ts';
import { inputsOf } from './variables.ts';

const REVISITS = 25;

export const translate: Translator = (entry, surroundings) => {
  const { notes } = surroundings;
  const { name, title, files } = readProject(entry, notes);
  const [main] = files;
  const inputs = inputsOf(files, notes);
  const graph = new Graph(files, inputs, notes);
  const bound = (): number => {
    notes.changed(main.at('flow'), `The loops have no bound, so each jump back gets max_revisits: ${REVISITS}.`);
    return REVISITS;
  };

  const shared = graph.shared.filter((offer) => graph.isConversation && isFlowWide(offer));
  const intents = Object.fromEntries(
    shared.map((offer) => [offer.name, { ...intentOf(offer), ...(offer.to && { max_revisits: bound() }) }]),
  );
  const drafted = withDataflow(
    notes,
    (current) => {
      const builder = new StepBuilder(graph, inputs, surroundings, current);
      return graph.nodes.flatMap((node) => builder.stepsOf(node));
    },
    intents,
  );
  for (const { flow, at } of files.filter(({ flow }) => flow.prompt_guard)) {
    notes.unresolved(at('flow', 'prompt_guard'), `The prompt guard ${quoted(flow.prompt_guard)} has no equivalent.`);
  }
  const reviews = files.flatMap((file) => reviewsIn(file, file.flow, ['flow'], notes));
  const flow: Flow = {
    name,
    ...(main.flow.description && { description: main.flow.description }),
    inputs,
    ...(shared.length > 0 && { intents }),
    ...(!graph.isConversation && { share_introduction: true }),
    ...(reviews.length > 0 && { metadata: { review_requests: reviews } }),
    title: title ?? titleOf(name),
    introduction: files.flatMap((file) => guidanceOf(file, file === main, graph)).join('\n\n'),
    steps: settleOrder(drafted, bound, intents),
  };
  return { flow, cases: casesOf(files, graph, inputs, notes) };
};

function guidanceOf(file: FlowFile, isMain: boolean, { nodes }: Graph): string[] {
  const { global_instructions: text, name, id } = file.flow;
  const steps = nodes.filter((node) => node.file === file).map((node) => `"${titleOf(node.id)}"`);
  if (!text || steps.length === 0) return [];
  return isMain ? [text.trim()] : [`### ${asTitle(name ?? titleOf(id))}`, `At ${steps.join(', ')}:`, text.trim()];
}

/** They are the authors' notes to each other, and stop nothing there. */
function reviewsIn(file: FlowFile, value: unknown, path: Path, notes: Notes, node?: unknown): object[] {
  if (Array.isArray(value)) return value.flatMap((each, at) => reviewsIn(file, each, [...path, at], notes, node));
  if (!isRecord(value)) return [];
  const owner = path.length === 3 && path[1] === 'nodes' ? value.id : node;
  const own = ((value.review_requests ?? []) as Record<string, unknown>[]).map((request, at) => {
    if (!request.resolved)
      notes.changed(
        file.at(...path, 'review_requests', at),
        `This review request is open, and is kept under metadata: ${quoted(request.reason)}.`,
      );
    return { flow: file.flow.id, ...(owner !== undefined && { node: owner }), ...request };
  });
  const parts = ['nodes', 'global_intent_routes', 'actions', 'condition_routes', 'intent_routes'];
  return [...own, ...parts.flatMap((key) => reviewsIn(file, value[key], [...path, key], notes, owner))];
}

function casesOf(
  files: FlowFile[],
  graph: Graph,
  inputs: Record<string, InputSpec>,
  notes: Notes,
): CaseFile | undefined {
  const reader = new JourneyReader(graph, inputs, notes);
  const casesIn = (file: FlowFile, journeys: Journey[], ...path: Path): Case[] =>
    journeys.flatMap((journey, at) => reader.caseOf(journey, file, file.at(...path, 'example_journeys', at)) ?? []);
  const cases = files.flatMap((file) => [
    ...casesIn(file, file.example_journeys),
    ...casesIn(file, file.flow.example_journeys, 'flow'),
  ]);
  const actions = graph.nodes.flatMap((node) => node.actions);
  const scripted = cases.flatMap(({ script = [] }) => script);
  for (const { id, mocks, place } of actions) {
    for (const [name, mock] of Object.entries(mocks)) {
      const isUsed = name === 'default' || scripted.some(({ step, answer }) => step === id && answer === mock);
      if (!isUsed) notes.dropped(place, `No case uses the mock response "${name}": ${quoted(mock)}.`);
    }
  }
  const pins = actions.flatMap(({ id, mocks }) => (mocks.default === undefined ? [] : [[id, mocks.default]]));
  if (cases.length + pins.length === 0) return undefined;
  return { ...(pins.length > 0 && { defaults: { pins: Object.fromEntries(pins) } }), cases };
}
