// Apart from intents.ts, which `status` loads and which so stays small.
import { isGap } from '../data/gaps.ts';
import { isRecord, member, type Outcome, show } from '../data/json.ts';
import { suggest } from '../system/suggest.ts';
import { whyUnfit } from './input-values.ts';
import { INTENT_FIELD, type Intents } from './intents.ts';
import { isRequired } from './model.ts';

/** Checks an answer against the intents on offer, and fills in the variables that it may leave out. */
export function settleIntent(offered: Intents, answer: unknown): Outcome<Record<string, unknown>> {
  const name = member(answer, INTENT_FIELD);
  const names = Object.keys(offered);
  if (!isRecord(answer) || typeof name !== 'string') {
    return { ok: false, error: `Answer with {"${INTENT_FIELD}": NAME}, where NAME is one of: ${names.join(', ')}.` };
  }
  if (!names.includes(name))
    return { ok: false, error: `${show(name)} is not on offer. ${suggest(name, names)}`.trim() };

  const specs = Object.entries(offered[name]?.variables ?? {});
  const known = specs.map(([variable]) => variable);
  const problems = Object.keys(answer)
    .filter((key) => key !== INTENT_FIELD && !known.includes(key))
    .map((key) => `"${name}" cannot set ${show(key)}. ${suggest(key, known) || 'It has no variables.'}`);
  const values = specs.map(([variable, spec]) => {
    const given = member(answer, variable);
    const isAbsent = given == null || (typeof given === 'string' && (isGap(given) || !given.trim()));
    if (isAbsent && isRequired(spec)) problems.push(`"${name}" needs "${variable}". Ask the user for it first.`);
    const unfit = !isAbsent && whyUnfit(spec, given);
    if (unfit) problems.push(`"${variable}" ${unfit}.`);
    return [variable, isAbsent ? (spec.default ?? null) : given];
  });
  if (problems.length > 0) return { ok: false, error: problems.join('\n') };
  return { ok: true, value: { [INTENT_FIELD]: name, ...Object.fromEntries(values) } };
}
