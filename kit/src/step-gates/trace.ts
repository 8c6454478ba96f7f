import { isAbsolute, resolve } from 'node:path';
import { member, show } from '../data/json.ts';
import { compileExpression } from '../flow/expression.ts';
import type { TraceSpec } from '../flow/gate-specs.ts';
import { UserError } from '../system/errors.ts';
import { isInside } from '../system/files.ts';
import { type GateInput, type GateReport, mustEvaluate, readsOutput } from './gate.ts';

/** A file, or the text or data that the expression gave. */
export type Source = { file: string } | { name: string; value: unknown };

/** Proves that the output says what its source says. */
export default async function traceGate(spec: TraceSpec, input: GateInput): Promise<GateReport> {
  const source = openSource(spec.source, input);
  if (spec.rows === undefined) return (await import('./trace-text.ts')).traceText(spec, source, input);
  return (await import('./trace-table.ts')).traceTable(spec, source, input);
}

/**
 * Text names a file if the author wrote it out, or if it is a path into the run or the project. So data, such as the
 * payload of an event, cannot have a gate open and quote any other file.
 */
function openSource(expression: string, input: GateInput): Source {
  const { root, runDir, sopDir, scope } = input;
  const value = mustEvaluate(expression, input);
  if (value === null)
    throw new UserError(`The source ${expression} is ${show(value)}, so there is nothing to check against.`);
  if (typeof value !== 'string') {
    if (readsOutput(expression)) throw ownSource(expression);
    return { name: expression, value };
  }
  const compiled = compileExpression(expression);
  if (compiled.ok && compiled.value.reads.length === 0) return { file: resolve(sopDir, value) };

  const file = resolve(root, value);
  const looksLikePath = !/[\n\0]/.test(value) && (isAbsolute(value) || /^[^\s:@]+\.[a-z]{2,8}$/i.test(value));
  const reachable = isInside(root, file) || isInside(runDir, file);
  if (readsOutput(expression)) {
    // A step may say which input it used. It may not bring a source of its own.
    const inputs = Object.keys(scope.inputs ?? {}).flatMap((name) => member(scope.inputs, name));
    if (!inputs.includes(value)) throw ownSource(expression);
  }
  if (reachable && looksLikePath) return { file };
  if (looksLikePath && !/\s/.test(value)) {
    throw new UserError(`${expression} names ${value}, which is outside the project. Make it an input of type file.`);
  }
  return { name: expression, value };
}

function ownSource(expression: string): UserError {
  return new UserError(`The source ${expression} is the step's own claim. Name an input or an earlier step.`);
}
