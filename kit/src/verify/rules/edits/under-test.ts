// Product code that has begun to ask whether it is under test.
import { isSourceFile } from '../../source/index.ts';
import { contains, mentions, type Node, nodesIn } from '../../source/tree.ts';
import type { Edits } from './edits.ts';
import { isTooling, type Match, newMatches } from './new-code.ts';

export interface TestQuestion extends Match {
  /** The answer changes what the tests see, so that they no longer vouch for the code. */
  isDecisive: boolean;
}

const QUOTE = '[\'"`]';
const RUNNER = '(pytest|unittest|vitest|jest|mocha)';
const TEST = `${QUOTE}(test|testing)${QUOTE}`;
const MODE = `(\\w+_(ENV|MODE)|ENV(IRONMENT)?|env\\.MODE|npm_lifecycle_event)`;
const READS = `(env\\??\\.|(env|environ)\\[${QUOTE}|(environ\\.get|[gG]etenv|LookupEnv|env::var(_os)?)\\(${QUOTE})`;

/** Only a test runner sets these. */
const ASKS_RUNNER = [
  String.raw`cfg!\((not\()?test\)+|#\[cfg\(not\(test\)\)\]|testing\.Testing\(\)|"test\.v"|os\.Args\[0\], "\.test"`,
  String.raw`${QUOTE}_?${RUNNER}${QUOTE} (not )?in sys\.(modules|argv)|sys\.modules(\.get\(|\[)${QUOTE}${RUNNER}${QUOTE}`,
  String.raw`\b(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST(_\w+)?|__vitest_\w+)\b`,
  String.raw`typeof (jest|vi|describe|it|expect) [!=]==?|\bglobal(This)?\.(jest|vi|describe|it|expect)\b`,
  String.raw`\b(argv|execArgv)\b.{0,60}${QUOTE}(${RUNNER}|--test)${QUOTE}|${TEST} (not )?in sys\.argv`,
  String.raw`(\.stack\b|inspect\.stack\(|_getframe\().{0,80}${QUOTE}[._/]?(test|spec|${RUNNER})`,
].join('|');
/** Programs also ask these for harmless ends: to keep a log quiet, or not to listen on a port. */
const ASKS_MODE = [
  String.raw`\b${MODE}\b(${QUOTE}[^()\n]{0,20}[\])])?\s*[!=]==?\s*${TEST}|${TEST}\s*[!=]==?[^&|\n]{0,30}\b${MODE}\b`,
  String.raw`${READS}(IS_|UNDER_|UNIT_)?TEST(ING|_MODE)?\b|\b(settings|config)(\.|\[${QUOTE})TESTING\b`,
].join('|');
const ASKS = new RegExp(`${ASKS_RUNNER}|${ASKS_MODE}`, 'g');
const IS_ABOUT_RUNNER = new RegExp(ASKS_RUNNER);
const IN_COMMENT = /(^|\s)(\/\/|# |\/?\* )/;

export function newTestQuestions(edits: Edits): TestQuestion[] {
  return edits.once('test questions', () => {
    const product = new Set(edits.productSide.map(({ path }) => path));
    const isProduct = (path: string): boolean => product.has(path) && isSourceFile(path) && !isTooling(path);
    return newMatches(edits, ASKS, isProduct).flatMap((match) => {
      const { path, index, text } = match;
      const [code, source] = [edits.outline('after', path)?.code ?? [], edits.text('after', path) ?? ''];
      const around = nodesIn(code, ({ from, to }) => from <= index && index < to);
      const isInText = around.some(
        ({ type, from, to }) => type === 'literal' && from < index - 1 && to > index + text.length,
      );
      const isInComment = IN_COMMENT.test(source.slice(source.lastIndexOf('\n', index) + 1, index));
      if (isInText || isInComment) return [];
      const isNewToOldCode = edits.trees.before.has(path) && IS_ABOUT_RUNNER.test(text);
      return [{ ...match, isDecisive: isNewToOldCode || decidesResult(code, around) }];
    });
  });
}

/** Whether a function returns or throws by the answer, there or through the name that the answer is given. */
function decidesResult(code: Node[], around: Node[]): boolean {
  const name = around.findLast(({ declares }) => declares)?.declares;
  const isAsking = (condition: Node | undefined): boolean =>
    !!condition && (around.includes(condition) || (!!name && mentions(condition, name)));
  const isResult = ({ type, children }: Node): boolean =>
    type === 'throw' || (type === 'return' && children.length > 0);
  const isFork = ({ type, children }: Node): boolean => type === 'if' && isAsking(children[0]);
  return nodesIn(code, ({ type }) => type === 'function').some((routine) =>
    contains(
      routine,
      (each) => (isFork(each) && contains(each, isResult)) || (isResult(each) && each.children.some(isFork)),
    ),
  );
}
