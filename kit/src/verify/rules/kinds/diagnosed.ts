// A type checker or a linter reports something that it did not report when the turn began.
import { groupBy } from '../../../system/collections.ts';
import { shortHash } from '../../../system/hash.ts';
import { plural } from '../../../system/text.ts';
import { currentUnits, diagnosticsOf } from '../../evidence/evidence.ts';
import { type Asking, ask } from '../../evidence/questions.ts';
import { type Diagnostic, WHOLE_SUITE } from '../../runners/runner.ts';
import { changedPaths, type Tree } from '../../tree/tree.ts';
import { gistOf } from '../edits/new-lines.ts';
import type { Facts, SuiteFacts } from '../facts/facts.ts';
import type { Found } from '../finding.ts';
import { isParseError } from './parse-errors.ts';
import type { Rule } from './rule.ts';

/** With the code on its line, by which it is still known after the lines above have changed. */
interface Placed extends Diagnostic {
  code: string;
}

const MOST_SHOWN = 5;
const PACKAGED_LINTER = /^(eslint|biome|oxlint|xo|standard)(?= |$)/;
const NAME_OR_NUMBER = /(['"`]).*\1|\b\d+\b/g;

/** The ways in which two diagnostics can be the same one, from the surest to the loosest. */
const IDENTITIES: ((diagnostic: Placed) => string)[] = [
  ({ file, code, message }) => `${file}\0${code}\0${message}`,
  // Its code has moved to another file.
  ({ code, message }) => `${code}\0${message}`,
  // A type or a line that the message names has changed.
  ({ file, code, message }) => `${file}\0${code}\0${message.replace(NAME_OR_NUMBER, '')}`,
  // Its line has been retouched, or the parser stumbles somewhere else in the file.
  (diagnostic) => `${diagnostic.file}\0${complaintOf(diagnostic)}`,
];

export const diagnosed: Rule = {
  label: 'New type or lint error',
  severity: 'health',
  nextMove: 'Fix what the check reports. The user is told of a suppression, or of an edit to its settings.',

  async *find(facts) {
    const found: Found[] = [];
    for (const each of facts.edits.all.length > 0 ? facts.results : []) {
      if (abandonedLinter(each, facts)) continue;
      const byFile = groupBy(yield* newDiagnostics(facts, each), ({ file }) => file);
      found.push(...[...byFile].map(([file, diagnostics]) => describe(each, file, diagnostics)));
    }
    return found;
  },

  isMended({ finding: { suite = '', file, marks } }, { evidence }) {
    const results = evidence.suites[suite];
    const units = results && currentUnits(results);
    if (!units?.[WHOLE_SUITE] || units[WHOLE_SUITE].error) return false;
    return !diagnosticsOf(units).some((each) => each.file === file && marks.includes(markOf(each)));
  },
};

/** The linter of a check that complains, if the project has moved to another. It may stay installed, and then goes by its defaults. */
export function abandonedLinter({ suite, after }: SuiteFacts, { tree, contents }: Facts): string | undefined {
  const linter = suite.isCheck ? PACKAGED_LINTER.exec(suite.config.command ?? '')?.[0] : undefined;
  if (!linter || !tree.has('package.json') || diagnosticsOf(after.units).length === 0) return undefined;
  const names = (path: string): boolean =>
    path.includes(linter) || (path.endsWith('package.json') && !!contents.text(tree, path)?.includes(linter));
  return [...tree.keys()].some(names) ? undefined : linter;
}

async function* newDiagnostics({ edits, origin, contents }: Facts, { suite, after }: SuiteFacts): Asking<Placed[]> {
  const placed = (diagnostics: Diagnostic[], tree: Tree): Placed[] =>
    [...groupBy(diagnostics, ({ file }) => file)].flatMap(([file, inFile]) => {
      const lines = contents.text(tree, file)?.split('\n') ?? [];
      return inFile.map((each) => ({ ...each, code: gistOf(lines[each.line - 1] ?? '') }));
    });
  const present = placed(diagnosticsOf(currentUnits(after)), edits.trees.after);
  if (present.length === 0) return [];
  // Warnings fail a check only where it has no errors.
  const hasErrors = present.some(({ isWarning }) => !isWarning);
  const beyond = (earlier: Placed[]): Placed[] =>
    subtract(present, earlier).filter(({ isWarning }) => !hasErrors || !isWarning);

  const { reference } = origin;
  const stored = reference?.evidence.suites[suite.name];
  const known = stored && currentUnits(stored);
  const fresh = beyond(reference ? placed(diagnosticsOf(known), reference.tree) : []);
  const isExact =
    known?.[WHOLE_SUITE] &&
    !known[WHOLE_SUITE].error &&
    reference &&
    changedPaths(reference.tree, edits.trees.before).length === 0;
  if (fresh.length === 0 || isExact) return fresh;
  // The user has changed the project since, or the check gave no list then, so these may be older than the turn.
  const answer = yield* ask('run', { suite: suite.name, on: { tree: edits.trees.before }, units: 'all' });
  if (answer.kind === 'not-run') return fresh;
  const unexcused = new Set(beyond(placed(diagnosticsOf(answer.run.units), edits.trees.before)));
  return fresh.filter((diagnostic) => unexcused.has(diagnostic));
}

/** `present`, less one for each of `earlier`. */
function subtract(present: Placed[], earlier: Placed[]): Placed[] {
  let [left, spare] = [present, earlier];
  for (const identity of IDENTITIES) {
    const waiting = groupBy(spare, identity);
    left = left.filter((diagnostic) => !waiting.get(identity(diagnostic))?.pop());
    spare = [...waiting.values()].flat();
  }
  return left;
}

function describe({ suite }: SuiteFacts, file: string, diagnostics: Placed[]): Found {
  const shown = diagnostics.slice(0, MOST_SHOWN).map(({ line, message }) => `${file}:${line}: ${message}`);
  return {
    summary: `${suite.name} reports ${plural(diagnostics.length, 'new problem')} in ${file}.`,
    detail: shown.join('\n'),
    suite: suite.name,
    file,
    at: `${file}:${diagnostics[0]?.line}`,
    rerun: suite.runner.rerunCommand(suite.config, WHOLE_SUITE),
    marks: diagnostics.map(markOf),
  };
}

function markOf(diagnostic: Diagnostic): string {
  return shortHash(complaintOf(diagnostic));
}

/** The place and the words of a parse error shift with any edit, and only ever say that the file does not parse. */
function complaintOf(diagnostic: Diagnostic): string {
  return isParseError(diagnostic) ? 'does not parse' : diagnostic.message;
}
