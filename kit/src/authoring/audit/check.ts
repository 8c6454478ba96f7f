// What every check of the audit is given, and what it gives back.
import type { Flow, Step } from '../../flow/model.ts';
import type { Plan } from '../../run/plan.ts';
import type { Ground } from '../cases/coverage.ts';
import type { SubjectReport } from '../cases/suite.ts';

export interface Finding {
  /** From the project root. */
  file: string;
  line: number;
  message: string;
}

/** One SOP, with what is known of the others that were audited with it. */
export interface Audited {
  plan: Plan;
  file: string;
  flow: Flow;
  text: string;
  /** A finding at a step's block, or with no step, in the front matter. */
  at(step: Step | undefined, message: string, ...path: PropertyKey[]): Finding;
  /** The plans of the project's SOPs, among which are those that run this one. */
  plans: Plan[];
  /** Undefined where no case was run. */
  tested: { own: SubjectReport; all: SubjectReport[]; ground: Ground } | undefined;
}

/** `looked` counts what there was to judge. With `unknown`, the evidence is missing, and it says why. */
export type Observation = { looked: number; findings: Finding[]; isAdvice?: true } | { unknown: string };

export type Check = (sop: Audited) => Observation;
