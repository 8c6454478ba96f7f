// Empties the functions of a Rust file, where a value of their type can be written down.
import { childNamed, type Syntax } from '../../source/lezer.ts';
import { parseRust } from '../../source/rust/translate.ts';
import { emptying, type Planter, type Survey } from '../sites.ts';

const VALUES: [type: RegExp, values: string[]][] = [
  [/^\(\)$/, ['()']],
  [/^[iu](\d+|size)$/, ['0', '1']],
  [/^f\d+$/, ['0.0', '1.0']],
  [/^bool$/, ['false', 'true']],
  [/^String$/, ['String::new()', '"planted".into()']],
  [/^&('\w+ )?str$/, ['""', '"planted"']],
  [/^(Vec|VecDeque|(Hash|BTree)(Map|Set))</, ['Default::default()']],
];
const WRAPPED = /^(?:\w+::)*(Option|Result)<(.*)>$/s;
const FOR_TESTS = /^#?\s*\[\s*(cfg\((all\()?test\b|(\w+::)*test\b)/;

export const planter: Planter = {
  survey(text) {
    const survey: Survey = { routines: [], sites: [] };
    const visit = (node: Syntax): void => {
      if (node.children.some((child) => child.name === 'Attribute' && FOR_TESTS.test(child.text))) return;
      if (node.name === 'FunctionItem') surveyFunction(node, text, survey);
      else node.children.forEach(visit);
    };
    visit(parseRust(text));
    return survey;
  },

  // Whole at each place, since no one path names a function from every module.
  isOn: (id, { folder }) =>
    `({ use ::std::{fs, io::Write, sync::atomic::{AtomicU8, Ordering::Relaxed}};
      static STATE: AtomicU8 = AtomicU8::new(0);
      if STATE.load(Relaxed) == 0 {
        let is_on = fs::read(${JSON.stringify(`${folder}/active`)}).map_or(false, |active| active == b"${id}");
        STATE.store(if is_on { 2 } else { 1 }, Relaxed);
        let events = fs::OpenOptions::new().append(true).open(${JSON.stringify(`${folder}/events.jsonl`)});
        let _ = events.map(|mut file| file.write_all(b"{\\"type\\":\\"reached\\",\\"id\\":${id}}\\n"));
      }
      STATE.load(Relaxed) == 2 })`.replace(/\n */g, ' '),

  finish: (text, path) => ({ [path]: text }),
};

function surveyFunction(node: Syntax, text: string, { routines, sites }: Survey): void {
  const [name, parameters, body] = ['BoundIdentifier', 'ParamList', 'Block'].map((part) => childNamed(node, part));
  if (!name || !parameters || !body?.children.length || childNamed(node, 'const', '⚠')) return;
  const signature = text.slice(parameters.to, childNamed(node, 'WhereClause')?.from ?? body.from);
  const type = signature.replace('->', '').trim() || '()';
  routines.push({ from: node.from, to: node.to, name: name.text, givesValue: type !== '()' });
  for (const value of valuesOf(type)) {
    const statement = value === '()' ? 'return' : `return ${value}`;
    const guarded = (isOn: string): string =>
      `#[allow(unused_parens)] let sopkit_is_on = ${isOn}; if sopkit_is_on { ${statement}; }`;
    sites.push({
      ...emptying(body, { from: body.from + 1, to: body.to }, statement, guarded),
      replacement: `{ ${statement}; }`,
    });
  }
}

function valuesOf(type: string): string[] {
  const [, wrapper, inside = ''] = WRAPPED.exec(type) ?? [];
  if (wrapper === 'Option')
    return [
      'None',
      ...valuesOf(inside)
        .slice(-1)
        .map((value) => `Some(${value})`),
    ];
  if (wrapper === 'Result') return valuesOf(inside.split(',')[0]?.trim() ?? '').map((value) => `Ok(${value})`);
  return VALUES.find(([pattern]) => pattern.test(type))?.[1] ?? [];
}
