// What is known, before a run, of the values that each step takes and writes.
import { isRecord } from '../../data/json.ts';
import { suggest } from '../../system/suggest.ts';
import { infer, type Variables } from '../cel/infer.ts';
import {
  BOOLEAN,
  eitherOf,
  fieldsOf,
  INTEGER,
  listOf,
  NUMBER,
  objectOf,
  TEXT,
  type Type,
  typeOfField,
  typeOfItems,
  typeOfValue,
  UNKNOWN,
} from '../cel/types.ts';
import { isSingleHit } from '../decide/evaluate.ts';
import { type DecisionTable, type ResultColumn, tableOf } from '../decide/table.ts';
import { compileExpression, type Expression, type Outcome, parseTemplate, soleBinding } from '../expression.ts';
import { fieldsOfIntents, intentsOf } from '../intents.ts';
import { type Flow, type InputSpec, outputSchemaOf, type Step } from '../model.ts';

/** What a step's tool gives, where that is known. `input` is what is known of the step's `with`. */
export type ToolShapes = (step: Step, input: Type) => Type | undefined;

const COMMAND = objectOf({ command: UNKNOWN, exit: INTEGER, stdout: TEXT, stderr: TEXT, excerpt: TEXT });
const LEFT_OUT = listOf(objectOf({ index: INTEGER, item: UNKNOWN, why: TEXT, by: TEXT }));
const APPROVAL = objectOf({ approved: BOOLEAN, by: UNKNOWN, note: UNKNOWN });

export class Shapes {
  readonly #flow: Flow;
  readonly #inputs: Type;
  readonly #outputs = new Map<Step, Type>();
  readonly #results: Record<string, Type> = Object.create(null);

  /** Steps are taken in the order of the file, so one that reads a later step knows nothing of that value. */
  constructor(flow: Flow, ofTool: ToolShapes) {
    this.#flow = flow;
    const inputs = Object.entries(flow.inputs).map(([name, spec]) => [name, typeOfInput(spec)]);
    this.#inputs = { type: 'object', properties: Object.fromEntries(inputs) };
    for (const step of flow.steps) {
      const output = this.#inferOutput(step, ofTool);
      this.#outputs.set(step, output);
      this.#results[step.id] = step.map_over
        ? objectOf({ items: listOf(output), count: INTEGER, left_out: LEFT_OUT })
        : output;
    }
  }

  /** What the step's gates see: for a map, one item's result. */
  ofOutput(step: Step): Type {
    return this.#outputs.get(step) ?? UNKNOWN;
  }

  ofResult(step: Step): Type {
    return this.#results[step.id] ?? UNKNOWN;
  }

  ofInput(step: Step): Type {
    return step.with ? this.#ofTemplate(step.with, step) : UNKNOWN;
  }

  variablesOf(step: Step): Variables {
    const outer: Variables = (name) => {
      if (name === 'steps') return { type: 'object', properties: this.#results };
      if (name === 'output') return this.ofOutput(step);
      return name === 'inputs' ? this.#inputs : UNKNOWN;
    };
    return (name) =>
      name === 'item' && step.map_over ? typeOfItems(typeOf(compileExpression(step.map_over), outer)) : outer(name);
  }

  #inferOutput(step: Step, ofTool: ToolShapes): Type {
    const table = tableOf(step);
    if (table) return table.faults.length > 0 ? UNKNOWN : typeOfDecision(table);
    if (step.set) return this.#ofTemplate(step.set, step);
    if (step.intents) {
      const fields = fieldsOfIntents(intentsOf(this.#flow, step));
      return objectOf(Object.fromEntries(fields.map((name) => [name, UNKNOWN])));
    }
    if (step.cmd) return COMMAND;
    if (step.approval) return APPROVAL;
    return outputSchemaOf(this.#flow, step) ?? ((step.tool && ofTool(step, this.ofInput(step))) || UNKNOWN);
  }

  #ofTemplate(value: unknown, step: Step): Type {
    if (Array.isArray(value)) return listOf(eitherOf(value.map((each) => this.#ofTemplate(each, step))));
    if (isRecord(value)) {
      const fields = Object.entries(value).map(([key, inner]) => [key, this.#ofTemplate(inner, step)]);
      return objectOf(Object.fromEntries(fields));
    }
    const binding = typeof value === 'string' ? soleBinding(parseTemplate(value)) : undefined;
    return binding ? typeOf(binding, this.variablesOf(step)) : typeOfValue(value);
  }
}

function typeOf(expression: Outcome<Expression>, variables: Variables): Type {
  return expression.ok ? infer(expression.value.ast, variables).type : UNKNOWN;
}

function typeOfInput({ type, enum: choices }: InputSpec): Type {
  const types: Record<string, Type> = { file: TEXT, folder: listOf(TEXT), any: UNKNOWN };
  return types[type] ?? { type, ...(choices && { enum: choices }) };
}

function typeOfDecision(table: DecisionTable): Type {
  const typeOfColumn = (column: ResultColumn): Type => {
    const cell = typeOfCell(column);
    return isSingleHit(table) || (table.policy === 'sum' && column.kind === 'number') ? cell : listOf(cell);
  };
  return objectOf(Object.fromEntries(table.results.map((column) => [column.name, typeOfColumn(column)])));
}

function typeOfCell({ kind, cells }: ResultColumn): Type {
  const values = cells.filter((cell) => cell !== null);
  if (kind === 'number') return values.every(Number.isInteger) ? INTEGER : NUMBER;
  if (kind === 'boolean') return BOOLEAN;
  return values.length > 0 ? { ...TEXT, enum: [...new Set(values)] } : UNKNOWN;
}

/** Completes "… has no field": names the first key of `path` that the type rules out. */
export function missingField(type: Type, path: readonly string[]): string | undefined {
  let owner = type;
  for (const [depth, key] of path.entries()) {
    const field = typeOfField(owner, key);
    if (!field) return `"${path.slice(0, depth + 1).join('.')}". ${suggest(key, fieldsOf(owner))}`;
    owner = field;
  }
  return undefined;
}
