import type { Syntax } from '../lezer.ts';
import type { Language } from '../outline.ts';
import { type FoundTest, summarise } from '../summarise.ts';
import { type Node, node } from '../tree.ts';
import { effectOf } from './effects.ts';
import { parseRust, translate } from './translate.ts';

const TEST = /^#\[\s*(\w+::)*(test|rstest|test_case|quickcheck)\b/;
const FOR_TESTS = /^#\[\s*cfg\((all\()?test\b/;
/** Files that are compiled only for tests, though nothing in them says so. */
const TEST_FILE = /(^|\/)(tests?\/|(\w+_)?tests?\.rs$)/;

export const language: Language = {
  outline(text, path, helpers) {
    const syntax = parseRust(text);
    const root = translate(syntax);
    const testOnly = TEST_FILE.test(path) ? undefined : testItemsIn(root, text);
    const tests = findTests(root, text, []);
    const imports = new Map(usesIn(syntax).flatMap((use) => namesUsed(use, '')));
    return summarise(text, { root, imports, tests, testOnly, effectOf, bareValue: 'exact' }, helpers);
  },

  withTestsOf(text, earlier) {
    const topItems = (source: string): Node[] =>
      translate(parseRust(source)).children.filter((item) => isForTests(item, source));
    const code = topItems(text).reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text);
    return [code.trimEnd(), ...topItems(earlier).map(({ from, to }) => earlier.slice(from, to))]
      .join('\n\n')
      .concat('\n');
  },
};

function attributesOf({ type, children }: Node, text: string): string[] {
  return type === 'decorated'
    ? children.slice(0, -1).map(({ from, to }) => text.slice(from, to).replace(/^#?\s*/, '#'))
    : [];
}

function isForTests(item: Node, text: string): boolean {
  return attributesOf(item, text).some((attribute) => FOR_TESTS.test(attribute) || TEST.test(attribute));
}

function testItemsIn(current: Node, text: string): Node[] {
  if (isForTests(current, text)) return [current];
  return current.type === 'function' ? [] : current.children.flatMap((child) => testItemsIn(child, text));
}

/** Also turns each module of tests into a group, in place. */
function findTests({ children }: Node, text: string, modules: string[]): FoundTest[] {
  return children.flatMap((whole): FoundTest[] => {
    const attributes = attributesOf(whole, text);
    const item = whole.type === 'decorated' ? whole.children.at(-1) : whole;
    const body = item?.children.at(-1);
    if (!item || !body) return [];
    if (item.text === 'mod' && body.type === 'items') {
      const tests = findTests(body, text, [...modules, item.children.at(-2)?.text ?? '']);
      const conditions = whole.children.filter((_, index) => !/^(#\[cfg\(test\)\])?$/.test(attributes[index] ?? ''));
      if (tests.length > 0) Object.assign(whole, node('group', whole, [...conditions, ...body.children]));
      return tests;
    }
    if (!attributes.some((attribute) => TEST.test(attribute))) return [];

    const extras = whole.children.slice(0, -1);
    const panics = extras[attributes.findIndex((attribute) => attribute.startsWith('#[should_panic'))];
    if (panics) {
      // Any assertion that fails in such a test makes it pass.
      const strength = text.slice(panics.from, panics.to).includes('"') ? 'exact' : 'partial';
      const effect = {
        kind: 'matches',
        verb: 'should_panic',
        operands: [panics],
        strength,
        expectsFailure: true,
      } as const;
      item.children.splice(-1, 1, {
        ...node('should_panic', panics, [body]),
        effect: { ...effect, operands: [panics] },
      });
    }
    const skipped = attributes.some((attribute) => attribute.startsWith('#[ignore'));
    return [{ name: [...modules, item.declares].join(' > '), node: whole, run: item, extras, skipped }];
  });
}

function usesIn(source: Syntax): Syntax[] {
  return source.name === 'UseDeclaration' ? source.children.slice(-1) : source.children.flatMap(usesIn);
}

function namesUsed({ name, text, children }: Syntax, prefix: string): [string, string][] {
  if (name === 'UseList') return children.flatMap((child) => namesUsed(child, prefix));
  if (name === 'ScopedUseList')
    return children.slice(-1).flatMap((list) => namesUsed(list, prefix + text.slice(0, text.indexOf('{'))));
  const [path = '', alias] = (prefix + text).replace(/::self\b/, '').split(/\s+as\s+/);
  const last = path.replace(/.*::/s, '');
  return [[alias ?? (last === '*' ? path : last), path.replace(/::(?=[^:]*$)/, '#')]];
}
