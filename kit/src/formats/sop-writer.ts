// The one writer: a flow as a .sop.md that reads back as the same flow.
import { Document, isMap, isScalar, isSeq, visit, YAMLSeq } from 'yaml';
import type { Flow, Step } from '../flow/model.ts';
import { frontMatterSchema, stepBlockSchema } from '../flow/shape.ts';
import { fenced } from '../system/markdown.ts';
import { asProse, asTitle, headingLine, headingsOf } from './sop-prose.ts';

/** A list or an object whose JSON is no longer than this goes on one line. */
const SHORT = 80;

/** Prose that would be read as steps or sections is made harmless first: see `asProse`. */
export function writeSop({ title, introduction, steps, ...head }: Flow): string {
  const { inputs, ...withoutInputs } = head;
  const frontMatter = inOrder(Object.keys(inputs).length > 0 ? head : withoutInputs, frontMatterSchema.shape);
  const parts = [
    `---\n${writeYaml(frontMatter)}---\n${headingLine(1, asTitle(title) || asTitle(head.name))}`,
    asProse(introduction),
    ...steps.flatMap(writeStep),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function writeStep({ title, instruction, tables: _inProse, ...keys }: Step): string[] {
  const heading = headingLine(2, asTitle(title) || keys.id);
  const block = fenced('yaml step', writeYaml(inOrder(keys, stepBlockSchema.shape)).slice(0, -1));
  const prose = asProse(instruction);
  // A block belongs to the nearest heading above it.
  return headingsOf(prose).length > 0 ? [heading, block, prose] : [heading, prose, block];
}

function inOrder(keys: object, shape: object): object {
  const order = Object.keys(shape);
  return Object.fromEntries(Object.entries(keys).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}

/** As a person would write it: small collections on one line, and long text as it is. Ends with a line break. */
export function writeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_key, node) => {
    if (isScalar(node) && typeof node.value === 'string' && needsEscapes(node.value)) node.type = 'QUOTE_DOUBLE';
    if ((isMap(node) || isSeq(node)) && node !== document.contents) {
      const json = JSON.stringify(node);
      const isListOfObjects = isSeq(node) && node.items.some(isMap);
      node.flow = json.length <= SHORT && !json.includes('\\n') && !isListOfObjects;
      if (isSeq(node)) node.toString = unpadded;
    }
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** People write `{ a: 1 }` and `[a, b]`, and the library pads both or neither. */
const unpadded: YAMLSeq['toString'] = function (this: YAMLSeq, context, ...rest) {
  return YAMLSeq.prototype.toString.call(
    this,
    context && this.flow ? { ...context, flowCollectionPadding: '' } : context,
    ...rest,
  );
};

/** JSON leaves these as they are, and YAML or Markdown would not. */
const UNPRINTABLE = /[\u007f-\u00a0\u2028\u2029\ufeff\ufffd-\uffff]/g;

/** A block scalar keeps white space at its edges only by rules on which parsers differ. */
function needsEscapes(text: string): boolean {
  return text.search(UNPRINTABLE) >= 0 || /^\s|\s$| \n|\t/.test(text);
}
