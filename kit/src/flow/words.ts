// Branches in words, for people who own a procedure and do not read CEL.
import { type ASTNode, parse } from '@marcbachmann/cel-js';
import { attempt } from '../system/errors.ts';
import { writtenPath } from './cel/reads.ts';
import { type Exit, graphOf } from './graph.ts';
import { intentsOf } from './intents.ts';
import { describeExit } from './mermaid.ts';
import { type Flow, plainTitle } from './model.ts';

const COMPARISONS: Record<string, string> = {
  '==': 'is',
  '!=': 'is not',
  '>': 'is above',
  '>=': 'is at least',
  '<': 'is below',
  '<=': 'is at most',
  in: 'is among',
};
const ARITHMETIC: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
const TEXT_TESTS: Record<string, string> = { contains: 'contains', startsWith: 'starts with', endsWith: 'ends with' };
const QUANTIFIERS: Record<string, string> = { all: 'each', exists: 'at least one' };

/** Why an exit is taken: its label, its intent's description, or its condition in words. Empty where it always is. */
export function exitInWords(flow: Flow, exit: Exit): string {
  const { from, jump, intent } = exit;
  const described = intent && asCaption(intentsOf(flow, from.step)[intent]?.description ?? intent);
  return describeExit(exit, jump?.label ?? described ?? (jump?.when && conditionInWords(flow, jump.when)));
}

export function asCaption(sentence: string): string {
  return sentence.trim().replace(/[.。]$/, '');
}

/** A condition with any part that has no plain rendering stays as it was written, since half of one would mislead. */
export function conditionInWords(flow: Flow, source: string): string {
  return attempt(() => new Wording(flow).claim(parse(source).ast)) ?? source;
}

/** "due date" of `due_date` or `dueDate`. */
export function nameInWords(name: string): string {
  return name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`).replaceAll('_', ' ');
}

/** Each method throws where it has no words. */
class Wording {
  readonly #flow: Flow;
  /** The variable that stands for each element, inside `all` or `exists`. */
  readonly #element: string | undefined;

  constructor(flow: Flow, element?: string) {
    this.#flow = flow;
    this.#element = element;
  }

  /** Something that is true or false. */
  claim(node: ASTNode): string {
    if (node.op === '&&' || node.op === '||') {
      const side = (part: ASTNode): string => {
        const isOpenEnded = part.op === 'rcall' ? part.args[0] in QUANTIFIERS : /&&|\|\|/.test(part.op);
        return isOpenEnded && part.op !== node.op ? `(${this.claim(part)})` : this.claim(part);
      };
      return node.args.map(side).join(node.op === '&&' ? ' and ' : ' or ');
    }
    if (node.op === '!_')
      return writtenPath(node.args) ? `${this.#value(node.args)} is false` : `not (${this.claim(node.args)})`;
    if (node.op === 'value' && typeof node.args === 'boolean') return node.args ? 'always' : 'never';
    if (node.op in COMPARISONS) return this.#comparison(node.op, node.args as [ASTNode, ASTNode]);
    if (node.op === 'call' && node.args[0] === 'has' && node.args[1][0])
      return `${this.#value(node.args[1][0])} exists`;
    if (node.op === 'rcall') return this.#method(...node.args);
    return `${this.#path(node)} is true`;
  }

  #comparison(operator: string, [left, right]: [ASTNode, ASTNode]): string {
    const list = right.op === 'value' && String(right.args) === '0' ? measured(left) : undefined;
    if (list && ['==', '!=', '>'].includes(operator))
      return `${this.#value(list)} is ${operator === '==' ? 'empty' : 'not empty'}`;
    return `${this.#value(left)} ${COMPARISONS[operator]} ${this.#value(right)}`;
  }

  #method(name: string, owner: ASTNode, [first, second]: ASTNode[]): string {
    if (name in TEXT_TESTS && first) return `${this.#value(owner)} ${TEXT_TESTS[name]} ${this.#value(first)}`;
    if (!(name in QUANTIFIERS) || first?.op !== 'id' || !second || this.#element) throw new Error(name);
    return `for ${QUANTIFIERS[name]} of ${this.#value(owner)}, ${new Wording(this.#flow, first.args).claim(second)}`;
  }

  #value(node: ASTNode): string {
    if (node.op === 'value') return typeof node.args === 'string' ? `“${node.args}”` : String(node.args ?? 'nothing');
    if (node.op === '-_' && node.args.op === 'value') return `−${this.#value(node.args)}`;
    if (node.op === 'list' && node.args.length > 0) return node.args.map((each) => this.#value(each)).join(', ');
    if (node.op in ARITHMETIC) {
      const term = (part: ASTNode): string => (part.op in ARITHMETIC ? `(${this.#value(part)})` : this.#value(part));
      return (node.args as ASTNode[]).map(term).join(` ${ARITHMETIC[node.op]} `);
    }
    const list = measured(node);
    return list ? `the size of ${this.#value(list)}` : this.#path(node);
  }

  #path(node: ASTNode): string {
    const [root, ...keys] = writtenPath(node) ?? [];
    const words = (names: string[]): string => names.map(nameInWords).join(' ');
    if (root !== undefined && root === this.#element) return keys.length > 0 ? `its ${words(keys)}` : 'it';
    if (root === 'inputs' && keys.length > 0) return `the ${words(keys)}`;
    if (root === 'feedback') return 'the feedback';
    const [id = '', ...fields] = keys;
    const step = root === 'steps' && graphOf(this.#flow).byId.get(id)?.step;
    if (!step) throw new Error(root);
    return `${words(fields) || 'the result'} from “${plainTitle(step)}”`;
  }
}

/** `x` of `size(x)` or `x.size()`. */
function measured(node: ASTNode): ASTNode | undefined {
  if (node.op === 'call' && node.args[0] === 'size') return node.args[1][0];
  return node.op === 'rcall' && node.args[0] === 'size' ? node.args[1] : undefined;
}
