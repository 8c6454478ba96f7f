import { listProblems } from '../../run/plan.ts';
import { printable } from '../../run/text/printable.ts';
import { indent, listSome, plural } from '../../system/text.ts';
import { describeRow } from './coverage.ts';
import type { SubjectReport, TestReport } from './suite.ts';

const LABELS = { passed: 'ok  ', failed: 'FAIL', unchecked: 'COULD NOT CHECK' };
/** Past this many, the cases that pass are counted and not listed. */
const MOST_LISTED = 20;

export function describeTests({ subjects, passed, failed, unchecked, invalid }: TestReport): string {
  if (subjects.length === 0) return 'This project has no SOP. Write one as sops/NAME.sop.md.';
  const totals = [
    `${plural(passed, 'case')} passed`,
    failed > 0 && `${failed} failed`,
    unchecked > 0 && `${unchecked} could not be checked`,
    invalid > 0 && `${plural(invalid, 'file is', 'files are')} invalid`,
  ];
  const summary =
    passed + failed + unchecked + invalid > 0
      ? `${totals.filter(Boolean).join(', ')}.`
      : 'There is no case, so nothing was tested. Write NAME.cases.yaml beside the SOP, or save a run with `sopkit test --pin RUN`.';
  return printable([...subjects.map(describeSubject), summary].join('\n\n'));
}

function describeSubject({ file, problems, lacks, cases, coverage }: SubjectReport): string {
  const listed = cases.length > MOST_LISTED ? cases.filter(({ status }) => status !== 'passed') : cases;
  const lines = [
    ...listProblems(problems),
    ...listed.flatMap(({ name, status, file: at, line, problems: found }) =>
      status === 'passed'
        ? [`${LABELS[status]} ${name}`]
        : [`${LABELS[status]} ${name} (${at}:${line})`, indent(found.join('\n'), '     ')],
    ),
    listed.length < cases.length && `${LABELS.passed} ${plural(cases.length - listed.length, 'case')}`,
  ];
  if (coverage && coverage.steps.taken > 0) {
    const { steps, routes, rows } = coverage;
    const shares = Object.entries({ step: steps, route: routes, 'table row': rows })
      .filter(([, { total }]) => total > 0)
      .map(([noun, { taken, total }]) => `${taken} of ${plural(total, noun)}`);
    lines.push(
      `Covers ${new Intl.ListFormat('en-GB').format(shares)}.`,
      steps.missed.length > 0 && `No case reaches: ${listSome(steps.missed, MOST_LISTED)}`,
      ...routes.missed.slice(0, MOST_LISTED).map(({ route }) => `No case takes: ${route}`),
      ...rows.missed.slice(0, MOST_LISTED).map((row) => `No case takes: ${describeRow(row)}`),
    );
  } else if (problems.length + cases.length === 0 && coverage) lines.push('Valid, with no cases.');
  if (lacks.length > 0) lines.push('A real run cannot start yet:', ...listProblems(lacks).map((line) => indent(line)));
  return [file, ...lines.flatMap((line) => (line ? [indent(line)] : []))].join('\n');
}
