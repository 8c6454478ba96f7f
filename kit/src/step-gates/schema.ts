import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { findGaps, GAP, GAP_PATTERN } from '../data/gaps.ts';
import { eachLeaf, formatPath, isRecord, member, type Path, show } from '../data/json.ts';
import { type JsonSchema, ONE_SCHEMA, pointerKeys, SCHEMA_LIST, SCHEMA_MAP, SchemaView } from '../data/schema-walk.ts';
import { messageOf, UserError } from '../system/errors.ts';
import { likelySpelling, suggest } from '../system/suggest.ts';
import type { GateInput, GateReport } from './gate.ts';

/** Errors that only say that another error follows. */
const WRAPPERS =
  `$ref allOf if properties patternProperties additionalProperties unevaluatedProperties items prefixItems
  unevaluatedItems dependentSchemas`.split(/\s+/);
/** Past this many values, the first fault is reported and not every one. */
const MOST_VALUES_IN_FULL = 20_000;
const GAP_SCHEMA = { type: 'string', pattern: `^\\s*(?:${GAP_PATTERN})\\s*$` };

interface Compiled {
  quick: Validator;
  view: SchemaView;
}

const compiled = new WeakMap<JsonSchema, Compiled>();

/** JSON Schema, with two changes: a gap mark fits any field, and null or blank text does not fill a required one. */
export default function schemaGate(schema: JsonSchema, { output }: GateInput): GateReport {
  try {
    const { quick, view } = compiled.get(schema) ?? { quick: validator(schema, true), view: new SchemaView(schema) };
    compiled.set(schema, { quick, view });
    const problems = quick.validate(output).valid ? new Map<string, string>() : explain(schema, output);
    if (!isRecord(output) && view.required.size > 0 && problems.size === 0) {
      problems.set('', `The output is ${show(output)}, and must be an object with ${[...view.required].join(', ')}.`);
    }
    findBlanks(output, view, [], (path, value) => {
      const field = formatPath(path);
      problems.set(field, `${field} is required, and is ${show(value)}. Give its value, or ${GAP} if there is none.`);
    });
    return { problems: [...problems.values()] };
  } catch (error) {
    throw new UserError(`The schema cannot be applied: ${messageOf(error).split('\n')[0]}`);
  }
}

function validator(schema: unknown, shortCircuit: boolean): Validator {
  // The library writes to the schema that it is given.
  return new Validator(structuredClone(schema) as JsonSchema, '2020-12', shortCircuit);
}

/** One sentence for each field at fault. */
function explain(strict: JsonSchema, output: unknown): Map<string, string> {
  const schema = findGaps(output).length > 0 ? (admitGaps(strict) as JsonSchema) : strict;
  let values = 0;
  eachLeaf(output, () => values++);
  const { errors } = validator(schema, values > MOST_VALUES_IN_FULL).validate(output);
  const problems = new Map<string, string>();
  const alternatives: OutputUnit[] = [];
  for (const error of errors) {
    const isInside = ({ keywordLocation, instanceLocation }: OutputUnit): boolean =>
      error.keywordLocation.startsWith(`${keywordLocation}/`) && error.instanceLocation.startsWith(instanceLocation);
    if (WRAPPERS.includes(error.keyword) || alternatives.slice(-1).some(isInside)) continue;
    if (error.keyword === 'anyOf' || error.keyword === 'oneOf') alternatives.push(error);
    const [field, sentence] = word(error, strict, output);
    if (!problems.has(field)) problems.set(field, sentence);
  }
  return problems;
}

function word({ keyword, instanceLocation, error }: OutputUnit, schema: JsonSchema, output: unknown): [string, string] {
  const path: (string | number)[] = [];
  let [value, view, parent] = [output, new SchemaView(schema), new SchemaView(schema)];
  for (const text of pointerKeys(instanceLocation)) {
    const key = Array.isArray(value) ? Number(text) : text;
    path.push(key);
    [value, view, parent] = [member(value, key), view.child(key), view];
  }
  const field = formatPath(path);
  const missing = keyword === 'required' ? /"(.*)"/s.exec(error)?.[1] : undefined;
  if (missing !== undefined) {
    const name = formatPath([...path, missing]);
    const stray = Object.keys(value as object).find((key) => likelySpelling(key, [missing]));
    const hint = stray && !view.required.has(stray) ? ` Is "${stray}" meant for it?` : '';
    return [name, `${name} is required, and is missing.${hint}`];
  }
  if (keyword === 'false') {
    const known = parent.values('properties').flatMap((properties) => Object.keys(properties as object));
    return [field, `${field} is not allowed here. ${suggest(String(path.at(-1)), known)}`.trim()];
  }
  const [rule] = view.values(keyword);
  const demand = rule === undefined ? undefined : DEMANDS[keyword]?.(rule);
  const found = `${field || 'The output'} is ${show(value)}`;
  return [field, demand ? `${found}, and must ${demand}.` : `${found}. ${error.replace(/^Instance/, 'It')}`];
}

const DEMANDS: Record<string, (rule: unknown) => string> = {
  type: (types) => `be of type ${[types].flat().join(' or ')}`,
  const: (value) => `be ${JSON.stringify(value)}`,
  enum: (values) => `be one of ${JSON.stringify(values)}`,
  pattern: (pattern) => `match /${pattern}/`,
  format: (format) => (format === 'date' ? 'be a date such as 2027-03-04' : `have the format ${format}`),
  minimum: (bound) => `be at least ${bound}`,
  maximum: (bound) => `be at most ${bound}`,
  minItems: (count) => `have at least ${count}`,
  maxItems: (count) => `have at most ${count}`,
  anyOf: (choices) => `fit one of ${JSON.stringify(choices)}`,
};

/** The same schema, in which any field or element may be a gap mark. Conditions are left as they were. */
function admitGaps(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const rewrite = (keyword: string, inner: unknown): unknown => {
    const holdsValues = /^(properties|patternProperties|additionalProperties|items|prefixItems)$/.test(keyword);
    const rewritten = admitGaps(inner);
    return holdsValues && isRecord(inner) ? { if: GAP_SCHEMA, else: rewritten } : rewritten;
  };
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (keyword === 'if' || keyword === 'not') return [keyword, value];
    if (ONE_SCHEMA.includes(keyword)) return [keyword, rewrite(keyword, value)];
    if (SCHEMA_LIST.includes(keyword)) return [keyword, (value as unknown[]).map((each) => rewrite(keyword, each))];
    if (!SCHEMA_MAP.includes(keyword)) return [keyword, value];
    const members = Object.entries(value as object).map(([name, each]) => [name, rewrite(keyword, each)]);
    return [keyword, Object.fromEntries(members)];
  });
  return Object.fromEntries(entries);
}

function findBlanks(
  value: unknown,
  view: SchemaView,
  path: (string | number)[],
  report: (path: Path, value: unknown) => void,
): void {
  if (typeof value !== 'object' || value === null || view.silent) return;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    const blank = inner === null || (typeof inner === 'string' && !inner.trim());
    if (blank && view.required.has(key as string) && !invites(view.child(key), inner)) report(path, inner);
    if (typeof inner === 'object') findBlanks(inner, view.child(key), path, report);
    path.pop();
  }
}

/** The schema names null, or empty text, as an answer. */
function invites(view: SchemaView, blank: unknown): boolean {
  if ([...view.values('enum').flat(), ...view.values('const')].includes(blank)) return true;
  if (blank !== null) return view.values('minLength').includes(0);
  const choices = [...view.values('anyOf'), ...view.values('oneOf')].flat().map((choice) => member(choice, 'type'));
  return [...view.values('type'), ...choices].flat().includes('null');
}
