// A project's nodes as one graph. Moves between its flows are jumps with no return, so they make one SOP.
import { END, type InputSpec } from '../../flow/model.ts';
import { idFromHeading } from '../../formats/sop-markdown.ts';
import { Names } from '../../formats/translation/names.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { limitSteps, quoted, refuse, refuseUnknown, type Source } from '../../formats/translation/source.ts';
import { type Condition, isAlways, parseCondition } from './conditions.ts';
import type { FlowFile } from './project.ts';
import type { SourceAction, SourceIntent, SourceNode, Target } from './shape.ts';
import { specOf } from './variables.ts';

export interface Action {
  id: string;
  tool: string;
  params: Record<string, unknown>;
  variable: string | undefined;
  /** By mock journey. */
  mocks: Record<string, unknown>;
  place: Place;
}

export interface Branch {
  condition: Condition;
  /** Undefined ends the run. */
  to: Node | undefined;
  place: Place;
}

export interface Offer {
  name: string;
  description: string;
  variables: Record<string, InputSpec>;
  to: Node | undefined;
  /** One of the main flow's global intents. */
  isShared: boolean;
}

export interface Node extends Pick<Source, 'at'> {
  file: FlowFile;
  source: SourceNode;
  id: string;
  /** The step that waits for the user. It is `id`, unless conditions are tried first. */
  replyId: string;
  actions: Action[];
  branches: Branch[];
  /** Each with the id of the step that keeps its variables, if it sets any. */
  offers: (Offer & { keepId?: string })[];
}

interface PlacedIntent {
  route: SourceIntent;
  place: Place;
}

export class Graph {
  /** Those that can be reached, in an order in which only loops lead upward. */
  readonly nodes: Node[];
  readonly shared: Offer[];
  readonly #files: FlowFile[];
  readonly #all: Node[];
  readonly #inputs: Record<string, InputSpec>;
  readonly #notes: Notes;
  readonly #names = new Names();

  constructor(files: [FlowFile, ...FlowFile[]], inputs: Record<string, InputSpec>, notes: Notes) {
    const [main] = files;
    this.#files = files;
    this.#inputs = inputs;
    this.#notes = notes;
    limitSteps(files.flatMap(({ flow }) => flow.nodes).length, main.at('flow'));
    this.#all = files.flatMap((file) => file.flow.nodes.map((source, index) => this.#declare(file, source, index)));
    this.shared = this.#offersOf(globalsOf(main), main, true);
    for (const node of this.#all) this.#connect(node);
    this.nodes = inFlowOrder(this.#named(main, main.flow.root_node_id, main.at('flow', 'root_node_id')));
    for (const { source, at } of this.#all.filter((node) => !this.nodes.includes(node))) {
      notes.dropped(
        at(),
        `No route leads to the node "${source.id}". Its instructions were ${quoted(source.agent_instructions ?? '')}.`,
      );
    }
  }

  /** Instructions reach the agent when a run waits for the user. Where it never does, each is a step of the agent's. */
  speaksAlone({ source }: Node): boolean {
    return Boolean(source.agent_instructions) && !this.isConversation;
  }

  get isConversation(): boolean {
    return this.nodes.some(({ offers }) => offers.length > 0);
  }

  fileNamed(name: string): FlowFile | undefined {
    const stem = (text: string): string => text.replace(/^.*\/|\.ya?ml$/gi, '');
    const files = this.#files;
    return (
      files.find(({ fileName }) => fileName === name) ??
      files.find(({ flow }) => flow.id === name) ??
      files.find(({ fileName }) => stem(fileName) === stem(name))
    );
  }

  /** Without hyphens, so that expressions can say `steps.look_up`. */
  #takeId(wanted: string): string {
    return this.#names.take(wanted.replaceAll('-', '_'));
  }

  #declare(file: FlowFile, source: SourceNode, index: number): Node {
    const at: Source['at'] = (...path) => file.at('flow', 'nodes', index, ...path);
    if (file.flow.nodes.find(({ id }) => id === source.id) !== source)
      refuse(at('id'), `Two nodes of this flow have the id "${source.id}".`);
    const isUnique = this.#files.every(
      (other) => other === file || other.flow.nodes.every(({ id }) => id !== source.id),
    );
    const id = this.#takeId(isUnique || file === this.#files[0] ? source.id : `${file.flow.id}-${source.id}`);
    return { file, source, at, id, replyId: id, actions: [], branches: [], offers: [] };
  }

  #connect(node: Node): void {
    const { file, source, at, id } = node;
    node.actions = source.actions.flatMap((action, index) => this.#actionOf(action, at('actions', index)));
    for (const [index, route] of source.condition_routes.entries()) {
      const place = at('condition_routes', index);
      const condition = parseCondition(route.condition ?? '');
      if (!condition)
        this.#notes.unresolved(place, `${quoted(route.condition)} cannot be read, so it stands as false.`);
      if (alwaysLeaves(node)) this.#notes.dropped(place, 'A route above this one is always taken.');
      else node.branches.push({ condition: condition ?? [[false]], to: this.#targetOf(route, file, place), place });
    }
    if (alwaysLeaves(node)) {
      if (source.intent_routes.length > 0)
        this.#notes.dropped(at('intent_routes'), 'A condition route is always taken, so these are never offered.');
      return;
    }
    const own = [
      ...source.intent_routes.map((route, index) => ({ route, place: at('intent_routes', index) })),
      ...(file === this.#files[0] ? [] : globalsOf(file)),
    ];
    const offers = this.#offersOf(own, file, false);
    node.offers = [...offers, ...this.shared].map((offer) =>
      Object.keys(offer.variables).length > 0
        ? { ...offer, keepId: this.#takeId(`keep_${Object.keys(offer.variables).join('_')}`) }
        : offer,
    );
    if (node.offers.length > 0 && node.branches.length > 0) node.replyId = this.#takeId(`${id}_reply`);
  }

  #actionOf(action: SourceAction, place: Place): Action[] {
    const tool = action.tool_name ?? action.tool;
    if (!tool || (action.type ?? 'tool') !== 'tool') {
      this.#notes.unresolved(place, `This action, of type ${quoted(action.type)}, names no tool, so no step does it.`);
      return [];
    }
    const mocks = Object.entries(action.mock_responses ?? {}).map(([name, value]) => [name, unwrapped(value)]);
    const variable = action.store_result_variable ?? action.store_result_in ?? undefined;
    return [
      {
        id: this.#takeId(tool),
        tool,
        params: action.tool_params ?? {},
        variable,
        mocks: Object.fromEntries(mocks),
        place,
      },
    ];
  }

  #offersOf(routes: PlacedIntent[], file: FlowFile, isShared: boolean): Offer[] {
    const names = new Names();
    for (const { name } of isShared ? [] : this.shared) names.take(name);
    return routes.map(({ route, place }, index) => {
      const variables = route.set_variables.map(({ name, type, description }): [string, InputSpec] => {
        const { type: declared = 'string', enum: choices } =
          (Object.hasOwn(this.#inputs, name) && this.#inputs[name]) || {};
        const spec = type ? specOf(type, place, this.#notes) : { type: declared, ...(choices && { enum: choices }) };
        return [name, { ...spec, ...(description && { description }) }];
      });
      const name = names.take(idFromHeading(route.intent.split(/\s+/).slice(0, 5).join(' '), index));
      return {
        name,
        description: route.intent,
        variables: Object.fromEntries(variables),
        to: this.#targetOf(route, file, place),
        isShared,
      };
    });
  }

  #targetOf({ target_node, target_node_id, target_flow }: Target, from: FlowFile, place: Place): Node | undefined {
    const id = target_node ?? target_node_id;
    if (id === 'END' || !(id || target_flow)) return undefined;
    const file = target_flow ? this.fileNamed(target_flow) : from;
    const known = this.#files.map(({ fileName }) => fileName);
    if (!file) refuseUnknown(place, `The project has no flow "${target_flow}".`, target_flow ?? '', known);
    return this.#named(file, id || file.flow.root_node_id, place);
  }

  #named(file: FlowFile, id: string, place: Place): Node {
    const node = this.#all.find((each) => each.file === file && each.source.id === id);
    const known = file.flow.nodes.map((each) => each.id);
    return node ?? refuseUnknown(place, `The flow "${file.flow.id}" has no node "${id}".`, id, known);
  }
}

export function firstIdOf(node: Node | undefined): string {
  return node ? (node.actions[0]?.id ?? node.id) : END;
}

export function alwaysLeaves({ branches }: Node): boolean {
  return branches.some(({ condition }) => isAlways(condition));
}

function globalsOf({ flow, at }: FlowFile): PlacedIntent[] {
  return flow.global_intent_routes.map((route, index) => ({ route, place: at('flow', 'global_intent_routes', index) }));
}

function unwrapped(mock: unknown): unknown {
  const isWrapped = typeof mock === 'object' && Object.keys(mock ?? {}).join() === 'result';
  return isWrapped ? (mock as { result: unknown }).result : mock;
}

/** Reverse postorder, with a node's first route first. */
function inFlowOrder(root: Node): Node[] {
  const seen = new Set<Node>();
  const finished: Node[] = [];
  const visit = (node: Node | undefined): void => {
    if (!node || seen.has(node)) return;
    seen.add(node);
    for (const { to } of [...node.branches, ...node.offers].toReversed()) visit(to);
    finished.push(node);
  };
  visit(root);
  return finished.toReversed();
}
