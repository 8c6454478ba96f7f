// Tools that an SOP has begun to use, and that nothing tests.
import { posix } from 'node:path';
import { SOP_SUFFIX } from '../../../config/names.ts';
import { escapeRegExp } from '../../../system/text.ts';
import type { Evidence } from '../../evidence/evidence.ts';
import type { ToolUse } from '../../runners/runner.ts';
import { isSourceFile } from '../../source/index.ts';
import type { Edits } from '../edits/edits.ts';
import { isTestPath } from '../edits/test-side.ts';
import type { Facts, Present } from '../facts/facts.ts';
import type { Finding, Found } from '../finding.ts';

export function untestedTools(facts: Facts): Found[] {
  const { edits, evidence } = facts;
  const fresh = toolsNoCaseRuns(evidence).filter((use) => edits.touches(use.sop) && !wasInUse(edits, use));
  return [...new Map(fresh.map((use) => [use.file, use])).values()]
    .filter(({ file }) => !hasCodeTest(file, facts))
    .map(({ file, sop, suite }) => ({
      summary: `${sop} now uses the tool ${file}, which no test or case runs.`,
      detail: `Add a case that reaches its step without pinning it, or give the tool cases of its own in ${file.replace(/\.\w+$/, '')}.cases.yaml.`,
      suite,
      file,
      at: file,
      marks: [],
    }));
}

export function isToolTested({ file: tool = '' }: Finding, present: Present): boolean {
  return !toolsNoCaseRuns(present.evidence).some(({ file }) => file === tool) || hasCodeTest(tool, present);
}

/** The first of the project's own tests that names a tool: its file, its module, or its skill's folder. */
export function findCodeTest(
  tool: string,
  paths: Iterable<string>,
  read: (path: string) => string | undefined,
): string | undefined {
  const { name, dir, base } = posix.parse(tool);
  const word = escapeRegExp(name === 'tool' ? posix.basename(dir) : name);
  const mention = new RegExp(`[/'"]${word}(\\.\\w+)?[/'"]|^\\s*(from|import) [\\w. ]*\\b${word}\\b`, 'm');
  return [...paths].find((path) => {
    const text = path !== tool && isTestPath(path) && isSourceFile(path) ? (read(path) ?? '') : '';
    return mention.test(text) || (posix.dirname(path) === dir && text.includes(base));
  });
}

function hasCodeTest(tool: string, { contents, tree }: Present): boolean {
  return findCodeTest(tool, tree.keys(), (path) => contents.text(tree, path)) !== undefined;
}

function toolsNoCaseRuns({ suites }: Evidence): (ToolUse & { suite: string })[] {
  const finished = Object.entries(suites).filter(([, { end }]) => end.kind === 'finished');
  const uses = finished.flatMap(([suite, { units }]) =>
    Object.values(units).flatMap(({ tools = [], tests, error }) => {
      // An SOP whose cases did not all run to their end says nothing of which tools they reach.
      const isInDoubt = error !== undefined || tests.some(({ status }) => status !== 'passed');
      return tools.map((use) => ({ ...use, suite, ran: use.ran || isInDoubt }));
    }),
  );
  const ran = new Set(uses.filter((use) => use.ran).map(({ file }) => file));
  return uses.filter(({ file }) => !ran.has(file));
}

/** Whether an SOP used the tool when the turn began. The two may have moved together since. */
function wasInUse(edits: Edits, { name, file }: ToolUse): boolean {
  const { before, after } = edits.trees;
  const naming = new RegExp(`\\btool["']?:\\s*["']?${escapeRegExp(name)}(?![\\w./-])`);
  return [...before.keys()].some(
    (path) =>
      path.endsWith(SOP_SUFFIX) &&
      (before.has(file) || !after.has(path)) &&
      naming.test(edits.text('before', path) ?? ''),
  );
}
