// Findings as text. Names, messages and reasons are written by others, so none may pass for a line of sopkit's own.
import { stripVTControlCharacters } from 'node:util';
import { groupBy } from '../../system/collections.ts';
import { redact } from '../../system/redact.ts';
import { clip, indent, listSome, oneLine } from '../../system/text.ts';
import type { Finding } from '../rules/finding.ts';
import { TROUBLE } from '../runners/toolchain/output.ts';
import type { Offered } from '../state/staleness.ts';
import type { Unverified } from '../state/state.ts';

/** The most characters that each part may take, whatever the suite printed. */
const BUDGET = { summary: 400, name: 50, detail: 700, line: 240, rerun: 400, tail: 400 };
const MOST_SHOWN = 6;
const POSES_AS_SOPKIT = /^(?=\W*sopkit\b)/i;

/** As many findings as fit, in full, and then the rest by name. */
export function listFindings(findings: Finding[], budget: number, most = MOST_SHOWN): string {
  const shown: string[] = [];
  let room = budget - BUDGET.tail;
  for (const [position, finding] of findings.slice(0, most).entries()) {
    const first = findings.findIndex(({ detail }) => detail?.includes('\n') && detail === finding.detail);
    const detail = first >= 0 && first < position ? `The same evidence as for ${first + 1}.` : finding.detail;
    const text = `${position + 1}. ${indent(describeFinding({ ...finding, detail }), '   ').trimStart()}`;
    if (text.length > room && position > 0) break;
    shown.push(text);
    room -= text.length + 1;
  }
  const rest = findings.slice(shown.length).map(({ test, file, suite }) => test ?? file ?? suite ?? '');
  if (rest.length > 0) shown.push(clip(`… and ${rest.length} more: ${oneLine(listSome(rest, 8))}`, BUDGET.tail));
  return redact(shown.join('\n'));
}

export function describeFinding(finding: Finding): string {
  const { at, detail, rerun } = finding;
  return [
    summaryOf(finding),
    at?.includes(':') && `at ${oneLine(at)}`,
    ...describeShift(finding).map((line) => clip(oneLine(line), BUDGET.line)),
    detail && abridge(detail),
    rerun && `Rerun: ${oneLine(clip(rerun, BUDGET.rerun))}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeShift({ shift }: Finding): string[] {
  return shift ? [...shift.was.map((text) => `Was: ${text}`), ...shift.now.map((text) => `Now: ${text}`)] : [];
}

/** One entry for each group of like findings, which names the others. The smallest groups come first, so no odd one is cut. */
export function inGroups(entries: readonly Unverified[]): Unverified[] {
  const groups = groupBy([...entries.entries()], ([position, { finding, reason }]) =>
    finding.likeness === undefined ? `${position}` : JSON.stringify([finding.kind, finding.likeness, reason]),
  );
  return [...groups.values()]
    .map((group) => group.map(([, entry]) => entry))
    .sort((a, b) => a.length - b.length)
    .flatMap(([first, ...others]) => {
      if (!first || others.length === 0) return first ?? [];
      const names = others.map(({ finding: { test, file } }) => clip(test ? `"${test}"` : (file ?? ''), BUDGET.name));
      const summary = `${others.length + 1} alike (also ${listSome(names, 2)}): ${first.finding.summary}`;
      return { ...first, finding: { ...first.finding, summary } };
    });
}

/** Of a long text, the first line and then from the first sign of trouble: a program's output may start anywhere. */
function abridge(detail: string): string {
  const lines = detail.split('\n').flatMap((line) => (line.trim() ? [clip(quotedLine(line), BUDGET.line)] : []));
  const trouble = lines.join('\n').length > BUDGET.detail ? lines.findIndex((line) => TROUBLE.test(line)) : 0;
  const kept = trouble > 1 ? [lines[0], '…', ...lines.slice(trouble)] : lines;
  return clip(kept.join('\n'), BUDGET.detail);
}

export function listUnverified(entries: readonly Unverified[], budget = 2500, most = MOST_SHOWN): string {
  const reasons = [...new Set(entries.map(({ reason }) => reason))];
  return reasons
    .map((reason) => {
      const findings = entries
        .filter((entry) => entry.reason === reason)
        .map(({ finding }) => ({ ...finding, rerun: undefined }));
      const list = listFindings(findings, budget / reasons.length, most);
      return reason === undefined ? list : `${list}\nThe agent's reason: ${oneLine(reason)}`;
    })
    .join('\n');
}

export const CHECK_AGAIN = 'What has changed since it was checked cannot be accepted. Run `sopkit verify` first.';

/** With the id by which each can be accepted alone. */
export function listOffered(entries: readonly Offered[]): string {
  const named = entries.map(({ id, stale, ...entry }) => {
    const summary = `[${id}${stale ? `, ${stale} since` : ''}] ${entry.finding.summary}`;
    return { ...entry, finding: { ...entry.finding, summary } };
  });
  const list = listUnverified(named, 10_000, 20);
  return entries.some(({ stale }) => stale) ? `${list}\n${CHECK_AGAIN}` : list;
}

export function summaryOf({ summary }: Finding): string {
  return oneLine(clip(summary, BUDGET.summary));
}

/** A text that may run on with somebody else's lines, which are set off under its first. */
export function withQuotedRest(text: string): string {
  const [first, ...rest] = text.trimEnd().split('\n');
  return [oneLine(first ?? ''), ...rest.map((line) => indent(quotedLine(line)))].join('\n');
}

function quotedLine(line: string): string {
  return oneLine(stripVTControlCharacters(line).trimEnd()).replace(POSES_AS_SOPKIT, '> ');
}
