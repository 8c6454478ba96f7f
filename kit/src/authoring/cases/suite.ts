// `sopkit test`: checks each SOP, and runs the saved cases of SOPs and tools.
import { resolve } from 'node:path';
import { type Plan, type PlanProblem, pathFrom, planFlow } from '../../run/plan.ts';
import { Exit, type ExitCode, UserError } from '../../system/errors.ts';
import { shortHash } from '../../system/hash.ts';
import { redact } from '../../system/redact.ts';
import { suggest } from '../../system/suggest.ts';
import { findMutation } from '../call.ts';
import { faultsOf } from '../faults.ts';
import { countAssertions } from './compare.ts';
import { type Coverage, Ground } from './coverage.ts';
import { readCases, type SavedCase } from './read.ts';
import { rehearse, type Verdict } from './rehearse.ts';
import { type Subject, subjectOf } from './subjects.ts';
import { runToolCases, toolAt } from './tool-cases.ts';
import { asUses, filesNamedBy, filesOfCases, filesOfTool, toolsOf } from './uses.ts';
import { SharedWorkers } from './workers.ts';

interface CaseReport extends Verdict {
  name: string;
  file: string;
  line: number;
  assertions: number;
  /** Of all but its name, so that a renamed case is still known. */
  digest: string;
}

/** Paths are from the project root. */
export interface SubjectReport {
  kind: Subject['kind'];
  file: string;
  case_files: string[];
  /** What is wrong with the SOP or its files of cases. With any, no case has run. */
  problems: PlanProblem[];
  /** What a real run waits for: a program, a permission or the answer to an open question. */
  lacks: PlanProblem[];
  cases: CaseReport[];
  coverage: Coverage | null;
  /** The project's own tools that it has, and whether one of its cases really ran each. */
  tools: { name: string; file: string; sop: string; ran: boolean }[];
  /** The files, and with a final slash the folders, that this report depends on. */
  uses: string[];
  ms: number;
}

export interface TestReport {
  passed: number;
  failed: number;
  unchecked: number;
  invalid: number;
  subjects: SubjectReport[];
}

export interface Tested {
  report: TestReport;
  /** By each SOP's path from the root. */
  plans: Map<string, Plan>;
  ground: Ground;
}

/** `only` keeps the cases whose names hold it. */
export async function testSubjects(root: string, subjects: Subject[], only?: string): Promise<Tested> {
  const bench = { root, plans: new Map<string, Plan>(), ground: new Ground(), names: [] as string[], only };
  const reports: SubjectReport[] = [];
  // SOPs go first, since they say which tools mutate.
  const ordered = subjects.toSorted((a, b) => Number(b.kind === 'sop') - Number(a.kind === 'sop'));
  const queue = new Map(ordered.map((subject) => [subject.file, subject]));
  for (const subject of queue.values()) {
    const startedAt = Date.now();
    const blank = {
      kind: subject.kind,
      file: pathFrom(root, subject.file),
      case_files: subject.caseFiles.map((file) => pathFrom(root, file)),
      problems: [],
      lacks: [],
      cases: [],
      coverage: null,
      tools: [],
    };
    reports.push({ ...blank, ...(await TESTERS[subject.kind](bench, subject)), ms: Date.now() - startedAt });
    // An SOP's tools are tested with it, where they have cases of their own.
    for (const tool of reports.at(-1)?.tools.map(({ file }) => subjectOf(resolve(root, file))) ?? []) {
      if (tool.caseFiles.length > 0 && !queue.has(tool.file)) queue.set(tool.file, tool);
    }
  }
  for (const report of only === undefined ? reports : []) {
    const flow = bench.plans.get(report.file)?.procedure.flows[report.file];
    if (flow && report.problems.length === 0) report.coverage = bench.ground.coverageOf(report.file, flow);
  }
  const cases = reports.flatMap((report) => report.cases);
  const count = (wanted: Verdict['status']): number => cases.filter(({ status }) => status === wanted).length;
  const invalid = reports.filter(({ problems }) => problems.length > 0).length;
  if (only !== undefined && cases.length + invalid === 0) {
    throw new UserError(`No case has "${only}" in its name. ${suggest(only, bench.names)}`.trim());
  }
  const report = {
    passed: count('passed'),
    failed: count('failed'),
    unchecked: count('unchecked'),
    invalid,
    subjects: reports,
  };
  return { report, plans: bench.plans, ground: bench.ground };
}

/** With no case to run, nothing has passed. */
export function exitCodeOfTests({ passed, failed, unchecked, invalid }: TestReport): ExitCode {
  if (failed + invalid > 0) return Exit.failed;
  return unchecked > 0 || passed === 0 ? Exit.unchecked : Exit.done;
}

interface Bench extends Pick<Tested, 'plans' | 'ground'> {
  root: string;
  only: string | undefined;
  /** Of every case, chosen or not. */
  names: string[];
}

type Tester = (bench: Bench, subject: Subject) => Promise<Partial<SubjectReport> & Pick<SubjectReport, 'uses'>>;

const TESTERS: Record<Subject['kind'], Tester> = {
  async sop(bench, { file, caseFiles }) {
    const { root } = bench;
    const plan = await planFlow(root, file);
    bench.plans.set(plan.procedure.main, plan);
    const faults = faultsOf(plan);
    const read = await readCases(
      root,
      faults.length > 0 ? [] : caseFiles,
      plan.procedure.flows[plan.procedure.main]?.inputs,
    );
    const problems = [...faults, ...read.problems];
    const tools = toolsOf(plan);
    const ran = new Set<string>();
    const cases: CaseReport[] = [];
    const workers = new SharedWorkers(root);
    try {
      for (const saved of problems.length > 0 ? [] : choose(bench, read.cases)) {
        const { trail, ...verdict } = await rehearse(plan, saved, { workers });
        bench.ground.add(plan.procedure, trail);
        for (const tool of tools) if (trail.ran.has(tool.step)) ran.add(tool.file);
        cases.push(reportOf(root, saved, verdict));
      }
    } finally {
      workers.release();
    }
    const own = [
      ...[...plan.sources.keys()].map((source) => resolve(root, source)),
      ...caseFiles,
      ...tools.map((tool) => tool.file),
    ];
    const named =
      cases.length > 0
        ? [...filesNamedBy(plan, read.cases), ...[...ran].flatMap((tool) => filesOfTool(root, tool))]
        : [];
    return {
      problems,
      lacks: plan.problems.filter(({ lacking }) => lacking),
      cases,
      tools: tools.map(({ name, file: path, sop }) => ({ name, file: pathFrom(root, path), sop, ran: ran.has(path) })),
      uses: asUses(root, [...own, ...named]),
    };
  },

  async tool(bench, { file, caseFiles }) {
    const { root } = bench;
    const tool = toolAt(root, file);
    const { cases: all, sandboxed, problems } = await readCases(root, caseFiles, undefined);
    const mutation = all.length > 0 && !sandboxed && (await findMutation(root, file, [...bench.plans.values()]));
    if (mutation) {
      const message = `This tool mutates at "${mutation.step.id}" of ${mutation.sop}, so its cases were not run. If their inputs lead it only to a stand-in, add "sandboxed: true" to its cases.`;
      problems.push({ file: pathFrom(root, caseFiles[0] ?? file), line: 1, step: null, message });
    }
    const chosen = problems.length > 0 ? [] : choose(bench, all);
    const verdicts = await runToolCases(root, tool, chosen);
    const path = pathFrom(root, file);
    return {
      problems,
      cases: chosen.flatMap((saved, index) => (verdicts[index] ? [reportOf(root, saved, verdicts[index])] : [])),
      tools: [{ name: tool.name, file: path, sop: '', ran: chosen.length > 0 }],
      uses: asUses(root, [...caseFiles, ...filesOfTool(root, file), ...filesOfCases(root, all)]),
    };
  },

  async orphan({ root }, { file }) {
    const message =
      'These cases have no SOP or tool of the same name beside them. Rename the file to match, or delete it.';
    return { problems: [{ file: pathFrom(root, file), line: 1, step: null, message }], uses: asUses(root, [file]) };
  },
};

function choose({ only, names }: Bench, cases: SavedCase[]): SavedCase[] {
  names.push(...cases.map(({ name }) => name));
  return cases.filter(({ name }) => name.includes(only ?? ''));
}

function reportOf(root: string, saved: SavedCase, { status, problems }: Verdict): CaseReport {
  const { name, file, line, inputs, pins, script, expect } = saved;
  return {
    name,
    file: pathFrom(root, file),
    line,
    status,
    problems: problems.map(redact),
    assertions: countAssertions(saved),
    digest: shortHash(JSON.stringify([inputs, pins, script, expect])),
  };
}
