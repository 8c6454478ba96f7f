import { printable } from '../../run/text/printable.ts';
import { indent, plural } from '../../system/text.ts';
import type { CheckReport, SopAudit } from './index.ts';

const MOST_LISTED = 20;
const MARGIN = ' '.repeat('UNKNOWN '.length);

export function describeAudit(audits: SopAudit[]): string {
  if (audits.length === 0) return 'This project has no SOP, so there is nothing to audit.';
  const checks = audits.flatMap((each) => each.checks);
  const findings = checks.flatMap((check) => (check.verdict === 'FAIL' ? check.findings : [])).length;
  const unknown = checks.filter(({ verdict }) => verdict === 'UNKNOWN').length;
  const summary = `${plural(findings, 'finding')} in ${plural(audits.length, 'SOP')}${unknown > 0 ? `; ${plural(unknown, 'check has', 'checks have')} no evidence` : ''}.`;
  return printable([...audits.map(describeSop), summary].join('\n\n'));
}

function describeSop({ file, valid, steps, checks }: SopAudit): string {
  const kinds = Object.entries(steps).map(([kind, count]) => `${count} ${kind}`);
  const shown = checks.filter(({ verdict }) => (valid ? verdict !== 'NONE' : verdict === 'FAIL'));
  return [
    valid ? `${file} (steps: ${kinds.join(', ')})` : file,
    ...shown.map((check) => indent(describeCheck(check))),
  ].join('\n');
}

function describeCheck({ check, verdict, looked, findings, why }: CheckReport): string {
  const details = [
    ...(why ? [why] : []),
    ...findings.slice(0, MOST_LISTED).map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ...(findings.length > MOST_LISTED ? [`And ${findings.length - MOST_LISTED} more. --json lists them all.`] : []),
  ];
  const count = verdict === 'PASS' && looked > 1 ? ` (${looked})` : '';
  return [`${verdict.padEnd(MARGIN.length)}${check}${count}`, ...details.map((line) => indent(line, MARGIN))].join(
    '\n',
  );
}
