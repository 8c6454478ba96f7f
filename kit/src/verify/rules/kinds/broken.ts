// Code that cannot load, where no test would show it: a file that does not parse, or an import of what has been removed.
import { groupBy } from '../../../system/collections.ts';
import { listSome } from '../../../system/text.ts';
import type { Evidence } from '../../evidence/evidence.ts';
import { type Asking, ask } from '../../evidence/questions.ts';
import type { Change } from '../../runners/runner.ts';
import { isJavaScript, isSourceFile } from '../../source/index.ts';
import type { SyntaxFault } from '../../source/outline.ts';
import { isLeftToBuild } from '../edits/built.ts';
import { Edits } from '../edits/edits.ts';
import { type LostImport, lostImports } from '../edits/lost-imports.ts';
import type { Facts, Present } from '../facts/facts.ts';
import type { Found } from '../finding.ts';
import type { Rule } from './rule.ts';

/** Such files are often not meant to load as they stand. */
const SAMPLE =
  /(^|\/)\w*(templates?|fixtures?|snippets?|samples?|stubs?|testdata|vendor)\w*\/|\{\{|[._-](template|tmpl|tpl)\./i;
const DOES_NOT_PARSE = 'does not parse';

export const broken: Rule = {
  label: 'Cannot load',
  severity: 'health',
  nextMove: 'Mend the code that cannot load. The tests do not show this fault, so they will not show its repair.',

  async *find(facts, { isGreen, findings }) {
    // A failing test or a type checker may be saying the same.
    if (!isGreen) return [];
    const found = [...(yield* unparsed(facts)), ...orphaned(facts.edits, facts)];
    return found.filter(({ file }) => !findings.some((other) => other.file === file && other.suite));
  },

  async isMended({ finding: { file = '', marks }, before, after }, present) {
    if (!present.tree.has(file)) return true;
    if (!before) return false;
    const edits = await Edits.between(present.contents, before, present.tree, new Set());
    if (!marks.includes(DOES_NOT_PARSE)) return !orphaned(edits, present).some((found) => found.file === file);
    return !edits.touches(file) || (present.tree.get(file) !== after?.get(file) && !isSuspect(edits, file));
  },
};

async function* unparsed({ edits, evidence }: Facts): Asking<Found[]> {
  const found: Found[] = [];
  for (const change of edits.productSide) {
    const { path, kind } = change;
    if (kind === 'deleted' || !isSourceFile(path) || SAMPLE.test(path) || isLoaded(evidence, path)) continue;
    const fault = isSuspect(edits, path) ? yield* newFault(edits, change) : undefined;
    if (!fault) continue;
    const summary = `${path} ${DOES_NOT_PARSE}: ${fault.message}.`;
    found.push({ summary, file: path, at: `${path}:${fault.line}`, marks: [DOES_NOT_PARSE] });
  }
  return found;
}

/** That a test has loaded a file is better evidence than its text. */
function isLoaded({ suites }: Evidence, path: string): boolean {
  return Object.values(suites).some(({ lines, units }) => lines?.[path]?.covered.length || path in units);
}

function isSuspect(edits: Edits, path: string): boolean {
  const outline = edits.outline('after', path);
  return !outline || !!outline.isGuessed;
}

/** A parser that also refuses the file as it was, or as it was elsewhere, may not know its dialect. */
async function* newFault(edits: Edits, { path, before, after }: Change): Asking<SyntaxFault | undefined> {
  const isMoved = [...edits.trees.before.values()].includes(edits.trees.after.get(path) ?? '');
  if (isMoved) return undefined;
  const texts = [before() ?? '', after() ?? ''];
  const [was, is] = path.endsWith('.py')
    ? yield* ask('pythonSyntax', { texts })
    : texts.map((text) => edits.language(path)?.syntaxError?.(text, path));
  return was ? undefined : (is ?? undefined);
}

function orphaned(edits: Edits, { tree, ignored, evidence }: Present): Found[] {
  // A module that is now generated has left the tree, but is on the disk, or will be after a build.
  const isGenerated = ({ module }: LostImport): boolean =>
    (!tree.has(module) && isLeftToBuild(module, edits)) ||
    ignored.some((path) => path === module || (path.endsWith('/') && module.startsWith(path)));
  // JavaScript's test runners load a file even if a name that it imports is missing.
  const hasWorked = ({ importer, name }: LostImport): boolean =>
    isLoaded(evidence, importer) && !(name && isJavaScript(importer));
  const lost = lostImports(edits).filter(
    (each) => !SAMPLE.test(each.importer) && !isGenerated(each) && !hasWorked(each),
  );
  return [...groupBy(lost, ({ importer }) => importer)].map(([file, imports]) => {
    const marks = [...new Set(imports.map(({ module, name }) => (name ? `\`${name}\` from ${module}` : module)))];
    return { summary: `${file} still imports what this turn removed: ${listSome(marks, 3)}.`, file, at: file, marks };
  });
}
