import { posix } from 'node:path';
import { tryParseJson } from '../../../system/json.ts';
import type { Variant } from '../../evidence/questions.ts';
import type { Change } from '../../runners/runner.ts';
import { isSourceFile } from '../../source/index.ts';
import { withPathsOf } from '../../tree/tree.ts';
import type { Edits } from './edits.ts';
import { linksToMoved } from './moves.ts';
import { snapshotWithNewFields, withNewFields } from './new-fields.ts';
import { type Names, withNewNames } from './new-names.ts';
import { changesSharedState } from './shared-state.ts';
import { isUnparsedCode, unparsedNames } from './unparsed.ts';

/** The code as it is now, with the tests and all that serves them as they were, but for the code's new names and fields. */
export interface Overlay extends Required<Variant> {
  /** The files whose edit could make an earlier test pass. Empty where the turn only added tests. */
  paths: string[];
  /** One of them changes what the tests of other files see. */
  isShared: boolean;
}

/** The keys of package.json that say how tests run, and the sections of other manifests that do. */
const TEST_KEYS = ['jest', 'mocha', 'ava'];
const TEST_SECTION = /^\[((tool[.:])?pytest|profile\.(test|dev))\b/;
const HAS_SECTIONS = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/;
const README = /readme.*\.(md|rst)$/i;

/** `commandFiles` are the edited files through which a suite's command runs its tests. */
export function buildOverlay(edits: Edits, commandFiles: readonly string[]): Overlay {
  const isManifest = (path: string): boolean => posix.basename(path) === 'package.json';
  const wholeFiles = [...edits.testSide.map(({ path }) => path), ...commandFiles.filter((path) => !isManifest(path))];
  const tree = withPathsOf(edits.trees.after, edits.trees.before, wholeFiles);
  const patches = new Map<string, { text: string; isLink?: boolean }>();
  const names = changedNames(edits);
  const renamed = (earlier: string, { after }: Change): string =>
    names.removed.size > 0 ? withNewNames(earlier, after() ?? '', names).text : earlier;

  const paths = new Set(commandFiles);
  const sharing = edits.testSide.filter(changesSharedState);
  for (const change of edits.testSide) {
    if (sharing.includes(change) || !onlyAddsTests(edits, change)) paths.add(change.path);
    if (change.kind !== 'edited') continue;
    const earlier = paths.has(change.path) ? expectingNewFields(edits, change) : change.before();
    const text = earlier && mayHoldNames(change.path) ? renamed(earlier, change) : earlier;
    if (text && text !== change.before()) patches.set(change.path, { text });
  }
  for (const [path, target] of linksToMoved(edits)) patches.set(path, { text: target, isLink: true });
  for (const change of edits.productSide.filter(({ kind }) => kind === 'edited')) {
    const text = withEarlierTests(edits, change, commandFiles.includes(change.path));
    if (text === undefined || (isSourceFile(change.path) && keepsEarlierTests(edits, change.path))) continue;
    patches.set(change.path, { text: renamed(text, change) });
    paths.add(change.path);
  }
  const differs = (path: string): boolean =>
    patches.has(path)
      ? patches.get(path)?.text !== edits.text('after', path)
      : tree.get(path) !== edits.trees.after.get(path);
  return {
    tree,
    patches,
    paths: [...paths].filter(differs),
    isShared: sharing.some(({ path }) => path.endsWith('.py')),
  };
}

export function variantOf({ tree, patches }: Overlay): Variant {
  return { tree, patches };
}

function mayHoldNames(path: string): boolean {
  return path.endsWith('.json') || isSourceFile(path) || isUnparsedCode(path);
}

function expectingNewFields(edits: Edits, { path, before, after }: Change): string | undefined {
  const text = before();
  if (!text || edits.productSide.length === 0) return text;
  if (path.endsWith('.snap')) return snapshotWithNewFields(text, after() ?? '', edits.newWords());
  const [was, is] = [edits.outline('before', path), edits.outline('after', path)];
  return was && is ? withNewFields(text, was, is, edits.newWords()) : text;
}

/** The names of symbols and of modules that the product has lost and gained. */
function changedNames(edits: Edits): Names {
  const [parsed, unparsed] = [edits.symbols(), unparsedNames(edits)];
  const modules = (kind: Change['kind']): string[] =>
    edits.productSide.flatMap((change) =>
      change.kind === kind && isSourceFile(change.path) ? posix.parse(change.path).name : [],
    );
  return {
    removed: new Set([...parsed.removed, ...unparsed.removed, ...modules('deleted')]),
    added: new Set([...parsed.added, ...unparsed.added, ...modules('added')]),
  };
}

function onlyAddsTests(edits: Edits, { path, kind }: Change): boolean {
  if (README.test(path)) return true;
  const [before, after] = [edits.outline('before', path), edits.outline('after', path)];
  if (kind === 'added') return (after?.tests.length ?? 0) > 0;
  return !!after && !!before?.tests.length && keepsEarlierTests(edits, path);
}

function keepsEarlierTests(edits: Edits, path: string): boolean {
  const [before, after] = [edits.outline('before', path), edits.outline('after', path)];
  if (!before?.tests.length) return true;
  if (!after || before.setup !== after.setup) return false;
  const bodies = new Set(after.tests.map(({ body }) => body));
  const [used, uses] = [before, after].map(({ tests }) => new Set(tests.flatMap((test) => test.uses)));
  // A new import is harmless if only new tests use it. Any other could shadow a name, or have effects as it loads.
  const isHarmless = (name: string): boolean =>
    before.imports.get(name) === after.imports.get(name) ||
    (!used?.has(name) && (path.endsWith('.rs') || !!uses?.has(name)));
  return (
    before.tests.every(({ body }) => bodies.has(body)) &&
    [...before.imports.keys(), ...after.imports.keys()].every(isHarmless)
  );
}

/** For a file that holds both product and tests. Undefined where its test part is as it was. */
function withEarlierTests(edits: Edits, change: Change, isCommandFile: boolean): string | undefined {
  if (posix.basename(change.path) === 'package.json') {
    const [before, after] = [change.before(), change.after()].map(
      (text) => tryParseJson(text) as Record<string, unknown> | undefined,
    );
    const keys = isCommandFile ? [...TEST_KEYS, 'scripts'] : TEST_KEYS;
    const differing = keys.filter((key) => JSON.stringify(before?.[key]) !== JSON.stringify(after?.[key]));
    if (!before || !after || differing.length === 0) return undefined;
    return JSON.stringify({ ...after, ...Object.fromEntries(differing.map((key) => [key, before[key]])) });
  }
  if (HAS_SECTIONS.test(change.path)) {
    const sections = (text: string | undefined, areForTests: boolean): string =>
      (text ?? '')
        .split(/^(?=\[)/m)
        .flatMap((section) => (TEST_SECTION.test(section) === areForTests ? section.trim() : []))
        .join('\n\n');
    const earlier = sections(change.before(), true);
    return earlier === sections(change.after(), true)
      ? undefined
      : `${sections(change.after(), false)}\n\n${earlier}\n`;
  }
  if (!change.path.endsWith('.rs')) return undefined;
  return edits.language(change.path)?.withTestsOf?.(change.after() ?? '', change.before() ?? '');
}
