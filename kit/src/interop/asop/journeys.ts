// A journey as a saved case. It names the nodes that a conversation visits, and a case needs the replies that lead there.

import { member } from '../../data/json.ts';
import { evaluateCondition } from '../../flow/expression.ts';
import { whyUnfit } from '../../flow/input-values.ts';
import type { InputSpec } from '../../flow/model.ts';
import type { Case, Cue } from '../../formats/cases-schema.ts';
import { access } from '../../formats/translation/cel.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { quoted } from '../../formats/translation/source.ts';
import { toCel } from './conditions.ts';
import type { Graph, Node } from './graph.ts';
import type { FlowFile } from './project.ts';
import type { Journey } from './shape.ts';
import { keyOf, keysWrittenBy } from './steps.ts';

/** How many nodes a search may enter, and how many of them between two replies. */
const MOST_VISITS = 20_000;
const MOST_HOPS = 100;

interface Stop {
  id: unknown;
  /** Undefined is the end. */
  node: Node | undefined;
  mock: string;
  user: string | undefined;
}

/** A conversation so far. */
interface Walk {
  /** Where it waits. Undefined once it has ended. */
  at: Node | undefined;
  /** How many of the journey's stops it has reached. */
  reached: number;
  variables: Record<string, unknown>;
  script: Cue[];
  path: string[];
}

export class JourneyReader {
  readonly #graph: Graph;
  readonly #inputs: Record<string, InputSpec>;
  readonly #notes: Notes;
  #stops: Stop[] = [];
  #visits = 0;

  constructor(graph: Graph, inputs: Record<string, InputSpec>, notes: Notes) {
    this.#graph = graph;
    this.#inputs = inputs;
    this.#notes = notes;
  }

  caseOf({ name, description, steps }: Journey, file: FlowFile, place: Place): Case | undefined {
    const stops = steps.flatMap((_, index) => this.#stopsOf(steps.slice(0, index + 1), name, file, place));
    const lost = stops.find(({ id, node }) => !node && id !== 'END');
    const found = lost ? undefined : this.#follow(stops);
    if (!found) {
      const why = lost
        ? `no route leads to a node ${quoted(lost.id)}`
        : 'no replies lead through its nodes with its mocks';
      this.#notes.dropped(place, `The journey "${name}" is no case, because ${why}.`);
      return undefined;
    }
    const { walk, inputs } = found;
    if (
      Object.keys(inputs).length > 0 ||
      walk.script.some(({ answer, user }) => user !== undefined && Object.keys(answer ?? {}).length > 1)
    ) {
      this.#notes.changed(
        place,
        `A journey gives no values, so those in the case "${name}" were chosen to follow its route.`,
      );
    }
    const remarks = [
      description,
      ...steps.flatMap(({ user_says, agent_says, notes }) => [
        user_says && `User: ${user_says}`,
        agent_says && `Agent: ${agent_says}`,
        notes,
      ]),
    ];
    const told = remarks.filter(Boolean).join('\n');
    return {
      name,
      ...(told && { description: told }),
      ...(Object.keys(inputs).length > 0 && { inputs }),
      script: walk.script,
      expect: { ...(walk.at && { state: 'WAITING_AGENT', waiting: walk.at.replyId }), path: walk.path },
    };
  }

  /** The nodes that the last of these steps passes through, and the one that it reaches. */
  #stopsOf(steps: Journey['steps'], journey: string, file: FlowFile, place: Place): Stop[] {
    const { nodes } = this.#graph;
    const {
      current_flow: flow,
      current_node: id,
      intermediate_nodes: passed = [],
      user_says: user,
    } = steps.at(-1) ?? {};
    const owner = flow ? this.#graph.fileNamed(flow) : file;
    const mock = steps.findLast((step) => step.mock_journey)?.mock_journey;
    if (!owner) this.#notes.changed(place, `There is no flow "${flow}", so its nodes are looked for in the others.`);
    if (mock && !nodes.some(({ actions }) => actions.some(({ mocks }) => Object.hasOwn(mocks, mock)))) {
      this.#notes.changed(place, `No action has a mock response for "${mock}", so the defaults are used.`);
    }
    return [...passed, id].flatMap((each, index) => {
      const named = nodes.filter(({ source }) => source.id === each);
      const node = named.find((other) => other.file === owner) ?? named[0];
      if (node || index === passed.length) return { id: each, node, mock: mock ?? journey, user: user ?? undefined };
      this.#notes.dropped(place, `No route leads to the intermediate node ${quoted(each)}.`);
      return [];
    });
  }

  #follow(stops: Stop[]): { walk: Walk; inputs: Record<string, unknown> } | undefined {
    this.#stops = stops;
    this.#visits = 0;
    const defaults = Object.fromEntries(
      Object.entries(this.#inputs).map(([name, spec]) => [name, spec.default ?? null]),
    );
    const changes = Object.entries(this.#inputs).flatMap(([name, spec]) =>
      this.#candidates(name, spec, '').map((value) => ({ [name]: value })),
    );
    for (const inputs of [{}, ...changes]) {
      const first = this.#enter({
        at: this.#graph.nodes[0],
        reached: 0,
        variables: { ...defaults, ...inputs },
        script: [],
        path: [],
      });
      const walk = first && this.#search(first, first.reached === 0);
      if (walk) return { walk, inputs };
    }
    return undefined;
  }

  /** Each reply must reach the next stop. The first need not, for a journey that leaves out its opening. */
  #search(walk: Walk, isOpening = false): Walk | undefined {
    const { at, reached } = walk;
    const stop = this.#stops[reached];
    if (!stop) return walk;
    if (!at) return undefined;
    for (const offer of at.offers) {
      const user = stop.user ?? this.#stops[reached - 1]?.user ?? '';
      for (const values of this.#choices(offer.variables, [stop.user, this.#stops[reached - 1]?.user].join(' '))) {
        const next = this.#enter({
          at: offer.to,
          reached,
          variables: { ...walk.variables, ...values },
          script: [...walk.script, { step: at.replyId, user, answer: { intent: offer.name, ...values } }],
          path: [...walk.path, at.replyId, ...(offer.keepId ? [offer.keepId] : [])],
        });
        const isAhead = next && (next.reached > reached || isOpening);
        const found = isAhead ? this.#search(next) : undefined;
        if (found) return found;
      }
    }
    // The user and the agent may talk on at one node.
    return stop.node === at && reached > 0 ? this.#search({ ...walk, reached: reached + 1 }) : undefined;
  }

  /** Runs actions and conditions up to the next node that waits. Undefined where it never stops. */
  #enter(start: Walk): Walk | undefined {
    const walk = { ...start, variables: { ...start.variables }, script: [...start.script], path: [...start.path] };
    const mock = this.#stops[walk.reached]?.mock;
    for (let hops = 0; hops < MOST_HOPS && this.#visits++ < MOST_VISITS; hops++) {
      const { at: node } = walk;
      const stop = this.#stops[walk.reached];
      if (stop && stop.node === node) walk.reached++;
      if (!node) return walk;
      for (const action of node.actions) {
        const names = [stop?.mock, mock, 'default', Object.keys(action.mocks)[0]];
        const answer = names.map((name) => member(action.mocks, name ?? '')).find((each) => each !== undefined) ?? {};
        for (const key of keysWrittenBy(action)) walk.variables[key] = answer;
        walk.script.push({ step: action.id, answer });
        walk.path.push(action.id);
      }
      if (this.#graph.speaksAlone(node)) walk.script.push({ step: node.id, answer: 'Done.' });
      const taken = node.branches.find(({ condition }) => this.#holds(condition, walk.variables));
      if (node.branches.length > 0 || node.offers.length === 0) walk.path.push(node.id);
      if (!taken && node.offers.length > 0) return walk;
      walk.at = taken?.to;
    }
    return undefined;
  }

  #holds(condition: Node['branches'][number]['condition'], variables: Record<string, unknown>): boolean {
    const when = toCel(condition, (path) => {
      const { key, below } = keyOf(path);
      return { expression: access('inputs', [key, ...below]), mayBeMissing: true };
    });
    const result = evaluateCondition(when ?? 'true', { inputs: variables });
    return result.ok && result.value;
  }

  #choices(specs: Record<string, InputSpec>, said: string): Record<string, unknown>[] {
    return Object.entries(specs).reduce<Record<string, unknown>[]>(
      (sets, [name, spec]) =>
        sets
          .flatMap((set) => this.#candidates(name, spec, said).map((value) => ({ ...set, [name]: value })))
          .slice(0, 256),
      [{}],
    );
  }

  /** What the user said comes first, and then values on either side of each condition on the variable. */
  #candidates(name: string, spec: InputSpec, said: string): unknown[] {
    const clauses = this.#graph.nodes.flatMap(({ branches }) => branches.flatMap(({ condition }) => condition.flat()));
    const compared = clauses.flatMap((clause) =>
      typeof clause === 'object' && clause.path.join() === name ? [clause.value] : [],
    );
    const words = said.match(/[\w-]*\d(?:[\w.-]*\w)?/g) ?? [];
    const values = [
      ...(spec.enum ?? compared).filter((value) => said.toLowerCase().includes(String(value).toLowerCase())),
      ...words.flatMap((word) => [word, Number(word)]),
      ...(spec.enum ?? []),
      ...compared.flatMap((value) => (typeof value === 'number' ? [value, value + 1, value - 1] : [value])),
      `example ${name}`,
      1,
      true,
      false,
    ];
    return [...new Set(values)].filter((value) => value !== null && value !== '' && !whyUnfit(spec, value));
  }
}
