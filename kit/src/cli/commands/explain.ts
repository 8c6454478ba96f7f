import { repeatOutsideSandbox } from '../../setup/requests.ts';
import { Exit } from '../../system/errors.ts';
import { explain, requireGate } from '../../verify/by-hand.ts';
import { describeExplanation } from '../../verify/report/messages.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  arguments: ['REASON'],
  async run([reason = '']) {
    const root = requireGate();
    const result = await explain(root, reason);
    repeatOutsideSandbox(root, { command: 'explain', reason });
    return {
      text: describeExplanation(result),
      json: result,
      exitCode: result.refused.length > 0 ? Exit.failed : Exit.done,
    };
  },
});
