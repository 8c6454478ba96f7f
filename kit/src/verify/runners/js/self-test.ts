// Tries the probe on the Node that runs a suite, before selection relies on what it recorded.
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { distFile } from '../../../system/kit.ts';
import { runProgram } from '../../../system/process.ts';
import type { SuiteContext } from '../runner.ts';
import { environmentOf } from './launch.ts';

const LONGEST_MS = 60_000;

/** The suites of a workspace share one answer. */
let answer: Promise<string | undefined> | undefined;

/** Undefined if the probe sees all that it should. Otherwise, why nothing can be selected. */
export function findBlindSpot(context: SuiteContext): Promise<string | undefined> {
  answer ??= tryProbe(context);
  return answer;
}

async function tryProbe({ suite, tempFolder }: SuiteContext): Promise<string | undefined> {
  const folder = mkdtempSync(join(realpathSync(tempFolder), 'probe-'));
  const plan = { root: join(folder, 'project'), folder: join(folder, 'events') };
  for (const each of Object.values(plan)) mkdirSync(each);
  await runProgram({
    command: [process.execPath, distFile('js-self-test.cjs')],
    cwd: plan.root,
    env: { ...environmentOf({ ...suite, cwd: '.' }, plan), NODE_OPTIONS: undefined },
    timeoutMs: LONGEST_MS,
  });
  const unseen = tryParseJson(readTextIfPresent(join(plan.root, 'unseen.json'))) ?? ['what tests depend on'];
  const [first] = unseen as string[];
  return first && `sopkit cannot see ${first} on Node ${process.versions.node}`;
}
