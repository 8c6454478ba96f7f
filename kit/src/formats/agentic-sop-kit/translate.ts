// A flow.json as a flow. Its tools still pass files to one another, so they run unchanged.
import { basename, isAbsolute, posix, resolve } from 'node:path';
import { kitRootOf } from '../../config/kit-root.ts';
import { NO_PLAIN_FILE } from '../../flow/checks/keys.ts';
import type { Flow, InputSpec, Route, Step } from '../../flow/model.ts';
import { isInside, relativePosix } from '../../system/files.ts';
import { access, binding, literal, stepPath, verbatim } from '../translation/cel.ts';
import { commandOf } from '../translation/command-line.ts';
import { Names, titleOf } from '../translation/names.ts';
import type { Place } from '../translation/notes.ts';
import { type Current, settleOrder, withDataflow } from '../translation/order.ts';
import {
  jsonSource,
  limitSteps,
  readShape,
  readSource,
  refuse,
  refuseUnknown,
  type Source,
} from '../translation/source.ts';
import type { Surroundings, Translator } from '../translation/translation.ts';
import { describeStep } from './prose.ts';
import { translateGate, translateWhen } from './rules.ts';
import { type KitFlow, type KitStep, kitFlowSchema } from './shape.ts';

const INPUT = '$INPUT';
const DEFAULT_REVISITS = 3;

export const translate: Translator = (file, surroundings) => ({
  flow: new KitTranslation(file, jsonSource(file, readSource(file)), surroundings).flow('bound'),
});

/** One step of the source, and the ids of the steps that it becomes. */
interface Entry extends KitStep {
  index: number;
  name: string;
  /** A step before it, which reads a file that no step of the flow writes. */
  reader?: string;
  /** A step after a map, because there a gate sees the whole result and here it would see each item. */
  checker?: string;
}

export class KitTranslation {
  readonly #source: Source;
  readonly #surroundings: Surroundings;
  readonly #kit: KitFlow;
  readonly #kitRoot: string;
  readonly #entries: Entry[];
  /** By the file that they write. */
  readonly #writers = new Map<string, Entry[]>();

  constructor(file: string, source: Source, surroundings: Surroundings) {
    this.#source = source;
    this.#surroundings = surroundings;
    this.#kit = readShape(source, kitFlowSchema, surroundings.notes);
    limitSteps(this.#kit.steps.length, source.at('steps'));
    this.#kitRoot = kitRootOf(file, surroundings.root);
    const names = new Names();
    this.#entries = this.#kit.steps.map((step, index) => {
      const kind = step.branch ? 'branch' : step.cmd ? 'cmd' : 'tool';
      return { ...step, index, name: names.take(step.id ?? step.skill ?? `${kind}_${index + 1}`) };
    });
    for (const entry of this.#entries) {
      if (entry.out && !entry.branch)
        this.#writers.set(posix.normalize(entry.out), [...this.#writersOf(entry.out), entry]);
    }
    for (const entry of this.#entries) {
      const read = entry.branch ?? (isMap(entry) ? entry.in : undefined);
      if (read && this.#writersOf(read).length === 0) entry.reader = names.take(`${entry.name}_input`);
      if (isMap(entry) && entry.gate) entry.checker = names.take(`${entry.name}_gate`);
    }
  }

  /** `loops` says what becomes of a jump back that has no bound. */
  flow(loops: 'bound' | 'refuse'): Flow {
    const { name, description } = this.#kit;
    const { notes } = this.#surroundings;
    const drafted = withDataflow(notes, (current) => this.#entries.flatMap((entry) => this.#stepsOf(entry, current)));
    const steps = settleOrder(drafted, ({ id }, goto) => {
      const place = this.placeOf(id, 'cases');
      const problem = `The jump back to "${goto}" makes a cycle with no bound`;
      if (loops === 'refuse') refuse(place, `${problem}. Jump forward, or add "back": true and "max_revisits".`);
      notes.changed(place, `${problem}, so it gets max_revisits: ${DEFAULT_REVISITS}.`);
      return DEFAULT_REVISITS;
    });
    const inputs = { input: this.#input() };
    return { name, ...(description && { description }), inputs, title: titleOf(name), introduction: '', steps };
  }

  placeOf(id: string | undefined, ...path: (string | number)[]): Place {
    const entry = this.#entries.find(({ name, reader, checker }) => id && [name, reader, checker].includes(id));
    return entry ? this.#at(entry, ...path) : this.#source.at();
  }

  #at({ index }: Entry, ...path: (string | number)[]): Place {
    return this.#source.at('steps', index, ...path);
  }

  #input(): InputSpec {
    const { input_default: file, steps } = this.#kit;
    if (!steps.some((step) => (step.branch ?? (step.cmd ? '' : step.in)) === INPUT)) {
      return { type: 'file', description: 'No step reads it.', required: false };
    }
    return { type: 'file', ...(file && { default: this.#fromKit(file) }) };
  }

  #fromKit(path: string): string {
    const { root, sopDir } = this.#surroundings;
    const file = resolve(this.#kitRoot, path);
    return isAbsolute(path) && !isInside(root, file) ? path : relativePosix(sopDir, file).replace(/^(?!\.\.\/)/, './');
  }

  #stepsOf(entry: Entry, current: Current): Step[] {
    const { name, reader, checker, gate, reads, writes, schema_ref, mutates } = entry;
    const data = (path: string): string => {
      const writers = new Map(this.#writersOf(path).map((writer) => [writer.name, stepPath(writer.name)]));
      return reader ? stepPath(reader) : current({ step: name }, writers, '{}');
    };
    const gated = gate && !entry.branch && translateGate(gate, () => this.#originOf(entry));
    const step: Step = {
      id: name,
      ...describeStep(entry, this.#kitRoot),
      ...(entry.branch ? { next: this.#routesOf(entry, data(entry.branch)) } : this.#actionOf(entry, data)),
      ...(!checker && gated),
      ...(mutates && !entry.branch && { mutates }),
      ...(reads && { reads }),
      ...(writes && { writes }),
      ...(schema_ref && { schema_ref }),
    };
    this.#noteIdleKeys(entry);
    const steps = [step];
    if (reader) {
      const file = this.#fileOf(entry, entry.branch ? 'branch' : 'in');
      steps.unshift({
        id: reader,
        title: `${step.title}: read the input`,
        instruction: '',
        tool: 'read-json',
        with: { file },
      });
    }
    if (checker) {
      const set = { items: binding(stepPath(name, 'items')), count: binding(stepPath(name, 'count')) };
      steps.push({ id: checker, title: `${step.title}: check the whole result`, instruction: '', set, ...gated });
    }
    return steps;
  }

  #actionOf(entry: Entry, data: (path: string) => string): Partial<Step> {
    const { cmd, tool, map_over: list, gate } = entry;
    const { notes } = this.#surroundings;
    if (!cmd && !tool) refuse(this.#at(entry), 'This step has none of "tool", "cmd" and "branch". Give it one.');
    const out = this.#outOf(entry);
    if (cmd) {
      const place = this.#at(entry, 'cmd');
      if (gate?.type !== 'cmd_gate')
        notes.changed(place, 'With no cmd_gate, the flow goes on whatever this exits with.');
      return { cmd: verbatim(commandOf(cmd)), any_exit: true, out };
    }
    if (!entry.in) refuse(this.#at(entry), `A tool step needs "in": "${INPUT}", or the "out" of an earlier step.`);
    const path = this.#fromKit(tool ?? '');
    return list
      ? { tool: path, map_over: access(data(entry.in), [list]), concurrency: 1, out }
      : { tool: path, with: { '--in': this.#fileOf(entry, 'in') }, out };
  }

  #routesOf(entry: Entry, data: string): Route[] {
    const cases = [...(entry.cases ?? []).entries()];
    const fallback = cases.find(([, each]) => each.default);
    const live = [...cases.filter(([, { when }]) => when), ...(fallback ? [fallback] : [])];
    if (live.length === 0) refuse(this.#at(entry), 'A branch needs "cases", each with "when" or "default".');
    for (const [at] of cases.filter((each) => !live.includes(each))) {
      this.#surroundings.notes.dropped(this.#at(entry, 'cases', at), 'This case can never be taken.');
    }
    const targets = live.map(([at, { goto }]) => this.#target(goto, this.#at(entry, 'cases', at, 'goto')));
    this.#noteFallThrough(targets.filter(({ index }) => index > entry.index));
    return live.map(([, { when, max_revisits }], position) => {
      const target = targets[position] as Entry;
      const isFallback = fallback && position === live.length - 1;
      return {
        ...(when && !isFallback && { when: translateWhen(when, data) }),
        goto: target.reader ?? target.name,
        ...(max_revisits && { max_revisits }),
      };
    });
  }

  #target(goto: string, place: Place): Entry {
    const [target, twin] = this.#entries.filter(({ id, skill }) => (id ?? skill) === goto);
    const known = this.#entries.flatMap(({ id, skill }) => id ?? skill ?? []);
    if (!target) refuseUnknown(place, `The goto "${goto}" names no step.`, goto, known);
    if (twin) refuse(place, `The goto "${goto}" names two steps. Give one of them another "id".`);
    return target;
  }

  #noteFallThrough(arms: Entry[]): void {
    for (const arm of arms) {
      const above = this.#entries[arm.index - 1];
      const earlier = arms.findLast(({ index }) => index < arm.index);
      if (!earlier || !above || above.branch) continue;
      const message = `The arm "${earlier.name}" runs on into the arm "${arm.name}", because a flow.json has no end marker. In an .sop.md, "next: end" on "${above.name}" stops that.`;
      this.#surroundings.notes.changed(this.#at(above), message);
    }
  }

  #noteIdleKeys(entry: Entry): void {
    const idle: (keyof KitStep)[] = entry.branch
      ? ['cmd', 'tool', 'in', 'out', 'map_over', 'mutates', 'gate']
      : ['cases', ...(entry.cmd ? (['tool', 'in', 'map_over'] as const) : [])];
    for (const key of idle.filter((each) => entry[each])) {
      const kind = key === 'gate' || key === 'cases' ? 'unresolved' : 'dropped';
      this.#surroundings.notes[kind](this.#at(entry, key), `"${key}" does nothing on this kind of step.`);
    }
  }

  #writersOf(path: string): Entry[] {
    return this.#writers.get(posix.normalize(path)) ?? [];
  }

  #outOf(entry: Entry): string {
    const place = this.#at(entry, 'out');
    if (!entry.out) refuse(place, 'This step needs "out", such as "$RUN/result.json".');
    const name = nameInRun(entry.out);
    if (!entry.out.startsWith('$RUN/') || name.startsWith('outside/')) {
      this.#surroundings.notes.changed(place, `A step writes only inside its run, so this goes to files/${name}.`);
    }
    return name;
  }

  /** A file to read, as `with` names it. */
  #fileOf(entry: Entry, key: 'in' | 'branch'): string {
    const path = entry[key] ?? '';
    if (path === INPUT) return binding('inputs.input');
    if (path === '$RUN') return '.';
    if (path.startsWith('$RUN/') || this.#writersOf(path).length > 0) return verbatim(nameInRun(path));
    if (!/\$(INPUT|RUN)/.test(path)) return verbatim(path);
    return refuse(this.#at(entry, key), `Write "${INPUT}" alone, or a path that starts with "$RUN/".`);
  }

  /** The source at the head of the files that lead to a step. A tool's own `trace` list is only a claim. */
  #originOf(entry: Entry): string {
    let head = entry;
    for (let above: Entry | undefined = entry; above; ) {
      head = above;
      above = head.cmd ? undefined : this.#writersOf(head.in ?? '').find(({ index }) => index < head.index);
    }
    const { root, sopDir, notes } = this.#surroundings;
    const path = head.in ?? INPUT;
    if (head.cmd && head !== entry) return stepPath(head.name, 'stdout');
    if (head.cmd || path.startsWith('$RUN')) {
      notes.changed(this.#at(entry, 'gate'), 'No source leads to this step, so its values are traced to the input.');
    }
    return head.cmd || path.startsWith('$') ? 'inputs.input' : literal(relativePosix(sopDir, resolve(root, path)));
  }
}

function isMap({ map_over, branch, cmd }: KitStep): boolean {
  return Boolean(map_over && !branch && !cmd);
}

function nameInRun(path: string): string {
  const name = posix.normalize(path.replace(/^\$RUN\//, ''));
  return NO_PLAIN_FILE.test(name) || name.includes('$') ? `outside/${basename(name).replaceAll('$', '')}` : name;
}
