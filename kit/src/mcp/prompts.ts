// Each SOP as a prompt, which hosts offer as a slash command.
import { ErrorCode, type GetPromptResult, McpError, type Prompt } from '@modelcontextprotocol/sdk/types.js';
import { catalogue, type Listed } from '../authoring/catalogue.ts';
import { tryParseJson } from '../system/json.ts';
import { suggest } from '../system/suggest.ts';

/** A command's name can hold no slash or space. */
const nameOf = ({ flow }: Listed): string => flow.replace(/[/\s]/g, '.');

export async function listPrompts(root: string): Promise<Prompt[]> {
  return (await catalogue(root)).map((sop) => ({
    name: nameOf(sop),
    description: sop.description,
    // Some hosts fill arguments in by position.
    arguments: sop.inputs
      .toSorted((a, b) => Number(b.required) - Number(a.required))
      .map(({ name, type, description = type, required }) => ({ name, description, required })),
  }));
}

export async function getPrompt(
  root: string,
  name: string,
  given: Record<string, string> = {},
): Promise<GetPromptResult> {
  const sops = await catalogue(root);
  const sop = sops.find((each) => nameOf(each) === name);
  if (!sop)
    throw new McpError(ErrorCode.InvalidParams, `There is no SOP "${name}". ${suggest(name, sops.map(nameOf))}`);
  const inputs = sop.inputs.flatMap(({ name, type }) => {
    const text = given[name];
    return text ? [[name, ['string', 'file', 'folder'].includes(type) ? text : (tryParseJson(text) ?? text)]] : [];
  });
  const missing = sop.inputs.filter(({ name, required }) => required && !given[name]).map(({ name }) => name);
  const text = [
    `Run the SOP "${sop.title}".`,
    missing.length > 0 && `First ask me for these inputs, and add them: ${missing.join(', ')}.`,
    `Call sopkit's "start" tool with ${JSON.stringify({ flow: sop.flow, inputs: Object.fromEntries(inputs) })}.`,
    'Then do what "next" says in each result, until the run ends or waits for a person.',
  ];
  return {
    description: sop.description,
    messages: [{ role: 'user', content: { type: 'text', text: text.filter(Boolean).join('\n') } }],
  };
}
