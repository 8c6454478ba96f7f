import { member } from '../../data/json.ts';
import { whyUnfit } from '../../flow/input-values.ts';
import type { InputSpec } from '../../flow/model.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { quoted } from '../../formats/translation/source.ts';
import { tryParseJson } from '../../system/json.ts';
import type { FlowFile } from './project.ts';

const TYPES = {
  string: 'string',
  str: 'string',
  int: 'integer',
  integer: 'integer',
  float: 'number',
  number: 'number',
  bool: 'boolean',
  boolean: 'boolean',
};

export function specOf(type: string, place: Place, notes: Notes): InputSpec {
  const choices = /^enum *\[(.*)\]$/is.exec(type.trim())?.[1];
  if (choices !== undefined)
    return { type: 'string', enum: choices.split(',').map((each) => each.trim().replace(/^(["'])(.*)\1$/, '$2')) };
  const known = member(TYPES, type.trim().toLowerCase()) as InputSpec['type'] | undefined;
  if (!known) notes.changed(place, `The type "${type}" is not known, so any value is taken.`);
  return { type: known ?? 'any' };
}

/** A session's starting variables. None is required there. */
export function inputsOf(files: FlowFile[], notes: Notes): Record<string, InputSpec> {
  const inputs = files.toReversed().flatMap(({ flow, at }) =>
    flow.input_variables.map(({ name, type, default: given = null, description }, index) => {
      const place = at('flow', 'input_variables', index);
      const spec = { ...specOf(type ?? 'string', place, notes), ...(description && { description }) };
      // The editor saves every default as text.
      const readings = [given, typeof given === 'string' ? tryParseJson(given.toLowerCase()) : JSON.stringify(given)];
      const value = given === null ? undefined : readings.find((each) => !whyUnfit(spec, each));
      if (value === undefined && given !== null && given !== '')
        notes.dropped(place, `The default ${quoted(given)} is not of the type "${type}".`);
      return [name, { ...spec, ...(value === undefined ? { required: false } : { default: value }) }];
    }),
  );
  return Object.fromEntries(inputs);
}
