// What is said of a suite that no longer runs the tests as the project's own command does.
import { sopkitCommand } from '../../system/kit.ts';
import { clip } from '../../system/text.ts';
import type { Notice } from '../rules/finding.ts';

/** The findings need room too. Any suite that is cut off here is named at the next block. */
const LONGEST_STEPS = 1500;

export interface OutdatedSuite {
  name: string;
  /** What `sopkit.json` should have in its place. */
  entry: object;
  /** Otherwise the gate runs that entry only once the user has accepted it. */
  appliesAtOnce: boolean;
}

/** For the user. It is told again whenever `occasion` differs. */
export function outdatedNotice(suite: OutdatedSuite, occasion: string): Notice {
  const text = `${causeOf(suite)} To follow it, ${replacementOf(suite)}`;
  return { key: `${text} ${occasion}`, text };
}

/** For the agent, before the findings. `readsReplies` says that the host passes on its closing words. */
export function outdatedAdvice(suites: readonly OutdatedSuite[], readsReplies?: boolean): string {
  const giveReason = readsReplies
    ? 'Then put this line in your reply, with your reason:\nIntended change in sopkit.json: REASON'
    : `Then run \`${sopkitCommand()} explain "REASON"\`.`;
  const giveUp = 'The gate can run that only once the user accepts it. So tell them, and say "I could not fix this".';
  const steps = suites.map(
    (suite) => `${causeOf(suite)} If the user's request calls for that way, ${replacementOf(suite)}`,
  );
  return [
    clip(steps.join('\n'), LONGEST_STEPS),
    suites.every(({ appliesAtOnce }) => appliesAtOnce) ? giveReason : giveUp,
    'Until then, the findings come from running them as sopkit.json says:',
  ].join('\n');
}

function causeOf({ name }: OutdatedSuite): string {
  return `The gate runs ${name} as sopkit.json says, but the project runs its tests in another way.`;
}

function replacementOf({ entry }: OutdatedSuite): string {
  return `put this in place of that suite under verify.suites in sopkit.json: ${JSON.stringify(entry)}`;
}
