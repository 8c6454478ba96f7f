// The controls for a value that must fit a JSON Schema. Put them in an `ActionForm`, and read what it sends with `readForm`.
import type { VNode } from 'preact';
import type { JsonSchema } from '../../data/schema-walk.ts';
import { asText } from '../../flow/expression.ts';
import { nameInWords } from '../../flow/words.ts';
import { rowMark } from '../protocol.ts';
import { type Field, fieldOf, nameOfField } from './schema-fields.ts';

interface ControlProps {
  field: Field;
  /** The name of the field, or of the list or group that it is. */
  name: string;
  depth: number;
  label: string;
  under: string;
  /** It is in a row or a group that may be left empty as a whole. */
  mayBeEmpty: boolean;
}

/** What is typed is sent as one object, under the key `under`. */
export function SchemaForm({ schema, under }: { schema: JsonSchema | undefined; under: string }): VNode {
  return <Control field={fieldOf(schema)} name="" depth={0} label="Answer" under={under} mayBeEmpty={false} />;
}

export function labelOf(key: string): string {
  return nameInWords(key).replace(/^./, (first) => first.toUpperCase());
}

function Control(props: ControlProps): VNode {
  const { field, name, depth } = props;
  const label = field.title ?? props.label;
  const hint = field.description && <small>{field.description}</small>;
  const inside = { ...props, depth: depth + 1, mayBeEmpty: props.mayBeEmpty || !field.isRequired };
  if (field.kind === 'group') {
    return (
      <fieldset class="group">
        {depth > 0 && label && <legend>{label}</legend>}
        {hint}
        <div class="fields">
          {field.fields.map(([key, inner]) => (
            <Control {...inside} field={inner} name={name + nameOfField([key])} label={labelOf(key)} />
          ))}
        </div>
      </fieldset>
    );
  }
  if (field.kind === 'list') {
    const row = (number: string): VNode => (
      <div class="row">
        <Control
          {...inside}
          field={field.row}
          name={`${name}/${number}`}
          label={field.row.kind === 'group' ? '' : label}
          mayBeEmpty
        />
      </div>
    );
    return (
      <fieldset class="group" data-list={`${name}/`} data-mark={rowMark(depth)}>
        <legend>{label}</legend>
        {hint}
        {row('0')}
        <template>{row(rowMark(depth))}</template>
        <button type="button" data-add-row>
          Add a row
        </button>
      </fieldset>
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: inputOf gives the control.
    <label class={field.kind === 'text' || field.kind === 'any' ? 'wide' : undefined}>
      {label}
      {inputOf(props)}
      {hint}
    </label>
  );
}

function inputOf({ field, name, under, mayBeEmpty }: ControlProps): VNode {
  const common = {
    name: name || '/',
    'data-under': under,
    required: field.isRequired && !field.isNullable && !mayBeEmpty,
  };
  if (field.kind === 'date') return <input {...common} type="date" />;
  if (field.kind === 'number') return <input {...common} placeholder="A number" spellcheck={false} />;
  if (field.kind !== 'choice') return <textarea {...common} rows={1} />;
  return (
    <select {...common}>
      <option value="" />
      {field.choices.map((choice) => (
        <option value={JSON.stringify(choice)}>
          {typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : asText(choice)}
        </option>
      ))}
    </select>
  );
}
