// Each of ZeroClaw's capabilities, as the kind of step that does the same.
import { isRecord, member } from '../../data/json.ts';
import { asText } from '../../flow/expression.ts';
import type { Step } from '../../flow/model.ts';
import { access, binding, verbatim } from '../../formats/translation/cel.ts';
import { commandOf } from '../../formats/translation/command-line.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { noteUnknownKey, quoted } from '../../formats/translation/source.ts';

export interface Use {
  /** The step's `with`. */
  given: Record<string, unknown>;
  /** An expression for the value that is piped in. */
  input: string;
  place: Place;
  notes: Notes;
}

interface Capability {
  keys: string[] | 'any';
  /** Undefined where `with` lacks what it needs. */
  step(use: Use): Partial<Step> | undefined;
}

const CAPABILITIES: Record<string, Capability> = {
  noop: { keys: 'any', step: ({ given, input }) => ({ set: { ...verbatim(given), input: binding(input) } }) },
  wait: {
    keys: ['seconds', 'milliseconds', 'millis', 'ms'],
    step({ given }) {
      const ms = given.milliseconds ?? given.millis ?? given.ms;
      const seconds = typeof ms === 'number' ? ms / 1000 : given.seconds;
      return typeof seconds === 'number' ? { tool: 'wait', with: { seconds } } : undefined;
    },
  },
  'json.validate': {
    keys: ['schema', 'value'],
    step: ({ given: { schema, value }, input }) =>
      isRecord(schema)
        ? {
            set: { valid: true, value: value === undefined ? binding(input) : verbatim(value) },
            gates: [{ schema: { properties: { value: schema } } }],
          }
        : undefined,
  },
  'llm.generate': {
    keys: ['instruction', 'system', 'output_key', 'echo'],
    step({ given: { instruction, system, output_key = 'text', echo }, input }) {
      const key = asText(output_key);
      const echoed = [echo ?? []].flat().map(asText);
      const copy = echoed.length > 0 && `Copy these fields from the input, unchanged: ${echoed.join(', ')}.`;
      const isCopied = (name: string): string =>
        `!has(${access(input, [name])}) || ${access('output', [name])} == ${access(input, [name])}`;
      return typeof instruction === 'string'
        ? {
            agent: true,
            instruction: [system, instruction, copy].filter(Boolean).map(asText).join('\n\n'),
            with: { input: binding(input) },
            output: { type: 'object', required: [key], properties: { [key]: { type: 'string' } } },
            ...(copy && { gates: echoed.map((name) => ({ check: isCopied(name) })) }),
          }
        : undefined;
    },
  },
  'forge.comment': {
    keys: ['repo', 'number', 'body', 'channel'],
    step({ given, input, place, notes }) {
      const value = (key: string): string =>
        key in given ? verbatim(asText(given[key])) : binding(access(input, [key]));
      const channel = given.channel === undefined ? '' : `, in place of the channel ${quoted(given.channel)}`;
      notes.changed(place, `The comment is posted by GitHub's gh${channel}. Change the cmd for another forge.`);
      const cmd = [
        'gh',
        'issue',
        'comment',
        `--repo=${value('repo')}`,
        `--body=${value('body')}`,
        '--',
        value('number'),
      ];
      return { cmd, mutates: true };
    },
  },
  'shell.exec': {
    keys: ['command'],
    step({ given: { command } }) {
      const cmd = typeof command === 'string' ? commandOf(command) : Array.isArray(command) && command.map(asText);
      return cmd && cmd.length > 0 ? { cmd: verbatim(cmd), mutates: true } : undefined;
    },
  },
  'git.status': { keys: [], step: () => ({ cmd: ['git', 'status', '--short'] }) },
  'git.diff': { keys: [], step: () => ({ cmd: ['git', 'diff'] }) },
  'notify.channel': {
    keys: 'any',
    step({ given, input, place, notes }) {
      notes.changed(place, 'sopkit has no channels, so the agent is asked to send this, once a person allows it.');
      const instruction = 'Send this notice, and say where you sent it.';
      return { agent: true, instruction, with: { ...verbatim(given), input: binding(input) }, mutates: true };
    },
  },
};

export function translateCapability(id: string | undefined, use: Use): Partial<Step> {
  const { given, input, place, notes } = use;
  const capability = member(CAPABILITIES, id ?? '') as Capability | undefined;
  const step = capability?.step(use);
  if (!capability || !step) {
    const problem = capability ? `has no use for ${quoted(given)}` : 'is not known';
    notes.unresolved(place, `The capability ${quoted(id)} ${problem}. An agent step stands in its place.`);
    return { agent: true, with: { ...verbatim(given), input: binding(input) } };
  }
  const { keys } = capability;
  for (const key of keys === 'any' ? [] : Object.keys(given).filter((each) => !keys.includes(each))) {
    noteUnknownKey(notes, place, key, given[key], [...keys]);
  }
  return step;
}
