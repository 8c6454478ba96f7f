import { Exit, type ExitCode, UserError } from '../../system/errors.ts';
import { mutate } from '../../verify/mutate.ts';
import { type BugCount, countBugs } from '../../verify/mutation/planting.ts';
import { schemaReport } from '../../verify/mutation/report.ts';
import { describePlanting } from '../../verify/report/survivors.ts';
import { defineCommand } from '../command.ts';
import { withProgress } from '../progress.ts';

export const command = defineCommand({
  arguments: ['[FILE[:FROM-TO]...]'],
  options: {
    base: { value: 'REF', help: 'Plant only in the lines that this branch has changed since REF' },
    least: { value: 'PERCENT', help: 'Exit 3 if the tests catch less than this share of the bugs' },
  },
  async run(places, { base, least = '0' }) {
    if (!(Number(least) >= 0 && Number(least) <= 100)) throw new UserError('--least takes a number from 0 to 100.');
    const { planting, texts } = await withProgress(() => mutate(process.cwd(), places, base));
    const read = (path: string): string => texts.get(path) ?? '';
    return {
      text: describePlanting(planting, read),
      json: schemaReport(planting, read),
      exitCode: exitCodeOf(countBugs(planting.bugs), Number(least)),
    };
  },
});

function exitCodeOf({ caught, survived, unreached, untried }: BugCount, leastPercent: number): ExitCode {
  if (untried > 0) return Exit.unchecked;
  return caught * 100 < leastPercent * (caught + survived + unreached) ? Exit.health : Exit.done;
}
