import { posix } from 'node:path';
import type { SuiteDraft } from '../../../config/verify-config.ts';
import { namePattern, rerunLine } from '../js/launch.ts';
import { draftOf, programName, readManifest, testInvocations } from '../js/manifest.ts';
import { JsSession } from '../js/session.ts';
import { type Runner, WHOLE_SUITE } from '../runner.ts';
import { meaningfulArgs, splitArgs } from './arguments.ts';
import { NodeDriver, runsAsOne } from './driver.ts';

const COMPILER = /^(tsc|tsup|tsdown|babel|swc|esbuild|rollup)$/;

export const runner: Runner = {
  detect,
  inspect(_root, suite) {
    const isWhole = runsAsOne(splitArgs(suite.args).flags);
    return { tests: true, coverage: !isWhole, selection: isWhole ? 'whole suite' : 'by function run' };
  },
  open: (context) => new JsSession(context, (plan) => new NodeDriver(context, plan)),
  rerunCommand(suite, unit, test) {
    const { flags, patterns } = splitArgs(suite.args);
    const only = test === undefined ? [] : [`--test-name-pattern=${namePattern(test)}`];
    const files = unit === WHOLE_SUITE ? patterns : [posix.relative(suite.cwd, unit)];
    return rerunLine(suite, 'node', ['--test', ...flags, ...only, ...files]);
  },
};

function detect(folder: string): SuiteDraft | undefined {
  for (const { words, env } of testInvocations(readManifest(folder))) {
    // Tests that run on compiled output need the whole script, which is the command runner's work.
    if (COMPILER.test(programName(words[0] ?? '')) && !words.includes('--noEmit')) return undefined;
    const at = words.findIndex((word) => ['node', 'tsx'].includes(programName(word)));
    if (at < 0 || !words.includes('--test')) continue;
    const loader = programName(words[at] ?? '') === 'tsx' ? ['--import', 'tsx'] : [];
    return draftOf('node', { words: [...loader, ...meaningfulArgs(words.slice(at + 1))], env });
  }
  return undefined;
}
