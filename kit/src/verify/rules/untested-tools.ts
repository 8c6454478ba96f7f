// Tools that an SOP has begun to use, and that nothing tests.
import { posix } from 'node:path';
import { SOP_SUFFIX } from '../../config/sop-files.ts';
import { escapeRegExp } from '../../system/text.ts';
import type { Evidence } from '../evidence/evidence.ts';
import { FLOWS_SUITE, type FlowsMemory, type UnitMemory } from '../runners/flows/memory.ts';
import { isSourceFile } from '../source/index.ts';
import type { Store } from '../tree/store.ts';
import type { Tree } from '../tree/tree.ts';
import type { Edits } from './edits.ts';
import type { Finding } from './finding.ts';
import { isTestPath } from './test-side.ts';

type ToolUse = UnitMemory['tools'][number];

export function checkNewTools(edits: Edits, evidence: Evidence): Finding[] {
  const fresh = toolsNoCaseRuns(evidence).filter((use) => edits.touches(use.sop) && !wasInUse(edits, use));
  return [...new Map(fresh.map((use) => [use.file, use])).values()]
    .filter(({ file }) => !hasCodeTest(edits.store, edits.trees.after, file))
    .map(({ file, sop }) => ({
      kind: 'uncovered',
      summary: `${sop} now uses the tool ${file}, which no test or case runs.`,
      detail: `Add a case that reaches its step without pinning it, or give the tool cases of its own in ${file.replace(/\.\w+$/, '')}.cases.yaml.`,
      suite: FLOWS_SUITE,
      file,
      at: file,
      marks: [],
    }));
}

export function isStillUntested(store: Store, tree: Tree, evidence: Evidence, tool: string): boolean {
  return toolsNoCaseRuns(evidence).some(({ file }) => file === tool) && !hasCodeTest(store, tree, tool);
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

function hasCodeTest(store: Store, tree: Tree, tool: string): boolean {
  return findCodeTest(tool, tree.keys(), (path) => store.text(tree, path)) !== undefined;
}

/** An SOP whose cases did not all run to their end says nothing of which tools they reach. */
function toolsNoCaseRuns({ suites }: Evidence): ToolUse[] {
  const suite = suites[FLOWS_SUITE];
  const uses = Object.entries(
    (suite?.end.kind === 'finished' && (suite.memory as FlowsMemory | undefined)) || {},
  ).flatMap(([unit, { tools }]) => {
    const { error, tests = [] } = suite?.units[unit] ?? {};
    const isInDoubt = error !== undefined || tests.some(({ status }) => status !== 'passed');
    return tools.map((use) => ({ ...use, ran: use.ran || isInDoubt }));
  });
  const ran = new Set(uses.filter((use) => use.ran).map(({ file }) => file));
  return uses.filter(({ file }) => !ran.has(file));
}

/** By an SOP as the turn found it, which may since have moved together with the tool. */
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
