// What a page can ask for. Each action checks the request's shape, and calls the operation that the CLI calls.
import * as z from 'zod/mini';
import { parseJson } from '../data/json-text.ts';
import { type Edit, editSchema } from '../formats/edit/edits.ts';
import { answerAsPerson } from '../run/approvals/answer.ts';
import { decide } from '../run/approvals/decide.ts';
import { localPerson } from '../run/approvals/person.ts';
import { describeReplaced, editSop, filesOf } from '../run/edit.ts';
import { listProblems, planFlow } from '../run/plan.ts';
import { newEvent, readPayload } from '../run/triggers/event.ts';
import { inputsFor } from '../run/triggers/inputs.ts';
import { sha256 } from '../system/hash.ts';
import { checkShape, describeProblem } from '../system/shape.ts';
import { accept } from '../verify/accept.ts';
import { requireGate } from '../verify/by-hand.ts';
import { readForm } from './parts/schema-fields.ts';
import type { Answer } from './protocol.ts';
import { runNamed, sopNamed } from './routes.ts';
import { HttpError } from './server.ts';

interface Action {
  run(root: string, body: unknown): Promise<Answer> | Answer;
}

function action<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  run: (root: string, request: z.output<z.ZodMiniObject<Shape, z.core.$strict>>) => Promise<Answer> | Answer,
): Action {
  return {
    run(root, body) {
      const shaped = checkShape(z.strictObject(shape), body);
      if (!shaped.ok) throw new HttpError(400, shaped.problems.map(describeProblem).join('\n'));
      return run(root, shaped.value);
    },
  };
}

const decideRun = action(
  {
    run: z.string(),
    decision: z.enum(['approve', 'reject', 'changes', 'retry', 'leave-out']),
    subject: z.string(),
    step: z.optional(z.string()),
    note: z.optional(z.string()),
    amend: z.optional(z.record(z.string(), z.string())),
  },
  async (root, { run, amend, note, ...verdict }) => {
    // Only an approval amends. With any other decision, what was typed goes along in the note.
    const proposed = Object.entries(amend ?? {}).map(([field, text]) => `Proposed for ${field}: ${text}`);
    const { outcome } = await decide(runNamed(root, run), {
      ...verdict,
      ...(verdict.decision === 'approve' ? { amend, note } : { note: [note, ...proposed].join('\n').trim() }),
      by: localPerson('page'),
    });
    return { message: outcome };
  },
);

const answer = action(
  { run: z.string(), step: z.string(), subject: z.string(), answer: z._default(z.record(z.string(), z.string()), {}) },
  async (root, { run, answer: typed, ...question }) => ({
    message: await answerAsPerson(runNamed(root, run), { ...question, read: (schema) => readForm(schema, typed) }),
  }),
);

const acceptFindings = action({ seen: z.string(), only: z.optional(z.array(z.string())) }, async (root, request) => {
  const { brief } = await accept(requireGate(root), request);
  return { message: brief };
});

const edit = action(
  { sop: z.string(), base: z.string(), edits: z.array(editSchema), replace: z.optional(z.boolean()) },
  async (root, { sop, base, edits, replace }) => {
    const path = sopNamed(root, sop);
    const edited = await editSop(root, path, edits, { base, keepEdges: !replace });
    const { file, after, problems, written, notes } = edited;
    const replacing = describeReplaced(edited);
    if (problems.length > 0) {
      const refusal = 'Nothing was saved, because the SOP would have these problems:';
      return {
        message: [...replacing, refusal].join(' '),
        problems: listProblems(problems),
        mayBeMended: await mayBeMended(root, path, edits),
      };
    }
    if (replacing.length > 0 && !replace) return { message: replacing.join(' '), needsConsent: true };
    const outcome = written ? `Saved ${filesOf(edited)}.` : `${file} already says that.`;
    return { message: [outcome, ...replacing, ...notes].join(' '), base: sha256(after) };
  },
);

/** False where the fault is in the last edit's own condition, which no further edit would put right. */
async function mayBeMended(root: string, path: string, edits: Edit[]): Promise<boolean> {
  const last = edits.at(-1);
  if (last?.op !== 'connect' || last.when === undefined) return last?.op === 'connect' || last?.op === 'disconnect';
  const withSoundCondition = edits.with(-1, { ...last, when: 'feedback == null' });
  return (await editSop(root, path, withSoundCondition, { dryRun: true })).problems.length > 0;
}

const tryCondition = action(
  {
    sop: z.string(),
    trigger: z.int(),
    when: z.optional(z.string()),
    topic: z._default(z.string(), ''),
    sample: z._default(z.string(), '{}'),
  },
  async (root, { sop, trigger: number, when, topic, sample }) => {
    const flow = (await planFlow(root, sopNamed(root, sop))).procedure.flows[sop];
    const trigger = flow?.triggers?.[number - 1];
    if (!flow || !trigger) throw new HttpError(409, `${sop} has changed, and has no trigger ${number} now.`);
    // A slip in typed JSON is better named than taken for text.
    const payload = /^[{[]/.test(sample) ? parseJson(sample, 'The sample') : readPayload(sample);
    const inputs = inputsFor(root, flow, { ...trigger, when }, newEvent(trigger.type, topic, payload));
    if (!inputs.ok) return { message: `This event would be refused. ${inputs.error}`, tone: 'doubt' };
    if (!inputs.value) return { message: 'False: this event starts no run.', tone: 'plain' };
    const given = Object.keys(inputs.value).length > 0 ? `, with ${JSON.stringify(inputs.value)}` : '';
    return { message: `True: this event starts a run${given}.`, tone: 'good' };
  },
);

export const ACTIONS = new Map<string, Action>([
  ['/api/decide', decideRun],
  ['/api/answer', answer],
  ['/api/accept', acceptFindings],
  ['/api/edit', edit],
  ['/api/try-condition', tryCondition],
]);
