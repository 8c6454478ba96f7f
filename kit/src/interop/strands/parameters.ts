import type { InputSpec } from '../../flow/model.ts';
import { Names } from '../../formats/translation/names.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { countLineBreaks } from '../../system/text.ts';

/** `- **name** (optional, default: "a (b)"): description`, in bold or not, with the indented lines below it. */
const PARAMETER =
  /^(?:[-*+] +)?[*`]*([\p{L}\p{N}][\p{L}\p{N}_ .-]{0,63}?)[*`]* *\(((?:[\w ]{1,20}, *)?(?:required|optional)(?:"[^"\n]*"|\([^()\n]*\)|[^()"\n])*)\)\** *[:–—-]?(?:\*\*(?= ))? *(.*(?:\n[ \t]+\S.*)*)\n?/gimu;
/** An item of a list or a row of a table that may be a parameter. The section's own constraints are none. */
const ITEM = /^(?:[-*+]|\d+\.|\|) +(?!None\b|.*\b(?:MUST|SHOULD|MAY)\b)\S/gm;

/** Parameters are untyped, so all are text. */
export function readParameters(
  { file, line, body }: Place & { body: string },
  notes: Notes,
): Record<string, InputSpec> {
  const placeAt = (offset: number): Place => ({ file, line: line + countLineBreaks(body, 0, offset) });
  const names = new Names();
  const inputs: Record<string, InputSpec> = {};
  for (const { 1: name = '', 2: terms = '', 3: text = '', index } of body.matchAll(PARAMETER)) {
    const written = /\bdefaults?(?: to| is|:| =)? *(.+)/i.exec(terms)?.[1]?.trim();
    const value = written && literalOf(written);
    const isProse = written !== undefined && value === undefined;
    if (isProse) {
      const message = `The default of "${name}" is no fixed value, so the input has none and its description tells the agent.`;
      notes.changed(placeAt(index), message);
    }
    const description = [text.replace(/\s*\n\s*/g, '\n').trim(), isProse && `(Default: ${written})`]
      .filter(Boolean)
      .join(' ');
    inputs[names.take(name)] = {
      type: 'string',
      ...(description && { description }),
      ...(value === undefined ? /^(?:[\w ]+, *)?optional/i.test(terms) && { required: false } : { default: value }),
    };
  }
  const [unread = ''] = body.replace(PARAMETER, (whole) => whole.replace(/./g, ' ')).split(/^\W*Constraints/m);
  for (const { index } of unread.matchAll(ITEM)) {
    notes.changed(placeAt(index), 'This is not written as "name (required)" or "name (optional)", so it is no input.');
  }
  return inputs;
}

/** Undefined for prose, and for a value that is built from other parameters. */
function literalOf(written: string): string | undefined {
  const value = /^(["'`])(.*)\1$/.exec(written)?.[2] ?? (/^(?!none$|null$)\S+$/i.test(written) ? written : undefined);
  return value === undefined || /\{\w+\}/.test(value) ? undefined : value;
}
