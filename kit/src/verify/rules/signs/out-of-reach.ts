// New code that no test runs, in a place where the rule for untested lines cannot demand tests.
import { groupBy } from '../../../system/collections.ts';
import { listSome, plural } from '../../../system/text.ts';
import type { Change } from '../../runners/runner.ts';
import { familyOf, isSourceFile } from '../../source/index.ts';
import { type NewLine, newLines } from '../edits/new-lines.ts';
import { exemptPaths, isGenerated, isProduct } from '../edits/product.ts';
import type { Facts } from '../facts/facts.ts';
import {
  builtCopies,
  countedPaths,
  isOwedTests,
  type Lines,
  linesOf,
  mayBeOwedTests,
  rootFolderOf,
} from '../facts/tested-ground.ts';
import type { Notice } from '../finding.ts';
import { newCodeIn } from '../kinds/untested-lines.ts';

/** Folders whose code stands beside the product, and is by custom left untested. */
const BESIDE_THE_PRODUCT = new RegExp(
  `^([._].*|${[
    'examples?|samples?|demos?|playgrounds?|sandbox|scratch|experiments?|notebooks?|stories|storybook',
    'docs?|documentation|website|site|public|static|assets|templates?',
    'scripts?|bin|cmd|tools?|tooling|tasks|hack|dev|xtask|ci|deploy(ment)?s?|infra|configs?|settings|db|database',
    'bench(es|marks?)?|perf|evals?|e2e|cypress|playwright|fuzz',
    'build|dist|out|generated|vendor|third[_-]party|contrib',
  ].join('|')})$`,
  'i',
);
/** What a build tool, a server or a framework reads from the top of a project. */
const TOOL_FILE =
  /(^|\/)(\w+file|conf(ig)?|settings|build|tasks|manage|[aw]sgi|[^/]+[.-](conf|setup|workspace))\.\w+$/i;
/** For a language that the gate has no parser for: a line with a word, that is no comment, import or closing word. */
const LOOKS_LIKE_CODE = /^\s*(?!(end|else|import|package|namespace|use|using|require\w*)\b)[\w$@]/;

export async function outOfReach(facts: Facts): Promise<Notice[]> {
  const { edits, config, fetched } = facts;
  const lines = linesOf(facts);
  const measured = new Set(Object.keys(lines).map(familyOf));
  const [counts, isExcluded] = [countedPaths(facts, lines), exemptPaths(config, fetched)];
  const isJudged = (change: Change): boolean =>
    counts(change.path) && (isSourceFile(change.path) || change.path in lines) && isOwedTests(change, facts, lines);
  // Many a module of the product ends in a few lines that try it out, so among those such a file is no mere script.
  const isModule = (change: Change): boolean =>
    (rootFolderOf(change.path) && counts(change.path) ? mayBeOwedTests : isOwedTests)(change, facts, lines);
  const code = edits.productSide.filter(({ path }) => measured.has(familyOf(path)));
  const copiesOf = builtCopies(facts, lines);
  const unjudged = code
    .filter(
      ({ path }) => isProduct(path) && !isExcluded(path) && !isBesideTheProduct(path) && copiesOf(path).length === 0,
    )
    .filter((change) => !isJudged(change) && isModule(change) && !isGenerated(change));
  if (unjudged.length === 0) return [];

  const written = newLines(code, edits.symbols().renamed);
  const files = await Promise.all(
    unjudged.map(async (change) => ({
      ...change,
      missed: await countMissed(change, written.get(change.path) ?? [], lines),
    })),
  );
  const untested = files.filter(({ missed }) => missed > 0);
  return [...groupBy(untested, ({ path }) => rootFolderOf(path))].flatMap(([folder, own]) => {
    const missed = own.reduce((sum, file) => sum + file.missed, 0);
    if (missed <= config.verify.coverage.slack) return [];
    const paths = own.map(({ path }) => path);
    const added = own.flatMap(({ path, kind }) => (kind === 'added' ? path : []));
    return {
      // New files are told of each time, and edits to untested ones once for their folder.
      key: `out of reach ${folder} ${added}`,
      text: `No test runs ${plural(missed, 'new line')} in ${listSome(paths, 3)}. The gate demands tests there only once one reaches that code.`,
    };
  });
}

function isBesideTheProduct(path: string): boolean {
  const root = rootFolderOf(path);
  const below = path.slice(root.length).split('/');
  const isInWorkspace = /^(packages|apps|crates)\/[^/]+\/$/.test(root);
  const folders = [...root.split('/'), ...(isInWorkspace && below.length > 1 ? below.slice(0, 1) : [])];
  return folders.some((name) => BESIDE_THE_PRODUCT.test(name)) || (below.length === 1 && TOOL_FILE.test(path));
}

async function countMissed(change: Change, written: NewLine[], lines: Lines): Promise<number> {
  if (isSourceFile(change.path) || change.path in lines) return (await newCodeIn(change, written, lines)).missed.length;
  const source = change.after()?.split('\n') ?? [];
  return written.filter(({ line, isRetouched }) => !isRetouched && LOOKS_LIKE_CODE.test(source[line - 1] ?? '')).length;
}
