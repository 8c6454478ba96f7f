// A ZeroClaw SOP: a folder with SOP.toml, and perhaps SOP.md.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Flow } from '../../flow/model.ts';
import type { Admission, Trigger } from '../../flow/triggers.ts';
import { splitTitle } from '../../formats/sop-prose.ts';
import { access } from '../../formats/translation/cel.ts';
import { titleOf } from '../../formats/translation/names.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { settleOrder, withDataflow } from '../../formats/translation/order.ts';
import { limitSteps, partOf, quoted, readShape, refuse, type Source } from '../../formats/translation/source.ts';
import type { Translator } from '../../formats/translation/translation.ts';
import { translateCondition } from './conditions.ts';
import { type Entry, layOut, modeOf } from './layout.ts';
import { readSteps } from './markdown.ts';
import { type Manifest, manifestSchema, type SourceTrigger } from './shape.ts';
import { StepBuilder } from './steps.ts';
import { tomlSource } from './toml.ts';

/** ZeroClaw's default allows 256 visits to a step. */
const REVISITS = 255;
const MOST_CONCURRENT = 256;
/** ZeroClaw's editor may save these to SOP.toml alone, and then loads SOP.md alone. */
const LOST_ON_SAVING = ['kind', 'policy', 'gate_prompt', 'edit', 'capability', 'with', 'requires_confirmation'];

export const translate: Translator = (file, surroundings) => {
  const { notes } = surroundings;
  const source = tomlSource(file);
  const manifest = readShape(source, manifestSchema, notes);
  const { name, description, version, priority, agent } = manifest.sop;
  const { steps: sources, prose } = sourcesOfSteps(file, source, manifest, notes);
  if (sources.length === 0) refuse(source.at(), 'This SOP has no steps. Write them in SOP.md, under "## Steps".');
  limitSteps(sources.length, source.at());
  const entries = layOut(sources, manifest, notes);

  const drafted = withDataflow(notes, (current) => {
    const builder = new StepBuilder(entries, agent, surroundings, current);
    return entries.flatMap((entry) => builder.stepsOf(entry));
  });
  const steps = settleOrder(drafted, ({ id }, goto) => {
    const place = entries.find((entry) => [entry.id, ...entry.callIds].includes(id))?.at() ?? source.at();
    notes.changed(place, `The jump back to "${goto}" has no bound of its own, so it gets max_revisits: ${REVISITS}.`);
    return REVISITS;
  });
  if (modeOf(manifest.sop) === 'deterministic') {
    for (const { at } of entries.filter(({ kind }) => kind === 'execute')) {
      notes.changed(at(), 'The SOP is deterministic, but a step that is only prose waits for an agent.');
    }
  }
  const triggers = manifest.triggers.map((trigger, at) =>
    triggerOf(trigger, source.at('triggers', at, 'condition'), notes),
  );
  const { title = name, rest: introduction } = splitTitle(prose);
  const flow: Flow = {
    name,
    description,
    ...(version && { version }),
    inputs: { payload: { type: 'any', description: "The event's payload, for the first step.", required: false } },
    ...(triggers.length > 0 && { triggers }),
    admission: admissionOf(manifest.sop, source, notes),
    ...positionsOf(entries, manifest, source, notes),
    metadata: { execution_mode: modeOf(manifest.sop), ...(priority && { priority }) },
    title: title === name ? titleOf(name) : title,
    introduction,
    steps,
  };
  const pins = entries.flatMap(({ calls, callIds }) =>
    calls.flatMap(({ pinned }, at) => (pinned === undefined || pinned === null ? [] : [[callIds[at], pinned]])),
  );
  return { flow, ...(pins.length > 0 && { cases: { defaults: { pins: Object.fromEntries(pins) }, cases: [] } }) };
};

function sourcesOfSteps(file: string, source: Source, { steps }: Manifest, notes: Notes): ReturnType<typeof readSteps> {
  const markdown = join(dirname(file), 'SOP.md');
  const inToml = steps.map((_, at) => partOf(source, 'steps', at));
  if (!existsSync(markdown)) return { steps: inToml, prose: '' };
  const read = readSteps(markdown, notes);
  for (const [at, step] of inToml.entries()) {
    const inMarkdown = read.steps[at]?.value as object | undefined;
    const lost = Object.entries(step.value ?? {}).filter(
      ([key, value]) => LOST_ON_SAVING.includes(key) && value && value !== 'execute' && !(key in (inMarkdown ?? {})),
    );
    for (const [key, value] of lost) {
      notes.unresolved(
        step.at(key),
        `SOP.md supplies the steps, and its step ${at + 1} lacks this "${key}" (${quoted(value)}).`,
      );
    }
  }
  if (inToml.length > 0) notes.dropped(source.at('steps'), 'SOP.md supplies the steps, so these are not used.');
  return read;
}

function triggerOf(trigger: SourceTrigger, place: Place, notes: Notes): Trigger {
  // ZeroClaw's schedules are in UTC, wherever it runs.
  if (trigger.type === 'cron') return { ...trigger, timezone: 'UTC' };
  if (trigger.type === 'manual' || trigger.type === 'webhook') return trigger;
  const { condition, ...matcher } = trigger;
  if (!condition?.trim()) return matcher;
  const when = translateCondition(condition, (path) => access('payload', path));
  if (!when) notes.unresolved(place, `${quoted(condition)} is not one comparison, so it stands as false.`);
  return { ...matcher, when: when ?? 'false' };
}

function admissionOf(sop: Manifest['sop'], source: Source, notes: Notes): Admission {
  const { admission_policy: policy, cooldown_secs: cooldown, max_pending_approvals, max_concurrent } = sop;
  const most = Math.min(Math.max(max_concurrent, 1), MOST_CONCURRENT);
  if (most !== max_concurrent) {
    notes[most === 1 ? 'unresolved' : 'changed'](
      source.at('sop', 'max_concurrent'),
      `max_concurrent is from 1 to ${MOST_CONCURRENT}, so this becomes ${most}.`,
    );
  }
  return {
    policy,
    max_concurrent: most,
    ...(cooldown && { cooldown }),
    ...(max_pending_approvals && { max_pending_approvals }),
  };
}

function positionsOf(entries: Entry[], { positions }: Manifest, source: Source, notes: Notes): Pick<Flow, 'positions'> {
  for (const [at, { step }] of positions.entries()) {
    if (!entries.some(({ number }) => number === step))
      notes.dropped(source.at('positions', at), `There is no step ${step} to place.`);
  }
  const placed = entries.flatMap(({ id, number, pos }) => {
    const point = positions.findLast(({ step }) => step === number) ?? pos;
    return point ? [[id, { x: point.x, y: point.y }]] : [];
  });
  return placed.length > 0 ? { positions: Object.fromEntries(placed) } : {};
}
