// Refuses an expression that would fail on every run, for the types of what it reads.
import { infer, type Variables } from '../cel/infer.ts';
import { describeType, kindOfType } from '../cel/types.ts';
import type { Expression } from '../expression.ts';
import { type Use, usesOf } from '../uses.ts';
import type { Problem } from './problem.ts';
import type { Subject } from './reads.ts';

export function checkTypes({ graph, shapes, damaged }: Subject): Problem[] {
  // What was read only in part would give types that its author did not mean.
  if (damaged.size > 0) return [];
  return graph.vertices.flatMap(({ step, index }) =>
    usesOf(step).flatMap(({ path, expression, gives }) => {
      const faults = expression.ok ? typeFaults(expression.value, shapes.variablesOf(step), gives) : [];
      return faults.map((message) => ({ step: index, path, message }));
    }),
  );
}

export function typeFaults({ source, ast }: Expression, variables: Variables, gives: Use['gives']): string[] {
  const { type, faults } = infer(ast, variables);
  if (faults.length > 0) return [...new Set(faults)].map((fault) => `In \`${source}\`: ${fault}`);
  if (!gives || (kindOfType(type) ?? gives) === gives) return [];
  const [choice] = gives === 'boolean' && Array.isArray(type.enum) ? type.enum : [];
  const fix = typeof choice === 'string' ? ` Compare it, as in \`${source} == '${choice}'\`.` : '';
  return [`\`${source}\` gives ${describeType(type)}, where ${describeType({ type: gives })} is needed.${fix}`];
}
