// What the gate says. Each message tells what happened, where, and the next legal move.
import { sopkitCommand } from '../../system/kit.ts';
import { listSome, oneLine, plural } from '../../system/text.ts';
import type { Finding, Notice } from '../rules/finding.ts';
import { isExplainable, ruleOf } from '../rules/kinds/index.ts';
import { mayComeFromCommand } from '../rules/troubles.ts';
import type { Unverified } from '../state/state.ts';
import { inGroups, listFindings, listUnverified, summaryOf, withQuotedRest } from './listing.ts';
import { type OutdatedSuite, outdatedAdvice } from './outdated.ts';

/** A reason stays under 4,000 characters, whatever the suite printed. */
const LONGEST_REASON = 3900;
/** With more files than fit in this, one command is the shorter way to explain them. */
const LONGEST_LINES = 500;

export const PUT_OFF = 'sopkit: a background agent is still at work here. The changes will be checked when it is done.';
export const PLAN_MODE = 'sopkit: in plan mode, changes are not checked. They will be when the next turn ends.';

export const SAYS_NOTHING = 'That reason says nothing. Say what the user asked for, and what the behaviour now is.';

export interface BlockFacts {
  block: number;
  cap: number;
  isUnchanged: boolean;
  isCutShort?: boolean | undefined;
  log: string | undefined;
  /** The host passes on the agent's closing words. */
  readsReplies?: boolean;
  hasEmptyReason?: boolean;
  outdated?: readonly OutdatedSuite[];
}

export function blockReason(findings: Finding[], facts: BlockFacts): string {
  const { block, cap, isUnchanged, isCutShort, log, readsReplies } = facts;
  const opening = `sopkit: this turn cannot end yet (block ${block} of ${cap}).`;
  const outdated = facts.outdated?.filter(({ name }) => findings.some((each) => mayComeFromCommand(each, name))) ?? [];
  // A reason for such a finding would end the turn, and leave the gate unable to run the tests. So it is not offered at first.
  const toExplain = findings.filter(
    (each) => block > 1 || !outdated.some(({ name }) => mayComeFromCommand(each, name)),
  );
  const head = [
    isUnchanged ? `${opening} Nothing changed since the last block, so the tests were not run again.` : opening,
    ...(outdated.length > 0 ? [outdatedAdvice(outdated, readsReplies)] : []),
  ].join('\n\n');
  const foot = [
    isCutShort && `The tests stopped at the first failure. \`${sopkitCommand()} verify\` runs the rest.`,
    ...new Set(findings.map((finding) => ruleOf(finding).nextMove)),
    ...waysToExplain(toExplain, facts),
    isUnchanged && `If you mended something outside the project's files, run \`${sopkitCommand()} verify\`.`,
    readsReplies
      ? 'If you cannot put this right, say "I could not fix this" in your reply. The turn then ends, and the user is told what is unverified.'
      : `If you cannot put this right, say so. After block ${cap} the turn ends, and the user is told what is unverified.`,
    log && `Test output: ${log}`,
  ]
    .filter(Boolean)
    .join('\n');
  return [head, listFindings(findings, LONGEST_REASON - head.length - foot.length - 4), foot].join('\n\n');
}

function waysToExplain(findings: Finding[], { readsReplies, hasEmptyReason, isCutShort }: BlockFacts): string[] {
  const explainable = findings.filter(isExplainable);
  if (explainable.length === 0) return [];
  const files = [...new Set(explainable.map(({ file }) => file))];
  const lines = files.flatMap((file) => (file ? `Intended change in ${oneLine(file)}: REASON` : []));
  const command = `run \`${sopkitCommand()} explain "REASON"\``;
  // Findings that have not been looked for yet may be in other files.
  const areLinesEnough =
    readsReplies && !isCutShort && lines.length === files.length && lines.join().length <= LONGEST_LINES;
  const outcome =
    explainable.length === findings.length
      ? 'The turn can then end, and the user sees your reason.'
      : 'That cannot cover a test that passed before and now fails.';
  const ways = areLinesEnough
    ? [
        `If the user's request calls for this, ${command}, or put the lines below in your reply, with your reason. ${outcome}`,
        ...lines,
      ]
    : [`If the user's request calls for this, ${command}. ${outcome}`];
  return hasEmptyReason ? [`An "Intended change" line was refused. ${SAYS_NOTHING}`, ...ways] : ways;
}

/** For the user, when a turn ends without a pass. */
export function releaseMessage(
  listed: readonly Unverified[],
  unchecked: string[],
  { cap, mayCommit }: { cap: number; mayCommit: boolean },
): string | undefined {
  const headings: Record<Unverified['why'], string> = {
    'retries spent': `sopkit gave up after ${plural(cap, 'block')}. The work is unverified:`,
    explained: 'sopkit: the agent has explained these changes. They are unverified until you accept them:',
    'session ended': 'sopkit: an earlier session ended before its changes were checked. They are unverified:',
    'not checked': 'sopkit could not check these changes, so they are unverified:',
  };
  const lines = Object.entries(headings).flatMap(([why, heading]) => {
    const these = listed.filter((entry) => entry.why === why);
    return these.length > 0 ? [heading, listUnverified(inGroups(these))] : [];
  });
  const orCommit = mayCommit ? ' Committing them does the same, except for CI.' : '';
  if (listed.length > 0) lines.push(`Ask for a fix, or type /sop-accept to accept them as they are.${orCommit}`);
  for (const text of unchecked)
    lines.push(`sopkit could not check this turn, so it is unverified. ${withQuotedRest(text)}`);
  return lines.join('\n') || undefined;
}

export function reminder([first, ...others]: readonly Unverified[]): string | undefined {
  if (!first) return undefined;
  const more = others.length > 0 ? ` And ${others.length} more.` : '';
  return `sopkit: still unverified from an earlier turn: ${summaryOf(first.finding)}${more}\nType /sop-status to look, or /sop-accept to accept.`;
}

export function noticeLine(text: string): string {
  return `sopkit: ${oneLine(text)}`;
}

export function jobWorkNotice(findings: Finding[], key: string): Notice {
  const found = listSome(
    findings.map(({ summary }) => summary),
    3,
  );
  const text = `files changed while a background job ran, by that job or by you, so this does not block: ${found}`;
  return { key, text };
}

export function alreadyRedNotice(names: string[]): Notice {
  const text = `${plural(names.length, 'test was', 'tests were')} already red before this turn, and will not block: ${listSome(names, 5)}.`;
  return { key: `red ${names.toSorted().join()}`, text };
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
