// The fields of a form for a JSON Schema, and the value that what was typed into them makes. Pure.
import { isGap } from '../../data/gaps.ts';
import { isRecord } from '../../data/json.ts';
import { parseTyped } from '../../data/json-text.ts';
import { type JsonSchema, SchemaView } from '../../data/schema-walk.ts';

export type Field = { title?: string; description?: string; isRequired: boolean; isNullable: boolean } & (
  | { kind: 'group'; fields: [key: string, field: Field][] }
  | { kind: 'list'; row: Field }
  | { kind: 'choice'; choices: unknown[] }
  /** `any` is JSON where what was typed reads as JSON, and text otherwise. */
  | { kind: 'text' | 'date' | 'number' | 'any' }
);

/** These end a schema that holds itself. What lies beyond them is typed as JSON. */
const MOST = { depth: 5, fields: 1000 };

/** One making of a form. */
interface Walk {
  root: JsonSchema;
  fieldsMade: number;
}

export function fieldOf(schema: JsonSchema = {}): Field {
  return fieldOfViews({ root: schema, fieldsMade: 0 }, [new SchemaView(schema)], true, 0);
}

/** A control's name is the path to its value: `/rows/0/amount`. The whole answer's is `/`. */
export function nameOfField(path: (string | number)[]): string {
  return `/${path.map((key) => String(key).replaceAll('~', '~0').replaceAll('/', '~1')).join('/')}`;
}

/** Of several alternatives, the form offers all that any allows. The step's gates then judge the answer. */
function fieldOfViews(walk: Walk, given: SchemaView[], isRequired: boolean, depth: number): Field {
  walk.fieldsMade++;
  const views = given.flatMap((view) => {
    const alternatives = [...view.values('oneOf'), ...view.values('anyOf')].flat();
    return [view, ...alternatives.map((each) => new SchemaView(walk.root, [each]))];
  });
  const said = (keyword: string): unknown[] => views.flatMap((view) => view.values(keyword));
  const types = new Set(said('type').flat());
  const isNullable = types.delete('null');
  const isOnly = (...names: string[]): boolean =>
    types.size > 0 && [...types].every((type) => names.includes(String(type)));
  const [title, description] = ['title', 'description'].map((keyword) => said(keyword)[0] as string | undefined);
  const about = { ...(title && { title }), ...(description && { description }), isRequired, isNullable };
  const inner = (key: string | number, isNeeded: boolean): Field =>
    fieldOfViews(
      walk,
      views.map((view) => view.child(key)),
      isNeeded,
      depth + 1,
    );

  const choices = [...new Set([...said('enum').flat(), ...said('const')])];
  if (choices.length > 0) return { ...about, kind: 'choice', choices };
  if (isOnly('boolean')) return { ...about, kind: 'choice', choices: [true, false] };
  if (isOnly('string')) return { ...about, kind: said('format').includes('date') ? 'date' : 'text' };
  if (isOnly('number', 'integer')) return { ...about, kind: 'number' };
  if (depth >= MOST.depth || walk.fieldsMade > MOST.fields) return { ...about, kind: 'any' };
  if (isOnly('array')) return { ...about, kind: 'list', row: inner(0, false) };
  const keys = new Set([
    ...said('properties').filter(isRecord).flatMap(Object.keys),
    ...(said('required').flat() as string[]),
  ]);
  if (keys.size === 0) return { ...about, kind: 'any' };
  const isNeeded = (key: string): boolean => given.some(({ required }) => required.has(key));
  return { ...about, kind: 'group', fields: [...keys].map((key) => [key, inner(key, isNeeded(key))]) };
}

/** `typed` has the text of each control that is not empty, by its name. An empty row of a list is no row. */
export function readForm(schema: JsonSchema | undefined, typed: Record<string, string>): unknown {
  const names = Object.keys(typed);
  const read = (field: Field, path: (string | number)[]): unknown => {
    const name = nameOfField(path);
    const prefix = path.length > 0 ? `${name}/` : name;
    const below = names.filter((each) => each.startsWith(prefix));
    const isBlank = typed[name] === undefined && below.length === 0;
    if (isBlank && !field.isRequired) return undefined;
    if (field.kind === 'group') {
      const entries = field.fields.map(([key, inner]) => [key, read(inner, [...path, key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (field.kind !== 'list' && isBlank) return field.isNullable ? null : undefined;
    if (field.kind !== 'list') return readText(field, typed[name] ?? '', name);
    const rows = new Set(below.map((each) => Number.parseInt(each.slice(prefix.length), 10)));
    return [...rows].sort((a, b) => a - b).map((row) => read(field.row, [...path, row]));
  };
  return read(fieldOf(schema), []) ?? null;
}

/** What is no number, such as 1,5, stays text for the schema to refuse: it is never guessed at. */
function readText({ kind }: Field, text: string, name: string): unknown {
  return kind === 'text' || kind === 'date' || isGap(text) ? text : parseTyped(text, name);
}
