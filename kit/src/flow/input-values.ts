import { isRecord, member, show } from '../data/json.ts';
import { suggest } from '../system/suggest.ts';
import { type InputSpec, isRequired } from './model.ts';

const TYPES: Record<InputSpec['type'], { noun: string; fits(value: unknown): boolean }> = {
  string: { noun: 'text', fits: (value) => typeof value === 'string' },
  file: { noun: "a file's path", fits: (value) => typeof value === 'string' },
  // A sub-flow is given the list of paths that the folder has become.
  folder: { noun: "a folder's path", fits: (value) => [value].flat().every((path) => typeof path === 'string') },
  number: { noun: 'a number, such as 1234.5', fits: Number.isFinite },
  integer: { noun: 'a whole number', fits: Number.isSafeInteger },
  boolean: { noun: 'true or false', fits: (value) => typeof value === 'boolean' },
  array: { noun: 'a JSON list', fits: Array.isArray },
  object: { noun: 'a JSON object', fits: isRecord },
  any: { noun: 'any value', fits: () => true },
};

/** Its value is a path as it is given, and the run pins what is there. */
export function isPath(type: string | undefined): boolean {
  return type === 'file' || type === 'folder';
}

/** Completes "The input …". Undefined where the value fits. */
export function whyUnfit(spec: InputSpec, value: unknown): string | undefined {
  const { noun, fits } = TYPES[spec.type];
  if (!fits(value)) return `must be ${noun}, and is ${show(value)}`;
  if (!spec.enum || spec.enum.some((choice) => JSON.stringify(choice) === JSON.stringify(value))) return undefined;
  return `must be one of ${spec.enum.map(show).join(', ')}, and is ${show(value)}`;
}

/** Fills in defaults, and checks what was given against what the flow declares. */
export function settleInputs(
  specs: Record<string, InputSpec>,
  given: Record<string, unknown>,
): { values: Record<string, unknown>; problems: string[] } {
  const problems = unmatchedInputs(specs, Object.keys(given));
  const entries = Object.entries(specs).map(([name, spec]) => {
    const value = member(given, name) ?? spec.default ?? null;
    const mustFit = Object.hasOwn(given, name) && (value !== null || isRequired(spec));
    const unfit = mustFit && whyUnfit(spec, value);
    if (unfit) problems.push(`The input "${name}" ${unfit}.`);
    return [name, value];
  });
  return { values: Object.fromEntries(entries), problems };
}

/** The names that are no input, and the required inputs that are not among them. */
export function unmatchedInputs(specs: Record<string, InputSpec>, names: string[]): string[] {
  const unknown = names.filter((name) => !Object.hasOwn(specs, name));
  const missing = Object.entries(specs).filter(([name, spec]) => isRequired(spec) && !names.includes(name));
  return [
    ...unknown.map(
      (name) => `There is no input "${name}". ${suggest(name, Object.keys(specs)) || 'The SOP declares none.'}`,
    ),
    ...missing.map(
      ([name, { type, description }]) => `The input "${name}" (${description ?? TYPES[type].noun}) is missing.`,
    ),
  ];
}
