import { posix } from 'node:path';
import type { SuiteDraft } from '../../../config/verify-config.ts';
import { shellLine } from '../../../system/shell.ts';
import { JsExecution } from '../js/execution.ts';
import { namePattern, rerunLine } from '../js/launch.ts';
import { type Invocation, type Runner, WHOLE_SUITE } from '../runner.ts';
import { draftOf, programName } from '../toolchain/arguments.ts';
import { meaningfulArgs, splitArgs } from './arguments.ts';
import { limitOfNode, NodeSupervisor, runsAsOne } from './supervisor.ts';

export const runner: Runner = {
  recognise,
  // It has no files of its own. See detection/node-tests.ts.
  detect: () => undefined,
  inspect(_root, suite) {
    const isWhole = runsAsOne(splitArgs(suite.args).flags);
    const selection = isWhole ? 'whole suite' : 'by function run';
    return { tests: true, coverage: !isWhole, selection, limit: limitOfNode() };
  },
  open: (context) => new JsExecution(context, (plan) => new NodeSupervisor(context, plan)),
  rerunCommand(suite, unit, test) {
    const { flags, patterns } = splitArgs(suite.args);
    const only = test === undefined ? [] : [`--test-name-pattern=${namePattern(test)}`];
    const files = unit === WHOLE_SUITE ? patterns : [posix.relative(suite.cwd, unit)];
    return rerunLine(suite, 'node', ['--test', ...flags, ...only, ...files]);
  },
};

function recognise({ words, isComputed }: Invocation): SuiteDraft | undefined {
  const at = words.findIndex((word) => ['node', 'tsx'].includes(programName(word)));
  if (at < 0 || isComputed || !words.includes('--test') || (at > 0 && words[at - 1] !== '--')) return undefined;
  const loader = programName(words[at] ?? '') === 'tsx' ? ['--import', 'tsx'] : [];
  const command = at > 0 ? shellLine('', [...words.slice(0, at), 'node']) : undefined;
  return draftOf('node', [...loader, ...meaningfulArgs(words.slice(at + 1))], command);
}
