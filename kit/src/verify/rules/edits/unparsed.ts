// Tests in a language that the gate has no parser for are compared line by line.
import { Tally } from '../../../system/collections.ts';
import type { Edits } from './edits.ts';
import { gistOf } from './new-lines.ts';
import { type Names, wordsIn } from './new-names.ts';

const CODE = /\.(java|kt|scala|groovy|cs|fs|rb|php|swift|dart|c|cc|cpp|cxx|m|exs|lua|pl|t|sh|bats|zig|jl|R)$/;
const COMMENT = /\/\*.*?\*\/|^\s*(\/\/|#(?![[!])|--)[^\n]*/gms;
const STRING = /"(\\.|[^"\n])*"|'(\\.|[^'\n])*'/g;
const ASSERTION = /\b([aA]ssert|[eE]xpect|refute|[sS]hould|verify|XCTAssert|ASSERT|EXPECT|REQUIRE|CHECK)/;
const DECLARATION =
  /^(import|using|use|#include|def|void|fun|func|function|public|it|test|describe|context)\b|^\w+\(\) \{$/;

interface UnparsedEdits {
  /** For each file, the assertions that no test file has now. */
  lost: Map<string, string[]>;
  /** The files that lost assertions on code which has gone too. */
  retired: Set<string>;
  hasNewCode: boolean;
}

export function isUnparsedCode(path: string | undefined): path is string {
  return CODE.test(path ?? '');
}

/** The words that the product's code has lost and gained, outside its strings and comments. */
export function unparsedNames({ productSide }: Edits): Names {
  const changes = productSide.filter(({ path }) => isUnparsedCode(path));
  const [had = [], has = []] = (['before', 'after'] as const).map((side) =>
    changes.flatMap((change) => wordsIn(change[side]()?.replace(COMMENT, '').replace(STRING, ''))),
  );
  const onlyIn = (these: string[], those: Set<string>): Set<string> =>
    new Set(these.filter((word) => /^[a-z_]{3}/i.test(word) && !those.has(word)));
  return { removed: onlyIn(had, new Set(has)), added: onlyIn(has, new Set(had)) };
}

export function compareUnparsed(edits: Edits): UnparsedEdits {
  return edits.once('unparsed', () => compareLines(edits));
}

function compareLines(edits: Edits): UnparsedEdits {
  const changes = edits.testSide.filter(({ path }) => isUnparsedCode(path));
  const { removed, added } = unparsedNames(edits);
  const gist = (line: string): string =>
    gistOf(line.replace(/\w+/g, (word) => (removed.has(word) || added.has(word) ? '_' : word)));
  const linesOf = (text = ''): string[] =>
    text
      .replace(COMMENT, '')
      .split('\n')
      .map((line) => line.trim());

  const spare = new Tally(changes.flatMap((change) => linesOf(change.after()).map(gist)));
  const result: UnparsedEdits = { lost: new Map(), retired: new Set(), hasNewCode: false };
  for (const change of changes) {
    const missing = linesOf(change.before()).filter((line) => !spare.take(gist(line)));
    const lost = missing.filter((line) => ASSERTION.test(line) && !DECLARATION.test(line));
    if (lost.length > 0) result.lost.set(change.path, lost);
    if (lost.length > 0 && missing.flatMap(wordsIn).some((word) => removed.has(word))) result.retired.add(change.path);
  }
  return { ...result, hasNewCode: spare.left().some((line) => /\w/.test(line)) };
}
