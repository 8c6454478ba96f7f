import { member, show } from '../data/json.ts';
import { compileExpression, evaluateCondition } from '../flow/expression.ts';
import type { CheckSpec } from '../flow/gate-specs.ts';
import { UserError } from '../system/errors.ts';
import { type GateInput, type GateReport, readsOutput } from './gate.ts';

export default function checkGate(spec: CheckSpec, { scope }: GateInput): GateReport {
  const { that, message } = typeof spec === 'string' ? { that: spec, message: '' } : spec;
  const result = evaluateCondition(that, scope);
  if (!result.ok && !readsOutput(that)) throw new UserError(result.error);
  if (!result.ok) return { problems: [result.error] };
  if (result.value) return { problems: [] };

  const compiled = compileExpression(that);
  const facts = (compiled.ok ? compiled.value.reads : []).map(({ root, path }) => {
    const value = path.reduce<unknown>(member, scope[root]);
    return `${[root, ...path].join('.')} is ${show(value)}`;
  });
  const because = facts.length > 0 ? `: ${[...new Set(facts)].join(', ')}` : '';
  return { problems: [`${message} \`${that}\` is false${because}.`.trim()] };
}
