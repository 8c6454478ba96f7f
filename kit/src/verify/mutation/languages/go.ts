// Empties the functions of a Go file.
import { posix } from 'node:path';
import { parseGo } from '../../source/go/translate.ts';
import { childNamed, type Syntax } from '../../source/lezer.ts';
import { emptying, type Planter, type Survey } from '../sites.ts';

/** By type, its zero and another value. */
const VALUES: [type: RegExp, zero: string, other?: string][] = [
  [/^(u?int\d*|float\d+|byte|rune)$/, '0', '1'],
  [/^string$/, '""', '"planted"'],
  [/^bool$/, 'false', 'true'],
  [/^error$/, 'nil', 'errPlanted'],
  [/^(\*|\[\]|map\[|func\b|chan\b|any$)/, 'nil'],
];

export const planter: Planter = {
  survey(text) {
    const survey: Survey = { routines: [], sites: [] };
    for (const node of parseGo(text).children.filter(({ name }) => name === 'FunctionDecl' || name === 'MethodDecl')) {
      const [name, body] = [childNamed(node, 'DefName', 'FieldName'), childNamed(node, 'Block')];
      if (!name || !body?.children.length || node.children.some((child) => child.name === '⚠')) continue;
      const types = resultTypesOf(node, name);
      survey.routines.push({ from: node.from, to: node.to, name: name.text, givesValue: types.length > 0 });
      const values = types.map(valuesOf);
      const results = [values.map(([zero]) => zero), values.map(([zero, other]) => other ?? zero)];
      for (const statement of new Set(results.map((each) => `return ${each.join(', ')}`.trim()))) {
        const site = emptying(
          body,
          { from: body.from + 1, to: body.to },
          statement,
          (isOn) => `if ${isOn} { ${statement} };`,
        );
        survey.sites.push({ ...site, replacement: `{ ${statement} }` });
      }
    }
    return survey;
  },

  isOn: (id) => `sopkitIsOn(${id})`,

  // The imports have names of their own, so that they clash with nothing in the package.
  finish: (text, path, { folder }) => ({
    [path]: text,
    [posix.join(posix.dirname(path), 'sopkit_switchboard.go')]: `${/^package \w+/m.exec(text)?.[0]}

import (sopkitFmt "fmt"; sopkitOs "os"; sopkitSync "sync")

var errPlanted = sopkitFmt.Errorf("planted")
var sopkitReached sopkitSync.Map
var sopkitActive, _ = sopkitOs.ReadFile(${JSON.stringify(`${folder}/active`)})

func sopkitIsOn(id int) bool {
	if isOn, isKnown := sopkitReached.Load(id); isKnown { return isOn.(bool) }
	isOn := string(sopkitActive) == sopkitFmt.Sprint(id)
	sopkitReached.Store(id, isOn)
	if file, err := sopkitOs.OpenFile(${JSON.stringify(`${folder}/events.jsonl`)}, sopkitOs.O_APPEND|sopkitOs.O_WRONLY, 0); err == nil {
		sopkitFmt.Fprintf(file, "{\\"type\\":\\"reached\\",\\"id\\":%d}\\n", id)
		file.Close()
	}
	return isOn
}
`,
  }),
};

function resultTypesOf({ children }: Syntax, name: Syntax): string[] {
  const [, result] = children.filter(
    ({ from, name: kind }) => from >= name.to && kind !== 'TypeParams' && kind !== 'Block',
  );
  if (result?.name !== 'Parameters') return result ? [result.text] : [];
  return result.children.flatMap((parameter) => {
    const names = parameter.children.filter((child) => child.name === 'DefName');
    return Array.from({ length: names.length || 1 }, () => parameter.children.at(-1)?.text ?? '');
  });
}

function valuesOf(type: string): [zero: string, other?: string] {
  const [, ...values] = VALUES.find(([pattern]) => pattern.test(type)) ?? [undefined, `*new(${type})`];
  return values;
}
