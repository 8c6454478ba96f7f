import { childNamed, type Syntax } from '../lezer.ts';
import type { Language } from '../outline.ts';
import { type FoundTest, summarise } from '../summarise.ts';
import { callOf, leaf, type Node, node, stringOf, visit } from '../tree.ts';
import { effectOf } from './effects.ts';
import { parseGo, translate } from './translate.ts';

const TEST_NAME = /^(Test|Fuzz|Example)(?![a-z]|Main$)/;
const REPORTS_TO_NOBODY = /^\tt = (&testing\.T\{|new\(testing\.T\))/m;

export const language: Language = {
  outline(text, path, helpers) {
    const syntax = parseGo(text);
    const root = translate(syntax);
    const handles = new Set(Array.from(text.matchAll(/(\w+)\s+\*?testing\.(?:TB?|F)\b/g), ([, name]) => name ?? ''));
    const tests = path.endsWith('_test.go') ? root.children.flatMap((each) => testsOf(each, text)) : [];
    // A build constraint is a comment that decides whether the file is compiled.
    const constraint = /^\/\/go:build .*\S/m.exec(text)?.[0];
    if (constraint) root.children.unshift(node('type', root, [leaf('word', root, constraint)]));
    return summarise(
      text,
      {
        root,
        imports: new Map(importsIn(syntax)),
        tests,
        effectOf: (each) => effectOf(each, handles),
        bareValue: 'exact',
      },
      helpers,
    );
  },
};

function testsOf(declaration: Node, text: string): FoundTest[] {
  const name = declaration.declares ?? '';
  if (declaration.type !== 'function' || !TEST_NAME.test(name)) return [];
  const skipped = REPORTS_TO_NOBODY.test(text.slice(declaration.from, declaration.to));
  const test = { name, node: declaration, run: declaration, extras: [], skipped };
  if (!name.startsWith('Example')) return [test, ...subtestsOf(declaration, name)];

  // An example is run only if it ends with a comment, which says what it must print.
  const comment = /\/\/\s*(?:unordered )?output:(.*)\}$/is.exec(text.slice(declaration.from, declaration.to));
  if (!comment) return [];
  const span = { from: declaration.from + comment.index, to: declaration.to - 1 };
  const output = leaf('literal', span, `"${comment[1]?.replace(/^\s*\/\/|\s+/gm, '')}`);
  const operands = [leaf('name', span, 'stdout'), output];
  const check = {
    ...node('output', span, operands),
    effect: { kind: 'matches', verb: 'output', operands, strength: 'exact' },
  } as const;
  declaration.children.at(-1)?.children.push(check);
  return [test];
}

/** Those whose name is written out. The rows of a table are part of the test that holds it. */
function subtestsOf(parent: Node, parentName: string): FoundTest[] {
  const found: FoundTest[] = [];
  visit(parent, (current) => {
    const { method, args } = callOf(current);
    const [title, run] = [stringOf(args[0]), args[1]];
    if (method !== 'Run' || run?.type !== 'function') return true;
    if (title === undefined) return false;
    const name = `${parentName} > ${title.replaceAll(' ', '_').replaceAll('/', ' > ')}`;
    found.push({ name, node: current, run, extras: [], skipped: false }, ...subtestsOf(run, name));
    return false;
  });
  return found;
}

function importsIn(source: Syntax): [string, string][] {
  if (source.name !== 'ImportSpec')
    return /^(SourceFile|ImportDecl|SpecList)$/.test(source.name) ? source.children.flatMap(importsIn) : [];
  const from = childNamed(source, 'String')?.text.slice(1, -1) ?? '';
  return [[childNamed(source, 'DefName')?.text ?? from.replace(/\/v\d+$/, '').replace(/.*\//, ''), `${from}#*`]];
}
