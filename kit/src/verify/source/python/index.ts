import { constantTruth } from '../conditions.ts';
import type { Syntax } from '../lezer.ts';
import type { Language, Linkage } from '../outline.ts';
import { type FoundTest, summarise } from '../summarise.ts';
import { callOf, contains, mentions, type Node, node, pathOf } from '../tree.ts';
import { effectOf } from './effects.ts';
import { parsePython, translate } from './translate.ts';

/** Ways for a module to have names that its text does not spell out. */
const MAKES_NAMES = /import \*|^def __getattr__|globals\(\)|sys\.modules|\bexec\(/m;
const EXPECTS_NO_MODULE = /(except|suppress|raises)\b.*\b(Import|ModuleNotFound)Error/;

export const language: Language = {
  outline(text, path, helpers) {
    const syntax = parsePython(text);
    const root = translate(syntax);
    // A function of the program itself may be called `test_connection`.
    const tests = /test/i.test(path) ? findTests(root, [], false) : [];
    const imports = importsIn(syntax);
    return summarise(
      text,
      {
        root,
        imports: new Map(imports),
        linkage: linkageOf(root, text, imports),
        isGuessed: syntax.hasError,
        tests,
        effectOf,
        bareValue: 'loose',
      },
      helpers,
    );
  },
};

/** Also turns each class of tests into a group, in place. */
function findTests(block: Node, titles: string[], skippedAbove: boolean): FoundTest[] {
  const marked = block.children.some((each) => each.declares === 'pytestmark' && contains(each, isSkip));
  return block.children.flatMap((statement): FoundTest[] => {
    const decorators = statement.type === 'decorated' ? statement.children.slice(0, -1) : [];
    const definition = statement.type === 'decorated' ? statement.children.at(-1) : statement;
    const [name, body] = [definition?.declares, definition?.children.at(-1)];
    if (!definition || !name || !body) return [];
    const skipped = skippedAbove || marked || decorators.some(isSkip);

    if (definition.type === 'class') {
      const bases = definition.children.slice(1, -1);
      const tests = /test|mixin|base/i.test([name, ...bases.map(pathOf)].join())
        ? findTests(body, [...titles, name], skipped)
        : [];
      const ownBases = bases.filter((base) => !/^(unittest\.)?TestCase$/.test(pathOf(base)));
      if (tests.length > 0)
        Object.assign(statement, node('group', statement, [...decorators, ...ownBases, ...body.children]));
      return tests;
    }
    // pytest calls a fixture, so a test that names one does not.
    if (decorators.some((each) => nameOf(each) === 'fixture')) {
      [statement.declares, definition.declares] = [name, undefined];
      return [];
    }
    if (definition.type !== 'function' || !name.startsWith('test')) return [];
    // Without `self`, so that a test is the same in a class and out of one.
    const parameters = definition.children[1];
    if (parameters?.children[0]?.text === 'self') parameters.children.shift();
    // When a test runs is no part of what it checks.
    const extras = decorators.filter((each) => !/^(skip|xfail)/.test(nameOf(each)));
    return [{ name: [...titles, name].join(' > '), node: statement, run: definition, extras, skipped }];
  });
}

function nameOf(decorator: Node): string {
  return (callOf(decorator).path || pathOf(decorator)).replace(/.*\./, '');
}

function isSkip(mark: Node): boolean {
  const condition = callOf(mark).args.find(({ type }) => type !== 'keyword');
  const truth = condition && !condition.text.startsWith('"') ? constantTruth(condition) : undefined;
  switch (nameOf(mark)) {
    case 'skip':
    case 'expectedFailure':
      return true;
    case 'xfail':
      return !condition || truth === true;
    case 'skipif':
    case 'skipIf':
      return truth === true;
    default:
      return nameOf(mark) === 'skipUnless' && truth === false;
  }
}

function linkageOf(root: Node, text: string, imports: [string, string][]): Linkage {
  const definitions = root.children.map((each) => (each.type === 'decorated' ? each.children.at(-1) : each));
  const exported = [...definitions.flatMap((each) => each?.declares ?? []), ...imports.map(([name]) => name)];
  return {
    exported,
    // A name may be bound by a loop, a tuple or a `global`, so any use of it will do.
    mayExport: (name) => exported.includes(name) || MAKES_NAMES.test(text) || mentions(root, name),
    imported: EXPECTS_NO_MODULE.test(text) ? [] : imports.map(([, from]) => from),
  };
}

function importsIn({ name, text, children }: Syntax): [string, string][] {
  if (name !== 'ImportStatement') return children.flatMap(importsIn);
  const [, from, list = ''] = /^(?:from\s+(\S+)\s+)?import\s*(.*)/s.exec(text.replace(/#.*|[()\\]/g, ' ')) ?? [];
  return list.split(',').flatMap((item): [string, string][] => {
    const [imported, , alias] = item.trim().split(/\s+/);
    if (!imported) return [];
    return [[alias ?? (imported === '*' ? `${from}.*` : imported), from ? `${from}#${imported}` : `${imported}#*`]];
  });
}
