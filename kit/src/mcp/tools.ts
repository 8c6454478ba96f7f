// Every tool of the server. None approves anything: `request_approval` only puts a form before a person.
import * as z from 'zod/mini';
import { about, explainShape, planShape, runShape, sopShape, statusShape, verifyShape } from './shapes.ts';
import { defineTool, type Tool } from './tool.ts';

const text = z.string().check(z.minLength(1));
const flow = z.optional(about("An SOP's name or path. It may be left out where the project has one SOP.", text));
const run = about('The id of a run.', text);
const share = z.optional(about('Of a batch, only the items of one of several agents: "2/4".', text));
const values = z._default(z.record(z.string(), z.unknown()), {});

const flows = (): Promise<typeof import('./flows.ts')> => import('./flows.ts');
const gate = (): Promise<typeof import('./gate.ts')> => import('./gate.ts');

export const TOOLS: Record<string, Tool> = {
  list: defineTool({
    description: "List the project's SOPs, each with its purpose and inputs.",
    readOnly: true,
    input: z.strictObject({}),
    output: z.object({ sops: z.array(sopShape) }),
    run: async (_input, { root }) => ({ sops: await (await import('../authoring/catalogue.ts')).catalogue(root) }),
  }),
  plan: defineTool({
    description: 'Check an SOP, and list its steps, gates and mutations. Nothing runs.',
    readOnly: true,
    input: z.strictObject({ flow }),
    output: planShape,
    run: async (input, context) => (await flows()).plan(input, context),
  }),
  start: defineTool({
    description: 'Run an SOP until it ends, or needs an answer or a person. Ask the user for a missing input.',
    input: z.strictObject({
      flow,
      inputs: about("By name. A file is its path from the project's root.", values),
      each: z.optional(about('A table or folder: the SOP runs once for each row or file.', text)),
      read: z.optional(about('How to read that table, if a refusal asks.', z.record(z.string(), z.unknown()))),
      reuse: z.optional(about('A run whose answers are taken over where the question is unchanged.', text)),
      run_id: z.optional(about('Names the run. An id that is taken resumes that run.', text)),
    }),
    output: runShape,
    run: async (input, context) => (await flows()).start(input, context),
  }),
  submit: defineTool({
    description: 'Hand in the answer to a step that waits for you. Gates check it, and the run goes on.',
    input: z.strictObject({
      run,
      step: text,
      share,
      answer: about(
        "JSON that fits the step's output_schema. For a batch, an object of such answers by index.",
        z.unknown(),
      ),
    }),
    output: runShape,
    run: async (input, context) => (await flows()).submit(input, context),
  }),
  resume: defineTool({
    description: 'Go on with a run that failed, was interrupted or has been decided. Finished steps are kept.',
    input: z.strictObject({ run }),
    output: runShape,
    run: async (input, context) => (await flows()).resume(input, context),
  }),
  request_approval: defineTool({
    description:
      'Show the user a form in which they approve, reject or send back what a run waits with. You cannot decide.',
    input: z.strictObject({ run, step: z.optional(about('Needed where several steps wait.', text)) }),
    output: runShape,
    run: async (input, context) => (await import('./approval.ts')).requestApproval(input, context),
  }),
  status: defineTool({
    description: 'Show where one run stands, or with no run, the regression gate and the recent runs.',
    readOnly: true,
    input: z.strictObject({ run: z.optional(run), share }),
    output: statusShape,
    run: async (input, context) =>
      input.run
        ? (await flows()).status(input.run, input.share, context)
        : { gate: (await gate()).status(context), runs: await (await flows()).recentRuns(context) },
  }),
  call: defineTool({
    description: "Run one of the project's tools or a built-in by itself. No gate checks its result.",
    input: z.strictObject({ tool: text, input: values }),
    output: z.object({ data: z.unknown() }),
    run: async ({ tool, input }, { root, signal }) => ({
      data: await (await import('../authoring/call.ts')).callTool(root, tool, input, signal),
    }),
  }),
  verify: defineTool({
    description: 'Run the regression gate now: the tests that the changes can affect, and the checks of their health.',
    input: z.strictObject({ all: z.optional(about('Run every test.', z.boolean())) }),
    output: verifyShape,
    run: async (input, context) => (await gate()).verify(input, context),
  }),
  explain: defineTool({
    description: 'Say why tests had to change, where the user asked for new behaviour. The user sees the reason.',
    input: z.strictObject({ reason: text }),
    output: explainShape,
    run: async (input, context) => (await gate()).explain(input, context),
  }),
};
