import { expect } from 'vitest';
import { gateSchema } from '../../kit/src/flow/gates.ts';
import { runGates } from '../../kit/src/step-gates/index.ts';
import { Project } from '../rig/project.ts';

/** Runs gates in this process, for the many spellings of one kind of case. The source is `inputs.source`. */
export function judge(gate, output, { source = '', name = 'source.txt', schema = undefined, ...rest } = {}) {
  const project = new Project({ [name]: source }, { git: false });
  return runGates({
    gates: gate ? [gateSchema.parse(gate)] : [],
    output,
    outputSchema: schema,
    scope: { inputs: { source: project.path(name) }, steps: {} },
    root: project.root,
    runDir: project.path('run'),
    sopDir: project.root,
    allow: ['node'],
    timeoutMs: 30_000,
    ...rest,
  });
}

export function expectPassed(verdict) {
  expect(verdict.message).toBeUndefined();
  expect(verdict.kind).toBe('passed');
}

export function expectRefused(verdict, ...words) {
  expect(verdict.kind, verdict.message).toBe('refused');
  for (const word of words) expect(verdict.message).toContain(word);
}

export function expectUnchecked(verdict, ...words) {
  expect(verdict.kind, verdict.message).toBe('could-not-check');
  for (const word of words) expect(verdict.message).toContain(word);
}

export const SEEDED = { seed: 2027, numRuns: 100 };

/** Ways to write an amount of cents, each of which has one reading. */
export const AMOUNT_STYLES = [
  (digits, negative) => `${negative ? '-' : ''}${digits.replaceAll(',', '')}`,
  (digits, negative) => `${negative ? '−' : ''}${digits}`,
  (digits, negative) => `${negative ? '-' : ''}$${digits}`,
  (digits, negative) => (negative ? `(${digits})` : digits),
  (digits, negative) => `${negative ? '-' : ''}${digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'))} €`,
  (digits, negative) => `${negative ? '-' : ''}${digits.replaceAll(',', '\u202F').replace('.', ',')}`,
  (digits, negative) => `CHF ${negative ? '-' : ''}${digits.replaceAll(',', '’')}`,
  (digits, negative) =>
    `${negative ? '－' : ''}${digits.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))}`,
];

export function writeAmount(cents, style) {
  return style((Math.abs(cents) / 100).toLocaleString('en-US', { minimumFractionDigits: 2 }), cents < 0);
}
