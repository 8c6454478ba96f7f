// An sdtk workflow: a graph of stages, each of which waits for those in its `depends_on`.
import { posix } from 'node:path';
import { NO_PLAIN_FILE } from '../../flow/checks/keys.ts';
import { MOST, type Step } from '../../flow/model.ts';
import { asTitle } from '../../formats/sop-prose.ts';
import { access, binding, stepPath, verbatim } from '../../formats/translation/cel.ts';
import { fileStemOf, Names, titleOf } from '../../formats/translation/names.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import {
  jsonSource,
  limitSteps,
  noteUnknownKey,
  quoted,
  readShape,
  readSource,
  refuse,
  refuseUnknown,
  type Source,
} from '../../formats/translation/source.ts';
import type { Translator } from '../../formats/translation/translation.ts';
import { kanbanOf, readRuntimeMap } from './runtime-map.ts';
import { type Stage, workflowSchema } from './shape.ts';
import { EVIDENCE_SCHEMA, EVIDENCE_TAG, translateTask } from './tasks.ts';

interface Placed extends Stage {
  name: string;
  at: Source['at'];
  needs: Placed[];
}

export const translate: Translator = (file, surroundings) => {
  const { notes } = surroundings;
  const source = jsonSource(file, readSource(file));
  const { workflow_id: name, description, stages } = readShape(source, workflowSchema, notes);
  limitSteps(stages.length, source.at('stages'));
  const runtime = readRuntimeMap(file, surroundings);
  const files: Record<string, string> = {};
  const steps = new Map<Placed, Step>();

  const actionOf = (stage: Placed): Partial<Step> => {
    const context = {
      goal: binding('inputs.goal'),
      feature_key: binding('inputs.feature_key'),
      ...resultsOf(workBefore(stage)),
    };
    if (stage.type === 'task') return translateTask({ stage, place: stage.at(), runtime, context }, notes);
    noteTaskKeys(stage, notes);
    if (stage.type === 'report') {
      const template = `${fileStemOf(name)}.${stage.name}.md`;
      const earlier = [...steps].filter(([other]) => other.type !== 'report' && ancestorsOf(stage).has(other));
      files[template] = templateOf(
        name,
        earlier.map(([, step]) => step),
      );
      const target = stage.output && { file: reportFileOf(stage.output.path, stage.at('output')) };
      return {
        tool: 'render',
        with: { template, ...target, results: {}, ...resultsOf(earlier.map(([other]) => other)) },
      };
    }
    if (stage.type !== 'human_gate') {
      notes.unresolved(
        stage.at('type'),
        `The type "${stage.type}" of "${stage.id}" is not known. An approval stands in its place.`,
      );
    }
    return { approval: true };
  };
  for (const stage of inDependencyOrder(stages, source)) {
    const action = actionOf(stage);
    const step: Step = {
      id: stage.name,
      title: stage.title ?? titleOf(stage.id),
      needs: stage.needs.map((needed) => needed.name),
      ...action,
      instruction: [stage.description, stage.prompt, action.instruction].filter(Boolean).join('\n\n'),
    };
    steps.set(stage, { ...step, ...limitsOf(stage, step, notes) });
  }

  const all = [...steps.values()];
  const manual = Object.entries(runtime?.roles ?? {}).filter(
    ([role, settings]) => settings.adapter === 'manual' && all.some(({ agent }) => agent === role),
  );
  const kanban = kanbanOf(runtime, surroundings);
  return {
    flow: {
      name,
      ...(description && { description }),
      inputs: { goal: { type: 'string', required: false }, feature_key: { type: 'string', required: false } },
      ...(all.some(({ schema_ref }) => schema_ref) && { schemas: { [EVIDENCE_TAG]: EVIDENCE_SCHEMA } }),
      ...(kanban && { kanban }),
      ...(runtime?.environment_id && { metadata: { environment_id: runtime.environment_id } }),
      title: titleOf(name),
      introduction: '',
      steps: all,
    },
    files,
    roles: Object.fromEntries(manual.map(([role]) => [role, { person: role }])),
  };
};

function noteTaskKeys({ type, params, role, output, at }: Placed, notes: Notes): void {
  for (const [key, value] of Object.entries(params ?? {})) noteUnknownKey(notes, at('params', key), key, value, []);
  if (output && type !== 'report') notes.dropped(at('output'), `A gate writes nothing to ${quoted(output.path)}.`);
  if (role && type === 'report') notes.dropped(at('role'), `Code writes the report, and not the role "${role}".`);
  else if (role) {
    const message = `The role "${role}" may be meant to limit who passes this gate. Name them as its "approvers".`;
    notes.unresolved(at('role'), message);
  }
}

/** The file's own order, but for a stage that is written above one that it depends on. */
function inDependencyOrder(stages: Stage[], source: Source): Placed[] {
  const names = new Names();
  const byId = new Map<string, Placed>();
  for (const [index, stage] of stages.entries()) {
    const at: Source['at'] = (...path) => source.at('stages', index, ...path);
    if (byId.has(stage.id)) refuse(at('id'), `Two stages have the id "${stage.id}". Give one of them another.`);
    byId.set(stage.id, { ...stage, name: names.take(stage.id), at, needs: [] });
  }
  const ordered = new Set<Placed>();
  const visit = (stage: Placed, trail: Placed[]): void => {
    if (ordered.has(stage)) return;
    if (trail.includes(stage)) {
      const cycle = [...trail.slice(trail.indexOf(stage)), stage].map(({ id }) => id).join(' depends on ');
      refuse(stage.at('depends_on'), `These stages make a cycle: ${cycle}. Remove one of the dependencies.`);
    }
    for (const id of new Set(stage.depends_on)) {
      const needed = byId.get(id);
      if (!needed) refuseUnknown(stage.at('depends_on'), `There is no stage "${id}".`, id, [...byId.keys()]);
      visit(needed, [...trail, stage]);
      stage.needs.push(needed);
    }
    ordered.add(stage);
  };
  for (const stage of byId.values()) visit(stage, []);
  return [...ordered];
}

function ancestorsOf(stage: Placed): Set<Placed> {
  const found = new Set(stage.needs);
  for (const each of found) for (const needed of each.needs) found.add(needed);
  return found;
}

/** The stages that it depends on. A gate does no work, so those behind one count too. */
function workBefore(stage: Placed): Placed[] {
  const found = new Set(stage.needs);
  for (const each of found) if (each.type === 'human_gate') for (const needed of each.needs) found.add(needed);
  return [...found];
}

function resultsOf(stages: Placed[]): { results?: Record<string, string> } {
  const results = stages.map(({ name }) => [name, binding(stepPath(name))]);
  return results.length > 0 ? { results: Object.fromEntries(results) } : {};
}

function limitsOf(stage: Placed, { approval }: Step, notes: Notes): Partial<Step> {
  const { retry, skip_when: skip, timeout, timeout_ms: ms, at } = stage;
  if (skip !== undefined && skip !== null && skip !== false) {
    const message = `"${stage.id}" has the skip rule ${quoted(skip)}, whose meaning is not published. Write it as skip_when on the step.`;
    notes.unresolved(at('skip_when'), message);
  }
  if (timeout !== undefined && timeout !== null) {
    notes.dropped(
      at('timeout'),
      `The timeout ${quoted(timeout)} has no known unit. Give the step a timeout in seconds.`,
    );
  }
  const attempts = approval ? undefined : retry?.max;
  if (attempts !== undefined && attempts > MOST.retries)
    notes.changed(at('retry'), `A step gets at most ${MOST.retries} retries.`);
  if (approval && retry?.max) notes.dropped(at('retry'), 'An approval is never retried.');
  const seconds = stage.timeout_seconds ?? (ms && ms / 1000);
  return {
    ...(attempts !== undefined && { retry: Math.min(attempts, MOST.retries) }),
    ...(attempts && retry?.backoff_ms && { retry_delay: retry.backoff_ms / 1000 }),
    ...(seconds && { timeout: seconds }),
  };
}

function reportFileOf(path: string, place: Place): string {
  const name = posix.normalize(path.replaceAll('\\', '/'));
  if (NO_PLAIN_FILE.test(name))
    refuse(place, `${quoted(path)} is not a file inside the run. Write one such as "reports/summary.md".`);
  return verbatim(name);
}

function templateOf(name: string, steps: Step[]): string {
  const sections = steps.map(({ id, title, cmd, approval }) => {
    const result = access('results', [id]);
    const body = approval
      ? `Approved by ${binding(`${result}.by`)}.`
      : binding(cmd ? `${result}.stdout == '' ? 'It passed.' : ${result}.stdout` : `${result}.summary`);
    return `## ${verbatim(asTitle(title))}\n\n${body}\n`;
  });
  return [`# ${verbatim(asTitle(titleOf(name)))}\n`, ...sections].join('\n');
}
