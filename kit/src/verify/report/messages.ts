// What the gate says. Each message tells what happened, where, and the next legal move.
import { sopkitCommand } from '../../system/kit.ts';
import { redact } from '../../system/redact.ts';
import { clip, indent, listSome, plural } from '../../system/text.ts';
import { type Finding, isExplainable, isFailure } from '../rules/finding.ts';
import { TROUBLE } from '../runners/toolchain/output.ts';
import type { Debt } from '../state/state.ts';

/** A reason stays well under 4,000 characters, whatever the suite printed. */
const BUDGET = { whole: 3900, summary: 300, detail: 700, line: 240, rerun: 400, tail: 400 };
const MOST_SHOWN = 6;

export interface BlockFacts {
  block: number;
  cap: number;
  isUnchanged: boolean;
  log: string | undefined;
}

export function blockReason(findings: Finding[], { block, cap, isUnchanged, log }: BlockFacts): string {
  const opening = `sopkit: this turn cannot end yet (block ${block} of ${cap}).`;
  const head = isUnchanged
    ? `${opening} Nothing changed since the last block, so the tests were not run again.`
    : opening;
  const foot = [
    ...nextMoves(findings),
    isUnchanged && `If you mended something outside the project's files, run \`${sopkitCommand()} verify\`.`,
    `If you cannot put this right, say so: "I could not fix this" is a proper way to end. After block ${cap} the turn ends, and the user is told what is unverified.`,
    log && `Test output: ${log}`,
  ]
    .filter(Boolean)
    .join('\n');
  return [head, listFindings(findings, BUDGET.whole - head.length - foot.length - 4), foot].join('\n\n');
}

function nextMoves(findings: Finding[]): string[] {
  const has = (...kinds: Finding['kind'][]): boolean => findings.some(({ kind }) => kinds.includes(kind));
  return [
    findings.some(isFailure) && 'Fix the cause. Editing, skipping or mocking a test to hide it will be found too.',
    has('gone', 'skipped', 'weakened') && 'Restore what the tests checked.',
    has('changed') && 'Unless the behaviour was meant to change, restore the tests and fix the code.',
    has('uncovered') && 'Add tests that run the new lines.',
    has('policy') && 'Undo the change to the policy: until the user accepts it, the earlier one applies.',
    findings.some(isExplainable) &&
      `If the user's request calls for this, run \`${sopkitCommand()} explain "REASON"\`: the turn can then end, and the user sees your reason.${findings.every(isExplainable) ? '' : ' That cannot cover a test that passed before and now fails.'}`,
  ].filter((move) => move !== false);
}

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
  if (rest.length > 0) shown.push(clip(`… and ${rest.length} more: ${listSome(rest, 8)}`, BUDGET.tail));
  return redact(shown.join('\n'));
}

export function describeFinding({ summary, at, detail, rerun }: Finding): string {
  return [
    clip(summary, BUDGET.summary),
    at?.includes(':') && `at ${at}`,
    detail && abridge(detail),
    rerun && `Rerun: ${clip(rerun, BUDGET.rerun)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Of a long text, the first line and then from the first sign of trouble: a program's output may start anywhere. */
function abridge(detail: string): string {
  const lines = detail.split('\n').flatMap((line) => (line.trim() ? [clip(line, BUDGET.line)] : []));
  const trouble = lines.join('\n').length > BUDGET.detail ? lines.findIndex((line) => TROUBLE.test(line)) : 0;
  const kept = trouble > 1 ? [lines[0], '…', ...lines.slice(trouble)] : lines;
  return clip(kept.join('\n'), BUDGET.detail);
}

/** For the user, when a turn ends without a pass. */
export function releaseMessage(debts: Debt[], unchecked: string[], cap: number): string | undefined {
  const headings: Record<Debt['why'], string> = {
    'retries spent': `sopkit gave up after ${plural(cap, 'block')}. The work is unverified:`,
    explained: 'sopkit: the agent has explained these changes. They are unverified until you accept them:',
    'session ended': 'sopkit: an earlier session ended before its changes were checked. They are unverified:',
  };
  const sections = Object.entries(headings).flatMap(([why, heading]) => {
    const these = debts.filter((debt) => debt.why === why);
    return these.length > 0 ? [heading, listDebts(these)] : [];
  });
  if (debts.length > 0) sections.push('Ask for a fix, or type /sop-accept to accept them as they are.');
  return (
    [...sections, ...unchecked.map((text) => `sopkit could not check this turn, so it is unverified. ${text}`)].join(
      '\n',
    ) || undefined
  );
}

export function listDebts(debts: Debt[], budget = 2500, most = MOST_SHOWN): string {
  const reasons = [...new Set(debts.map(({ reason }) => reason))];
  return reasons
    .map((reason) => {
      const findings = debts
        .filter((debt) => debt.reason === reason)
        .map(({ finding }) => ({ ...finding, rerun: undefined }));
      const list = listFindings(findings, budget / reasons.length, most);
      return reason === undefined ? list : `${list}\nThe agent's reason: ${reason}`;
    })
    .join('\n');
}

export function reminder(debts: Debt[]): string {
  const first = clip(debts[0]?.finding.summary ?? '', BUDGET.summary);
  const more = debts.length > 1 ? ` And ${debts.length - 1} more.` : '';
  return `sopkit: still unverified from an earlier turn: ${first}${more}\nType /sop-status to look, or /sop-accept to accept.`;
}

export function describeExplanation({ explained, refused }: { explained: Finding[]; refused: Finding[] }): string {
  const summaries = (findings: Finding[]): string =>
    listFindings(
      findings.map((finding) => ({ ...finding, detail: undefined })),
      2000,
    );
  const parts = [
    explained.length > 0 &&
      `The user will see your reason beside these, and they stay unverified until the user accepts them:\n${summaries(explained)}`,
    refused.length > 0 &&
      `No reason can cover a test that passed before and now fails. Fix these, or say that you could not:\n${summaries(refused)}`,
  ];
  return parts.filter(Boolean).join('\n\n') || 'There is no finding to explain, so nothing was recorded.';
}
