// The steps that ZeroClaw's steps become, with their data and their jumps.
import { isRecord, type Path } from '../../data/json.ts';
import { END, MOST, type Route, type Step } from '../../flow/model.ts';
import { access, binding, stepPath } from '../../formats/translation/cel.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import type { Current } from '../../formats/translation/order.ts';
import { quoted, refuse } from '../../formats/translation/source.ts';
import { toolCall } from '../../formats/translation/tool-call.ts';
import type { Surroundings } from '../../formats/translation/translation.ts';
import { translateCapability } from './capabilities.ts';
import { translateBindings, translateCondition } from './conditions.ts';
import { type Entry, firstIdOf } from './layout.ts';
import { describeScope, isInScope } from './scopes.ts';

const PAYLOAD = 'inputs.payload';

export class StepBuilder {
  readonly #entries: Entry[];
  readonly #owner: string | undefined;
  readonly #surroundings: Surroundings;
  readonly #notes: Notes;
  readonly #current: Current;
  /** The steps whose result is piped on. A checkpoint passes on what it was given. */
  readonly #piping: Map<string, string>;

  /** `owner` is the SOP's own agent. */
  constructor(entries: Entry[], owner: string | undefined, surroundings: Surroundings, current: Current) {
    this.#entries = entries;
    this.#owner = owner;
    this.#surroundings = surroundings;
    this.#notes = surroundings.notes;
    this.#current = current;
    this.#piping = new Map(entries.filter(({ isCheckpoint }) => !isCheckpoint).map(({ id }) => [id, stepPath(id)]));
  }

  stepsOf(entry: Entry): Step[] {
    const { id, readyId, inputId, gateId, callIds, number, body } = entry;
    const title = `${number}. ${entry.title}`;
    const input = entry.index === 0 ? PAYLOAD : this.#pipedInto(entry);
    const policy = this.#failurePolicyOf(entry);
    const steps: Step[] = [];
    if (readyId) {
      const next = [{ when: this.#readiness(entry), goto: firstIdOf({ ...entry, readyId: undefined }) }];
      steps.push({ id: readyId, title: `Before step ${number}: check what it depends on`, instruction: '', next });
    }
    if (inputId) {
      const output = { properties: { input: this.#schemaOf(entry, 'input') ?? {} } };
      steps.push({
        id: inputId,
        title: `Before step ${number}: check its input`,
        instruction: '',
        set: { input: binding(input) },
        output,
      });
    }
    if (gateId) {
      const instruction = [`Allow "${entry.title}" to start.`, body.replace(/^(?=.)/gm, '> ')]
        .filter(Boolean)
        .join('\n\n');
      steps.push({
        id: gateId,
        title: `Before step ${number}: approval`,
        instruction,
        ...this.#approvalOf(entry, input),
      });
    }
    steps.push(...callIds.map((_, at) => ({ ...this.#callOf(entry, at), ...policy })));

    const action = entry.isCheckpoint ? this.#approvalOf(entry, input) : this.#workOf(entry, input);
    const instruction = [body, action.instruction, this.#outcomesOf(entry)].filter(Boolean).join('\n\n');
    const { retry: _retry, ...unretried } = policy;
    const failure = entry.isCheckpoint ? unretried : policy;
    return [...steps, { id, title, ...action, instruction, ...failure, next: this.#routesOf(entry) }];
  }

  #pipedInto(entry: Entry): string {
    return this.#current({ step: firstIdOf(entry) }, this.#piping, PAYLOAD);
  }

  /** `steps.N.path`, as step `at` sees it. Undefined where there is no such step. */
  #fieldOf([root, number, ...path]: Path, at: Parameters<Current>[0]): string | undefined {
    const writer = root === 'steps' ? this.#entries.find((entry) => entry.number === number) : undefined;
    if (!writer) return undefined;
    const shown = writer.isCheckpoint ? this.#pipedInto(writer) : undefined;
    // A checkpoint's result is what it was shown, which a later step may since have replaced in the pipe.
    const id = shown && this.#entries.slice(0, writer.index).findLast(({ isCheckpoint }) => !isCheckpoint)?.id;
    if (shown && (!id || shown === PAYLOAD)) return access(PAYLOAD, path);
    return access(this.#current(at, new Map([[id || writer.id, stepPath(id || writer.id)]]), '{}'), path);
  }

  #readiness(entry: Entry): string {
    const needed = entry.routing.depends_on.map((number) => this.#numbered(number, entry.at('routing', 'depends_on')));
    const message = 'Where a dependency has not run, ZeroClaw would wait for ever. Here the run fails.';
    this.#notes.changed(entry.at('routing', 'depends_on'), message);
    return needed.map(({ id }) => `has(${stepPath(id)})`).join(' && ');
  }

  #approvalOf(entry: Entry, input: string): Partial<Step> {
    const { policy, edit, gate_prompt: prompt } = entry;
    const notice =
      prompt &&
      translateBindings(prompt, (path) => {
        const field = access(input, path);
        return path.length > 0 ? `has(${field}) ? ${field} : '[TBD]'` : undefined;
      });
    const writer = this.#entries.find(({ id }) => input === stepPath(id));
    const amend = edit && writer && !policy ? [`${writer.id}.${edit}`] : undefined;
    if (edit && !amend) {
      const fix = 'Name it as STEP.FIELD under "amend", beside any approvers.';
      this.#notes.dropped(entry.at('edit'), `An approver can no longer rewrite "${edit}". ${fix}`);
    }
    return {
      approval: policy ?? (amend ? { amend } : true),
      with: { ...(notice && { notice }), input: binding(input) },
    };
  }

  #workOf(entry: Entry, input: string): Partial<Step> {
    const { kind, capability, callIds, gateId } = entry;
    const notes = this.#notes;
    const output = this.#schemaOf(entry, 'output');
    const role = entry.agent ?? this.#owner ?? true;
    for (const key of (['edit', 'gate_prompt'] as const).filter((each) => entry[each] && !gateId)) {
      notes.dropped(entry.at(key), `${quoted(entry[key])} is for an approval, and this step has none.`);
    }
    if (entry.with !== undefined && !isRecord(entry.with))
      notes.unresolved(entry.at('with'), `${quoted(entry.with)} is not an object.`);
    const given = isRecord(entry.with) ? entry.with : {};
    if (kind === 'capability') {
      const step = translateCapability(capability, { given, input, place: entry.at('capability'), notes });
      const gates = [...(step.gates ?? []), ...(output ? [{ schema: output }] : [])];
      return { ...step, ...(step.agent && { agent: role }), ...(gates.length > 0 && { gates }) };
    }
    if (capability) notes.dropped(entry.at('capability'), 'A capability runs only on a step with "kind: capability".');
    const calls = callIds.length > 0 && { calls: callIds.map((call) => binding(stepPath(call))) };
    return {
      agent: role,
      instruction: describeScope(entry, notes),
      with: { ...translateBindings(given, () => undefined), input: binding(input), ...calls },
      ...(output && { output }),
    };
  }

  #schemaOf(entry: Entry, side: 'input' | 'output'): Record<string, unknown> | undefined {
    const schema = entry.schema?.[side];
    if (schema === undefined || isRecord(schema)) return schema;
    this.#notes.unresolved(
      entry.at('schema', side),
      `${quoted(schema)} is not a JSON Schema, so nothing checks this ${side}.`,
    );
    return undefined;
  }

  #callOf(entry: Entry, at: number): Step {
    const { tool = '', args = {} } = entry.calls[at] ?? {};
    const [id = '', place] = [entry.callIds[at], entry.at('calls', at)];
    const given = translateBindings(args, (path, whole) => {
      const [root, position, ...rest] = path;
      const earlier = root === 'calls' && typeof position === 'number' && position < at && entry.callIds[position];
      const field = earlier ? stepPath(earlier, ...rest) : this.#fieldOf(path, { step: id });
      if (!field || field.startsWith('{}')) this.#notes.unresolved(place, `${whole} names no earlier step or call.`);
      return field;
    });
    if (!isInScope(tool, entry)) this.#notes.unresolved(place, `The step's own tool scope does not allow "${tool}".`);
    const call = toolCall(tool, place, this.#surroundings);
    const role = call.agent && (entry.agent ?? this.#owner);
    const title = `Before step ${entry.number}: call ${tool}`;
    return { id, title, ...call, ...(role && { agent: role }), with: isRecord(given) ? given : { value: given } };
  }

  #failurePolicyOf(entry: Entry): Pick<Step, 'retry' | 'on_failure'> {
    const { on_failure: policy } = entry;
    if (typeof policy !== 'object') return {};
    const place = entry.at('on_failure');
    if ('goto' in policy) return { on_failure: firstIdOf(this.#numbered(policy.goto.step, place)) };
    const retry = Math.min(policy.retry.max, MOST.retries);
    if (entry.isCheckpoint) this.#notes.dropped(place, 'An approval is never retried.');
    else if (retry > 2)
      this.#notes.changed(place, `ZeroClaw stops at 2 retries by default. Here there may be ${retry}.`);
    return { retry };
  }

  /** `when` guards the jump out of a step, and not the step. */
  #routesOf(entry: Entry): Route[] {
    const { when, next, terminal, switch: rules } = entry.routing;
    const below = this.#entries[entry.index + 1];
    const plain = { goto: terminal || !below ? END : firstIdOf(below) };
    const jump = next === undefined ? plain : { goto: firstIdOf(this.#numbered(next, entry.at('routing', 'next'))) };
    if (next !== undefined && rules.length > 0)
      this.#notes.dropped(entry.at('routing', 'next'), 'The switch comes first, so "next" is never used.');
    const routes = rules.length > 0 ? this.#switchOf(entry) : [jump];
    const place = entry.at('routing', 'when');
    const guard = this.#conditionOf(when, entry, place);
    if (!guard) return routes;
    if (rules.length > 0) return [{ when: `!(${guard})`, ...plain }, ...routes];
    if (jump.goto !== plain.goto) return [{ when: guard, ...jump }, plain];
    this.#notes.unresolved(
      place,
      `${quoted(when)} guards only a jump, and this step has none. To skip the step, write skip_when.`,
    );
    return routes;
  }

  /** A case of `next` has no name, so the switch's names are kept in the prose. */
  #outcomesOf({ routing, at }: Entry): string {
    const outcomes = routing.switch.map(({ name, goto }) => {
      const target =
        goto === undefined ? 'the end' : `step ${goto}, ${this.#numbered(goto, at('routing', 'switch')).title}`;
      return `- ${name}: ${target}`;
    });
    return outcomes.length > 0 ? ['Code picks what follows from the result:', ...outcomes].join('\n') : '';
  }

  #switchOf(entry: Entry): Route[] {
    const place = entry.at('routing', 'switch');
    const routes: Route[] = [];
    for (const { name, when, goto } of entry.routing.switch) {
      if (routes.some((route) => !route.when)) {
        this.#notes.dropped(place, `The rule "${name}" comes after one that always matches.`);
        continue;
      }
      if (goto === undefined)
        this.#notes.unresolved(place, `The rule "${name}" has no target. It ends the run until it is given one.`);
      const condition = this.#conditionOf(when, entry, place);
      routes.push({
        ...(condition && { when: condition }),
        goto: goto === undefined ? END : firstIdOf(this.#numbered(goto, place)),
      });
    }
    if (routes.some((route) => !route.when)) return routes;
    this.#notes.changed(
      place,
      'As in ZeroClaw, the run ends well where no rule matches. Remove the last case to have it fail.',
    );
    return [...routes, { goto: END }];
  }

  #conditionOf(condition: string | undefined, { id }: Entry, place: Place): string | undefined {
    if (!condition?.trim()) return undefined;
    const translated = translateCondition(condition, (path) => this.#fieldOf(path, { step: id, after: true }));
    if (!translated)
      this.#notes.unresolved(
        place,
        `${quoted(condition)} is not one comparison of a step's field, so it stands as false.`,
      );
    return translated ?? 'false';
  }

  #numbered(number: number, place: Place): Entry {
    return this.#entries.find((entry) => entry.number === number) ?? refuse(place, `There is no step ${number}.`);
  }
}
