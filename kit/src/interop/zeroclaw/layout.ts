// Which steps each ZeroClaw step becomes. Ids come first, because a jump or a binding may name any of them.
import { idFromHeading } from '../../formats/sop-markdown.ts';
import { Names } from '../../formats/translation/names.ts';
import type { Notes } from '../../formats/translation/notes.ts';
import { readShape, refuse, type Source } from '../../formats/translation/source.ts';
import { type Manifest, type Mode, type SourceStep, stepSchema } from './shape.ts';

/** The ids are in the order that their steps run. */
export interface Entry extends SourceStep, Pick<Source, 'at'> {
  number: number;
  index: number;
  isCheckpoint: boolean;
  /** Fails the run unless its `depends_on` have run. */
  readyId?: string;
  /** Checks its input against its schema. */
  inputId?: string;
  /** The approval that its mode or `requires_confirmation` puts before it. */
  gateId?: string;
  callIds: string[];
  id: string;
}

export function layOut(sources: Source[], { sop }: Manifest, notes: Notes): Entry[] {
  const names = new Names();
  const entries = sources.map((source, index): Entry => {
    const step = readShape(source, stepSchema, notes);
    const title = step.title || step.capability || step.kind;
    const isCheckpoint = ['checkpoint', 'approval'].includes(step.kind) || step.capability === 'approval.wait';
    const id = names.take(idFromHeading(title, index));
    return { ...step, title, at: source.at, number: step.number || index + 1, index, isCheckpoint, callIds: [], id };
  });
  const isUrgent = sop.priority === 'high' || sop.priority === 'critical';
  const gates = (mode: Mode | undefined, { index }: Entry): boolean =>
    mode === 'step_by_step' ||
    (mode === 'priority_based' && isUrgent) ||
    ((mode === 'supervised' || mode === 'priority_based') && index === 0);

  for (const entry of entries) {
    const { id, number, schema, calls, routing, isCheckpoint } = entry;
    if (entries.some((other) => other.number === number && other.index < entry.index)) {
      refuse(entry.at('number'), `Two steps have the number ${number}. Give this one another.`);
    }
    const isGated = entry.requires_confirmation || gates(modeOf(sop), entry) || gates(entry.mode, entry);
    if (!routing.depends_on.every((needed) => alwaysRunsBefore(needed, entry, entries)))
      entry.readyId = names.take(`${id}_ready`);
    if (schema?.input !== undefined) entry.inputId = names.take(`${id}_input`);
    if ((isGated || entry.policy) && !isCheckpoint) entry.gateId = names.take(`confirm_${id}`);
    entry.callIds = calls.map((_, at) => names.take(`${id}_call_${at}`));
  }
  return entries;
}

export function modeOf({ deterministic, execution_mode = 'supervised' }: Manifest['sop']): Mode {
  return deterministic ? 'deterministic' : execution_mode;
}

export function firstIdOf({ readyId, inputId, gateId, callIds, id }: Entry): string {
  return readyId ?? inputId ?? gateId ?? callIds[0] ?? id;
}

/** True only where that is plain: nothing above it jumps, and its own failure ends the run. */
function alwaysRunsBefore(number: number, entry: Entry, entries: Entry[]): boolean {
  const at = entries.findIndex((each) => each.number === number);
  const failsOn = ({ on_failure: failure }: Entry): boolean => typeof failure === 'object' && 'goto' in failure;
  const jumps = (each: Entry): boolean =>
    failsOn(each) || each.routing.next !== undefined || each.routing.switch.length > 0;
  const needed = entries[at];
  return needed !== undefined && at < entry.index && !failsOn(needed) && !entries.slice(0, at).some(jumps);
}
