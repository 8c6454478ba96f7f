// Starts `sopkit test`, and reads its report.
import * as z from 'zod/mini';
import { tryParseJson } from '../../../system/json.ts';
import { distFile } from '../../../system/kit.ts';
import { type SuiteContext, type SuiteRun, type TestResult, type UnitResult, WHOLE_SUITE } from '../runner.ts';
import { crashed, launch } from '../toolchain/launch.ts';
import { failure } from '../toolchain/output.ts';
import type { FlowsMemory } from './memory.ts';

const place = { file: z.string(), line: z.number() };
const subjectSchema = z.object({
  kind: z.string(),
  file: z.string(),
  case_files: z.array(z.string()),
  problems: z.array(z.object({ ...place, step: z.nullable(z.string()), message: z.string() })),
  cases: z.array(
    z.object({
      ...place,
      name: z.string(),
      status: z.enum(['passed', 'failed', 'unchecked']),
      problems: z.array(z.string()),
      assertions: z.number(),
      digest: z.string(),
    }),
  ),
  tools: z.array(z.object({ name: z.string(), file: z.string(), sop: z.string(), ran: z.boolean() })),
  uses: z.array(z.string()),
  ms: z.number(),
});
const reportSchema = z.object({ subjects: z.array(subjectSchema) });

type Subject = z.output<typeof subjectSchema>;

/** More names than this could pass the length of a command line. */
const MOST_NAMED = 100;

export async function runFlows(context: SuiteContext, units: readonly string[] | 'all'): Promise<SuiteRun> {
  const asked = units === 'all' || units.length > MOST_NAMED ? undefined : units;
  const earlier = Object.entries((asked && (context.earlier?.memory as FlowsMemory | undefined)) || {});
  const memory = Object.fromEntries(earlier.filter(([unit]) => !asked?.includes(unit)));
  const present = asked?.filter((unit) => context.files.includes(unit));
  if (present?.length === 0) return { end: { kind: 'finished' }, units: {}, memory };

  const chunks: Buffer[] = [];
  const startedAt = Date.now();
  const result = await launch(context, {
    command: [
      process.execPath,
      distFile('sopkit.cjs'),
      'test',
      '--json',
      ...(present ?? []).map((unit) => `./${unit}`),
    ],
    quiet: true,
    onOutput: (chunk, stream) => (stream === 'stdout' ? chunks.push(chunk) : context.log(chunk)),
  });
  if (result.kind === 'timed-out') {
    return { end: { kind: 'timed-out', running: [{ unit: WHOLE_SUITE, ms: Date.now() - startedAt }] }, units: {} };
  }
  const report = reportSchema.safeParse(tryParseJson(Buffer.concat(chunks).toString())).data;
  if (!report) return { end: crashed('`sopkit test`', result, 'and gave no report'), units: {} };

  const results: Record<string, UnitResult> = {};
  // What git ignores is no part of the tree that the gate answers for.
  for (const subject of report.subjects) {
    const unit = subject.kind === 'sop' ? subject.file : subject.case_files[0];
    if (unit === undefined || !context.files.includes(unit)) continue;
    results[unit] = resultOf(subject);
    memory[unit] = { uses: subject.uses, tools: subject.tools };
    for (const line of linesOf(subject)) context.log(`${line}\n`);
  }
  return { end: { kind: 'finished' }, units: results, memory };
}

function resultOf(subject: Subject): UnitResult {
  const tests = subject.cases.map(
    ({ name, status, file, line, assertions, digest, problems }): TestResult => ({
      name,
      status: status === 'unchecked' ? 'skipped' : status,
      file,
      line,
      assertions,
      digest,
      subject: subject.file,
      ...(status === 'failed' && { failure: failure(problems.join('\n'), `${file}:${line}`) }),
    }),
  );
  const [first] = subject.problems;
  return {
    tests,
    ms: subject.ms,
    tools: subject.tools,
    ...(first && { error: failure(problemsOf(subject).join('\n'), `${first.file}:${first.line}`) }),
  };
}

function problemsOf({ problems }: Subject): string[] {
  return problems.map(({ file, line, step, message }) => `${file}:${line}: ${step ? `[${step}] ` : ''}${message}`);
}

function linesOf(subject: Subject): string[] {
  const ofCases = subject.cases.flatMap(({ name, status, problems }) => [`${status}: ${name}`, ...problems]);
  return [subject.file, ...problemsOf(subject), ...ofCases];
}
