import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProjectRoot } from '../../config/paths.ts';
import { refuseFalseName } from '../../data/documents/formats.ts';
import { findRun } from '../../run/ledger/locations.ts';
import { describeProblems, planFlow } from '../../run/plan.ts';
import { findSop } from '../../run/sops.ts';
import { inspectRun } from '../../run/status.ts';
import { markdownReport } from '../../run/text/markdown-report.ts';
import { Exit, UserError } from '../../system/errors.ts';
import { isInside, writeAtomic } from '../../system/files.ts';
import { defineCommand, type Reply } from '../command.ts';

const HTML = /\.html?$/i;

export const command = defineCommand({
  arguments: ['RUN|FLOW'],
  options: { out: { value: 'FILE', help: 'Write the report here. FILE.html is a page, and any other is Markdown' } },
  run([name = ''], { out }) {
    if (out && statSync(out, { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`${out} is a folder. Give --out a file, such as report.html.`);
    if (out) refuseFalseName(out, ['.md', '.html', '.htm']);
    const root = findProjectRoot();
    const subject = findSubject(root, name);
    return 'run' in subject ? reportRun(subject.run, out) : reportSop(root, subject.sop, out);
  },
});

/** A name that is both means the run. */
function findSubject(root: string, name: string): { run: string } | { sop: string } {
  try {
    return { run: findRun(root, name) };
  } catch (noRun) {
    try {
      return { sop: findSop(root, name) };
    } catch (noSop) {
      throw name.endsWith('.md') ? noSop : noRun;
    }
  }
}

async function reportRun(dir: string, out: string | undefined): Promise<Reply> {
  const inspection = inspectRun(dir);
  const { tampered } = inspection;
  const exitCode = tampered.length > 0 ? Exit.failed : Exit.done;
  const report = HTML.test(out ?? '')
    ? await (await import('../../web/report.ts')).runReport(inspection)
    : markdownReport(inspection);
  if (!out) return { text: report.trimEnd(), json: { report, tampered }, exitCode };
  const file = resolve(out);
  if (isInside(dir, file) && !/^report\.\w+$/.test(file.slice(dir.length + 1))) {
    throw new UserError(`${out} is among the run's own records. Write the report elsewhere, or name it report.md.`);
  }
  const { root, state } = inspection.run;
  if (Object.keys(state.start.sources).some((source) => resolve(root, source) === file))
    throw new UserError(`${out} is one of the run's sources. Write the report elsewhere.`);
  writeAtomic(file, report);
  return { text: `Wrote ${file}`, json: { file, tampered }, exitCode };
}

async function reportSop(root: string, sop: string, out = ''): Promise<Reply> {
  if (!HTML.test(out))
    throw new UserError('The report of an SOP is a page. Add --out FILE.html, or use `sopkit run FLOW --plan`.');
  const plan = await planFlow(root, sop);
  const { problems } = plan;
  const file = resolve(out);
  writeAtomic(file, (await import('../../web/report.ts')).sopReport(plan));
  const text = problems.length > 0 ? `Wrote ${file}\n${describeProblems(problems)}` : `Wrote ${file}`;
  return { text, json: { file, problems }, exitCode: problems.length > 0 ? Exit.failed : Exit.done };
}
