// `sopkit audit`: the facts about each SOP that a reviewer would otherwise have to take on trust. It writes nothing.
import { resolve } from 'node:path';
import { listSops } from '../../config/sop-files.ts';
import { type Flow, kindOf, type StepKind } from '../../flow/model.ts';
import { FORMATS } from '../../formats/readers.ts';
import { type Plan, planFlow } from '../../run/plan.ts';
import { Exit, type ExitCode } from '../../system/errors.ts';
import { decode } from '../../system/files.ts';
import { redact } from '../../system/redact.ts';
import { subjectOf } from '../cases/subjects.ts';
import { type Tested, testSubjects } from '../cases/suite.ts';
import { faultsOf } from '../faults.ts';
import type { Audited, Check, Finding, Observation } from './check.ts';
import { openNotes, unapprovedMutations, ungatedAgentSteps, untypedEdges } from './design.ts';
import { staleSkillDocs } from './skill-docs.ts';
import {
  failingCases,
  unconfirmedValues,
  unprovenGates,
  untakenRoutes,
  untakenRows,
  untestedTools,
} from './testing.ts';

/** Each is named for what holds when it passes. */
const CHECKS: Record<string, Check> = {
  'agent steps are gated': ungatedAgentSteps,
  'edges are typed': untypedEdges,
  'mutations follow an approval': unapprovedMutations,
  'cases pass': failingCases,
  'routes are taken': untakenRoutes,
  'table rows are taken': untakenRows,
  'gates are seen to refuse': unprovenGates,
  'traced values are confirmed': unconfirmedValues,
  'tools are tested': untestedTools,
  'SKILL.md files match their tools': staleSkillDocs,
  'no note is open': openNotes,
};

export interface CheckReport {
  check: string;
  /** `NOTE` is where the findings are only advice, and `NONE` where there was nothing to judge. */
  verdict: 'PASS' | 'FAIL' | 'NOTE' | 'UNKNOWN' | 'NONE';
  looked: number;
  findings: Finding[];
  why?: string;
}

export interface SopAudit {
  file: string;
  valid: boolean;
  /** How many steps there are of each kind. */
  steps: Partial<Record<StepKind, number>>;
  checks: CheckReport[];
}

/** `sops` are absolute paths. Their sub-flows are audited too. Unless `runCases`, no tool starts. */
export async function audit(root: string, sops: string[], runCases: boolean): Promise<SopAudit[]> {
  const plans = new Map<string, Plan>();
  const chosen = new Set(sops);
  const filesOf = (plan: Plan): string[] => Object.keys(plan.procedure.flows).map((file) => resolve(root, file));
  for (const file of chosen) {
    const plan = await planFlow(root, file);
    plans.set(file, plan);
    for (const inner of filesOf(plan)) chosen.add(inner);
  }
  // An SOP that runs a chosen one may hold its approval, or its cases.
  for (const file of listSops(root).filter((each) => !chosen.has(each))) {
    const plan = await planFlow(root, file);
    if (filesOf(plan).some((inner) => chosen.has(inner))) plans.set(file, plan);
  }
  const tested = runCases ? await testSubjects(root, [...plans.keys()].map(subjectOf)) : undefined;
  const all = [...plans.values()];
  return Promise.all(all.slice(0, chosen.size).map((plan) => auditOne(plan, all, tested)));
}

async function auditOne(plan: Plan, plans: Plan[], tested: Tested | undefined): Promise<SopAudit> {
  const { main: file, flows } = plan.procedure;
  const flow = flows[file];
  const faults = faultsOf(plan);
  const validity = reportOf('it is valid', { looked: 1, findings: faults });
  if (!flow || faults.length > 0) {
    const unknown = Object.keys(CHECKS).map((name) => reportOf(name, { unknown: 'It is not valid.' }));
    return { file, valid: false, steps: {}, checks: [validity, ...unknown] };
  }
  const own = tested?.report.subjects.find((subject) => subject.file === file);
  const audited: Audited = {
    ...(await placesIn(plan, flow)),
    plan,
    file,
    flow,
    plans: plans.filter((each) => faultsOf(each).length === 0),
    tested: tested && own && { own, all: tested.report.subjects, ground: tested.ground },
  };
  const steps: SopAudit['steps'] = {};
  for (const kind of flow.steps.map(kindOf)) steps[kind] = (steps[kind] ?? 0) + 1;
  const checks = Object.entries(CHECKS).map(([name, check]) => reportOf(name, check(audited)));
  return { file, valid: true, steps, checks: [validity, ...checks] };
}

async function placesIn({ root, procedure, sources }: Plan, flow: Flow): Promise<Pick<Audited, 'text' | 'at'>> {
  const { main: file } = procedure;
  const text = decode(sources.get(file) ?? Buffer.alloc(0)).replace(/\r\n?/g, '\n');
  const format = await FORMATS.find(({ pattern }) => pattern.test(file))?.load();
  const reading = await format?.read(text, resolve(root, file));
  return {
    text,
    at: (step, message, ...path) => ({
      file,
      line: reading?.lineOf({ ...(step && { step: flow.steps.indexOf(step) }), path }) ?? 1,
      message: step ? `[${step.id}] ${message}` : message,
    }),
  };
}

function reportOf(check: string, evidence: Observation): CheckReport {
  if ('unknown' in evidence) return { check, verdict: 'UNKNOWN', looked: 0, findings: [], why: evidence.unknown };
  const { looked } = evidence;
  const findings = evidence.findings.map(({ file, line, message }) => ({ file, line, message: redact(message) }));
  if (findings.length > 0) return { check, verdict: evidence.isAdvice ? 'NOTE' : 'FAIL', looked, findings };
  return { check, verdict: looked > 0 ? 'PASS' : 'NONE', looked, findings };
}

export function exitCodeOfAudit(audits: SopAudit[]): ExitCode {
  const verdicts = audits.flatMap(({ checks }) => checks.map(({ verdict }) => verdict));
  if (audits.some(({ valid }) => !valid)) return Exit.failed;
  if (verdicts.includes('FAIL')) return Exit.health;
  return verdicts.includes('UNKNOWN') || audits.length === 0 ? Exit.unchecked : Exit.done;
}
