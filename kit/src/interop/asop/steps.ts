// The steps that a node becomes: its actions, its conditions, the wait for the user, and the keeping of variables.
import type { Path } from '../../data/json.ts';
import { END, type InputSpec, type Intent, type Route, type Step } from '../../flow/model.ts';
import { access, binding, stepPath, verbatim } from '../../formats/translation/cel.ts';
import { titleOf } from '../../formats/translation/names.ts';
import type { Place } from '../../formats/translation/notes.ts';
import type { Current } from '../../formats/translation/order.ts';
import { toolCall } from '../../formats/translation/tool-call.ts';
import type { Surroundings } from '../../formats/translation/translation.ts';
import { type Field, toCel, variablePath } from './conditions.ts';
import { type Action, alwaysLeaves, firstIdOf, type Graph, type Node, type Offer } from './graph.ts';

/** Where a variable, or a tool's result of this turn, is kept. Both are named by the start of a path. */
export function keyOf([first, ...rest]: Path): { key: string; below: Path } {
  if (first !== 'action_results') return { key: String(first), below: rest };
  const [tool, ...inner] = rest;
  return { key: resultKey(String(tool)), below: inner[0] === 'result' ? inner.slice(1) : inner };
}

export function keysWrittenBy({ tool, variable }: Action): string[] {
  return [resultKey(tool), ...(variable ? [variable] : [])];
}

function resultKey(tool: string): string {
  return `action_results.${tool}`;
}

/** Only these go in the front matter. One that sets variables needs a step of its own at each node. */
export function isFlowWide({ isShared, variables }: Offer): boolean {
  return isShared && Object.keys(variables).length === 0;
}

export function intentOf({ description, variables, to, keepId }: Node['offers'][number]): Intent {
  return { description, ...(keepId && { variables }), goto: keepId ?? firstIdOf(to) };
}

export class StepBuilder {
  readonly #graph: Graph;
  readonly #inputs: Record<string, InputSpec>;
  readonly #surroundings: Surroundings;
  readonly #current: Current;
  /** For each variable, the steps that set it, and where each one keeps it. */
  readonly #writers = new Map<string, Map<string, string>>();

  constructor(graph: Graph, inputs: Record<string, InputSpec>, surroundings: Surroundings, current: Current) {
    this.#graph = graph;
    this.#inputs = inputs;
    this.#surroundings = surroundings;
    this.#current = current;
    const write = (key: string, id: string, expression: string): void =>
      void this.#writers.set(key, (this.#writers.get(key) ?? new Map()).set(id, expression));
    for (const { actions, offers } of graph.nodes) {
      for (const action of actions) for (const key of keysWrittenBy(action)) write(key, action.id, stepPath(action.id));
      for (const { keepId = '', variables } of offers)
        for (const name of Object.keys(variables)) write(name, keepId, stepPath(keepId, name));
    }
  }

  stepsOf(node: Node): Step[] {
    const { id, replyId, source, offers, branches } = node;
    const instruction = source.agent_instructions ?? '';
    const steps = node.actions.map((action) => this.#callOf(action, source.id));
    if (branches.length > 0 || offers.length === 0) {
      const otherwise = alwaysLeaves(node) ? [] : [{ goto: offers.length > 0 ? replyId : END }];
      const speech: Partial<Step> = this.#graph.speaksAlone(node)
        ? { agent: true, ...this.#mentionedBy(instruction, node), output: { type: 'string' } }
        : {};
      steps.push({ id, title: titleOf(id), instruction, ...speech, next: [...this.#routesOf(node), ...otherwise] });
    }
    if (offers.length === 0) return steps;

    // The engine does not offer a flow-wide intent at its own target, and ASOP Studio does.
    const own = offers.filter((offer) => !isFlowWide(offer) || firstIdOf(offer.to) === replyId);
    steps.push({
      id: replyId,
      title: replyId === id ? titleOf(id) : `${titleOf(id)}: the user's reply`,
      instruction: (replyId === id && instruction) || 'Wait for the user to say what they want.',
      agent: true,
      ...this.#mentionedBy(instruction, node),
      intents: Object.fromEntries(own.map((offer) => [offer.name, intentOf(offer)])),
    });
    for (const { keepId, variables, to } of offers) {
      const names = Object.keys(variables);
      const set = Object.fromEntries(names.map((name) => [name, binding(stepPath(replyId, name))]));
      if (keepId)
        steps.push({
          id: keepId,
          title: `${titleOf(id)}: keep ${names.join(', ')}`,
          instruction: '',
          set,
          next: firstIdOf(to),
        });
    }
    return steps;
  }

  #isVariable(key: string): boolean {
    return this.#writers.has(key) || Object.hasOwn(this.#inputs, key);
  }

  /** The agent sees only what a step gives it, so it is given the variables that the instruction names. */
  #mentionedBy(instruction: string, { replyId, at }: Node): Pick<Step, 'with'> {
    const words = instruction.match(/action_results\.\w+|[\p{L}\p{N}_]+/gu);
    const names = [...new Set(words)].filter((word) => this.#isVariable(word));
    const values = names.map((name) => [name, this.#fieldOf(name.split('.'), replyId, at()).expression]);
    const given = values.flatMap(([name, value = 'null']) => (value === 'null' ? [] : [[name, binding(value)]]));
    return given.length > 0 ? { with: Object.fromEntries(given) } : {};
  }

  #callOf({ id, tool, params, variable, place }: Action, nodeId: string): Step {
    const argumentOf = (value: unknown): unknown => {
      const path = typeof value === 'string' ? variablePath(value) : [];
      if (path.length > 0 && this.#isVariable(keyOf(path).key)) {
        const { expression, mayBeMissing } = this.#fieldOf(path, id, place);
        return binding(mayBeMissing ? `has(${expression}) ? ${expression} : null` : expression);
      }
      this.#surroundings.notes.changed(
        place,
        `${JSON.stringify(value)} is no variable, so it is passed as it is. ASOP Studio passes null.`,
      );
      return verbatim(value);
    };
    const given = Object.entries(params).map(([name, value]) => [name, argumentOf(value)]);
    const call = toolCall(tool, place, this.#surroundings);
    return {
      id,
      title: `${titleOf(nodeId)}: call ${tool}${variable ? ` for ${variable}` : ''}`,
      ...call,
      ...(given.length > 0 && { with: Object.fromEntries(given) }),
    };
  }

  #routesOf({ id, branches }: Node): Route[] {
    return branches.map(({ condition, to, place }) => {
      const when = toCel(condition, (path) => this.#fieldOf(path, id, place));
      return { ...(when && { when }), goto: firstIdOf(to) };
    });
  }

  #fieldOf(path: Path, step: string, place: Place): Field {
    const { key, below } = keyOf(path);
    if (!this.#isVariable(key)) this.#surroundings.notes.changed(place, `Nothing sets "${key}", so it is always null.`);
    const initial = Object.hasOwn(this.#inputs, key) ? access('inputs', [key]) : 'null';
    const value = this.#current({ step }, this.#writers.get(key) ?? new Map(), initial);
    if (value === 'null') return { expression: value, mayBeMissing: false };
    return { expression: access(value, below), mayBeMissing: below.length > 0 };
  }
}
