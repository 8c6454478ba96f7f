// A trigger that cannot fire, or cannot give the run its inputs, is found before its first event is lost.
import { messageOf } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { BUILT_IN_NAMES } from '../cel/reads.ts';
import { UNKNOWN } from '../cel/types.ts';
import { compileExpression, type Expression, findBindings, type Outcome } from '../expression.ts';
import { unmatchedInputs } from '../input-values.ts';
import type { Flow } from '../model.ts';
import { scheduleOf } from '../schedule.ts';
import { bindingsOf, type Trigger, type TriggerOf } from '../triggers.ts';
import type { Use } from '../uses.ts';
import type { Problem } from './problem.ts';
import { typeFaults } from './types.ts';

const VARIABLES = ['payload', 'event'];

export function checkTriggers({ triggers = [], inputs }: Flow): Problem[] {
  return triggers.flatMap((trigger, index) => {
    const bindings = bindingsOf(trigger, inputs);
    const unmatched = typeof bindings === 'string' ? [] : unmatchedInputs(inputs, Object.keys(bindings));
    return [
      ...checkMatcher(trigger),
      ...(trigger.when === undefined ? [] : checkExpression(['when'], compileExpression(trigger.when), 'boolean')),
      ...findBindings(trigger.with).flatMap(({ path, expression }) => checkExpression(['with', ...path], expression)),
      ...unmatched.map((fault) => ({ path: ['with'], message: `${fault} A trigger gives inputs under "with".` })),
    ].map(({ path, message }) => ({ path: ['triggers', index, ...path], message }));
  });
}

function checkExpression(path: PropertyKey[], expression: Outcome<Expression>, gives?: Use['gives']): Problem[] {
  if (!expression.ok) return [{ path, message: expression.error }];
  const unknown = expression.value.reads
    .filter(({ root }) => !VARIABLES.includes(root) && !BUILT_IN_NAMES.includes(root))
    .map(({ root }) => `"${root}" is not known here; text needs quotes. ${suggest(root, VARIABLES)}`);
  return [...unknown, ...typeFaults(expression.value, () => UNKNOWN, gives)].map((message) => ({ path, message }));
}

function checkMatcher(trigger: Trigger): Problem[] {
  const at = (key: string, message: string | false | undefined): Problem[] =>
    message ? [{ path: [key], message }] : [];
  switch (trigger.type) {
    case 'cron':
      return [...at('timezone', whyNoZone(trigger)), ...at('expression', whyNoSchedule(trigger))];
    case 'mqtt': {
      const isSound = /^(?:(?:\+|[^+#/]*)\/)*(?:[+#]|[^+#/]*)$/.test(trigger.topic);
      return at('topic', !isSound && 'In a topic, + and # each stand for a whole level, and # comes last.');
    }
    case 'webhook':
      return at('path', /[?#]|:\/\//.test(trigger.path) && 'Give only the path, such as /deploy.');
    default:
      return [];
  }
}

function whyNoZone({ timezone }: TriggerOf<'cron'>): string | undefined {
  try {
    new Date(0).toLocaleString('en', { timeZone: timezone ?? 'UTC' });
    return undefined;
  } catch {
    return `"${timezone}" is not a time zone. Write one such as UTC or Asia/Taipei.`;
  }
}

function whyNoSchedule(trigger: TriggerOf<'cron'>): string | undefined {
  const example = 'Write five fields, such as "30 9 * * MON-FRI".';
  try {
    const schedule = scheduleOf({ ...trigger, timezone: 'UTC' });
    if (!schedule.getPattern()) return `This is a date, not a schedule. ${example}`;
    return schedule.nextRun(new Date(0)) ? undefined : 'No day fits this schedule.';
  } catch (error) {
    return `This is not a schedule (${messageOf(error).replace(/^CronPattern: |\.$/g, '')}). ${example}`;
  }
}
