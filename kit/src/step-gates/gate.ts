import type { TraceEntry } from '../data/artifact.ts';
import type { JsonSchema } from '../data/schema-walk.ts';
import { compileExpression, evaluate, type Scope } from '../flow/expression.ts';
import { UserError } from '../system/errors.ts';

/** What a gate may look at. */
export interface GateInput {
  /** The step's data. */
  output: unknown;
  /** The step's `output`, if it has one. */
  outputSchema?: JsonSchema | undefined;
  /** The step's own account of its sources, which is checked and never believed. */
  claimed?: readonly TraceEntry[] | undefined;
  /** What the step's expressions see. `output` is added to it. */
  scope: Scope;
  root: string;
  runDir: string;
  /** The folder of the SOP file. */
  sopDir: string;
  allow: readonly string[];
  /** For a gate that runs a command. */
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

/** A refusal spells out this many, and counts the rest. */
export const MOST_PROBLEMS = 20;

/** Every value is checked, but past this many the trace does not record each one. */
export const MOST_TRACED_IN_FULL = 50_000;

/** No problems means passed. A gate that cannot check throws a `UserError`. */
export interface GateReport {
  problems: string[];
  trace?: TraceEntry[];
  /** What was chosen or set aside in reading the source. */
  notes?: string[];
}

/** The value of one of the SOP's own expressions, without which the gate cannot check. */
export function mustEvaluate(expression: string, { scope }: GateInput): unknown {
  const result = evaluate(expression, scope);
  if (!result.ok) throw new UserError(result.error);
  return result.value;
}

/** An expression that reads the output and fails is the output's fault: it lacks a field, or has one of the wrong kind. */
export function readsOutput(expression: string): boolean {
  const compiled = compileExpression(expression);
  return compiled.ok && compiled.value.reads.some(({ root }) => root === 'output');
}
