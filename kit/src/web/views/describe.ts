// Parts of an SOP, put into words.
import { isRecord, member } from '../../data/json.ts';
import type { GateSpec } from '../../flow/gates.ts';

const DEEPEST_TYPE = 3;

/** What passing the gate proves. */
export function describeGate(gate: GateSpec): string {
  if (gate === 'residual' || gate.residual !== undefined) {
    const fields = gate === 'residual' ? undefined : gate.residual?.required;
    return fields ? `No gap is left in ${fields.join(', ')}` : 'No required field is left as a gap';
  }
  const { trace, recompute, check, cmd } = gate;
  if (trace?.rows !== undefined) return `output.${trace.rows} equals ${trace.source}, cell by cell`;
  if (trace) {
    const say = (paths: string | string[] | undefined, claim: (names: string) => string): string[] =>
      paths ? [claim([paths].flat().join(', '))] : [];
    return [
      ...say(trace.fields, (names) => `Each value of ${names} occurs in ${trace.source}, at its label if it has one`),
      ...say(trace.quotes, (names) => `The words of ${names} are fairly quoted from ${trace.source}`),
      ...say(trace.prose, (names) => `Each figure, date and identifier in ${names} occurs in ${trace.source}`),
    ].join('. ');
  }
  if (recompute) return `${recompute.equals} is the ${recompute.op} of ${recompute.over}`;
  if (check) return typeof check === 'string' ? check : check.that;
  if (!cmd) return 'The output fits its schema';
  const { run, stdout_contains: text } = Array.isArray(cmd) ? { run: cmd, stdout_contains: undefined } : cmd;
  return `${run?.join(' ') ?? 'The command'} succeeds${text ? `, and prints ${JSON.stringify(text)}` : ''}`;
}

/** A JSON Schema as a type: `{ total: number, notes?: string[] }`. */
export function describeType(schema: unknown, depth = 0): string {
  const [choices, type, properties, required] = ['enum', 'type', 'properties', 'required'].map((key) =>
    member(schema, key),
  );
  if (Array.isArray(choices)) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (type === 'array') return `${describeType(member(schema, 'items'), depth).replace(/^[^{].* \| .*$/, '($&)')}[]`;
  const needed: unknown[] = Array.isArray(required) ? required : [];
  const names = new Set([...needed.map(String), ...Object.keys(isRecord(properties) ? properties : {})]);
  if (names.size === 0 || depth >= DEEPEST_TYPE) return [member(schema, 'format') ?? type ?? 'any'].flat().join(' | ');
  const fields = [...names].map((name) => {
    const inner = member(properties, name);
    return `${name}${needed.includes(name) ? '' : '?'}${inner ? `: ${describeType(inner, depth + 1)}` : ''}`;
  });
  return `{ ${fields.join(', ')} }`;
}
