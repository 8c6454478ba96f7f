import { policyInForce } from '../config/policy.ts';
import { parseConfig } from '../config/schema.ts';
import { pendingRunNotice } from '../run/pending.ts';
import { missingDependencies } from '../setup/doctor.ts';
import { sopkitCommand } from '../system/kit.ts';
import { listSome, oneLine } from '../system/text.ts';
import { loadState } from '../verify/state/state.ts';
import type { Answer } from '../verify/turn/events.ts';
import type { EventOf } from './events.ts';

export async function greet(root: string, { withholdsReplies }: EventOf<'session-start'>): Promise<Answer> {
  const policy = policyInForce(root);
  if (policy === undefined) return {};
  const missing = await missingDependencies(root, parseConfig(policy));
  const unverified = loadState(root).state.unverified.map(({ finding }) => oneLine(finding.summary));
  const howToExplain = withholdsReplies
    ? 'say why with `explain "REASON"` in place of `verify`.'
    : 'put a line `Intended change in FILE: REASON` in your final reply for each such test file, snapshot or untested file. The turn then ends with no block, and the user sees your reason.';
  const context = [
    "sopkit's regression gate is on. When you end a turn, it reruns the tests that your changes can affect. It blocks on a failing test, on a test that was removed, skipped or weakened, and on new code that no test runs.",
    `Check early with \`${sopkitCommand()} verify\`. If the user's request made you change, remove or skip a test, leave one red, or leave new code untested, ${howToExplain}`,
    unverified.length > 0 && `Unverified from earlier turns: ${listSome(unverified, 3)}`,
    pendingRunNotice(root),
    ...missing.map((problem) => `Missing: ${problem}`),
  ];
  return {
    context: context.filter(Boolean).join('\n'),
    message: missing.map((problem) => `sopkit: ${problem}`).join('\n') || undefined,
  };
}
