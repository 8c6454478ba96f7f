import { checkFlow } from '../../kit/src/flow/checks/index.ts';
import { decide } from '../../kit/src/flow/decide/evaluate.ts';
import { tableOf } from '../../kit/src/flow/decide/table.ts';
import { read } from '../../kit/src/formats/sop-reader.ts';

/** Lines of cells parted by "|", with the headings first. */
export function markdownTable([headings, ...rows]) {
  const rule = headings.replace(/[^|]+/g, '---');
  return [headings, rule, ...rows].map((line) => `| ${line} |`).join('\n');
}

/** An SOP of one table. `inputs` gives each condition's type, or its whole declaration. */
export function tableSop(policy, inputs, prose) {
  const specs = Object.entries(inputs).map(([name, spec]) => [name, typeof spec === 'string' ? { type: spec } : spec]);
  const given = Object.fromEntries(specs.map(([name]) => [name, `{{ inputs.${name} }}`]));
  return [
    `---\n${JSON.stringify({ inputs: Object.fromEntries(specs) })}\n---`,
    '## Rate',
    Array.isArray(prose) ? markdownTable(prose) : prose,
    `\`\`\`yaml step\n${JSON.stringify({ decide: policy, with: given })}\n\`\`\`\n`,
  ].join('\n\n');
}

export async function planned(text) {
  const { flow, problems, damaged, lineOf } = await read(text, '/main.sop.md');
  const found = [...problems, ...checkFlow(flow, damaged).map((each) => ({ ...each, line: lineOf(each) }))];
  return {
    problems: found.map(({ message }) => message.trim()),
    lines: found.map(({ line }) => text.split('\n')[line - 1]),
    /** The step's data, or why there is none. */
    give(input) {
      const result = decide(tableOf(flow.steps[0]), input);
      return result.ok ? result.value.data : result.error;
    },
    rowsFor: (input) => decide(tableOf(flow.steps[0]), input).value?.rows,
  };
}

export const table = (policy, inputs, prose) => planned(tableSop(policy, inputs, prose));
