import type * as Babel from '@babel/types';
import type { Language } from '../outline.ts';
import { summarise } from '../summarise.ts';
import { type Node, stringOf, visit } from '../tree.ts';
import { effectOf } from './effects.ts';
import { linkageOf } from './linkage.ts';
import { isMalformed, parseJavaScript, syntaxError } from './parse.ts';
import { findTests } from './tests.ts';
import { requiredModule, translateProgram } from './translate.ts';

export const language: Language = {
  outline(text, path, helpers) {
    const file = parseJavaScript(text, path);
    if (!file) return undefined;
    const root = translateProgram(file);
    const imports = new Map([...file.program.body.flatMap(importedNames), ...requiredNames(root)]);
    const tests = findTests(root, text, imports);
    return summarise(
      text,
      {
        root,
        imports,
        tests,
        effectOf: (node) => effectOf(node, imports),
        bareValue: 'loose',
        linkage: linkageOf(file.program, root, [...imports.values()]),
        isGuessed: file.errors?.some(isMalformed),
      },
      helpers,
    );
  },
  syntaxError,
};

function importedNames(statement: Babel.Statement): [string, string][] {
  if (statement.type !== 'ImportDeclaration') return [];
  if (statement.specifiers.length === 0) return [[statement.source.value, `${statement.source.value}#`]];
  return statement.specifiers.map((specifier) => [
    specifier.local.name,
    `${statement.source.value}#${exportedName(specifier)}`,
  ]);
}

function exportedName(specifier: Babel.ImportDeclaration['specifiers'][number]): string {
  if (specifier.type !== 'ImportSpecifier') return specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
  return specifier.imported.type === 'Identifier' ? specifier.imported.name : specifier.imported.value;
}

function requiredNames(root: Node): [string, string][] {
  const names: [string, string][] = [];
  visit(root, ({ type, children: [target, value] }) => {
    const from = type === 'import' ? stringOf(requiredModule(value)) : undefined;
    if (!from || !target) return;
    if (target.type === 'name')
      names.push([target.text, `${from}#${value?.type === 'member' ? value.children[1]?.text : '*'}`]);
    for (const { children } of target.children) {
      if (children[1]?.type === 'name') names.push([children[1].text, `${from}#${stringOf(children[0])}`]);
    }
  });
  return names;
}
