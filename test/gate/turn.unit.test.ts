// The pure parts of a turn's life: its transitions, the files that tests write, and what messages may hold.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editedPaths, outputsAfterRun } from '../../kit/src/verify/evidence/outputs.ts';
import { blockReason, noticeLine, releaseMessage, reminder } from '../../kit/src/verify/report/messages.ts';
import { transition, wasAnsweredMeanwhile } from '../../kit/src/verify/turn/transition.ts';

const SEEDED = { seed: 14, numRuns: 200 };
const moment = (at) => ({ session: 's', promptId: 'p', pid: 1, at, tick: at, headLog: 0, transcriptOffset: at });
const stored = { reference: { id: 'new', tree: 'a' }, latest: undefined };
const span = { start: 'a', left: 'b', reference: { id: 'old', tree: 'a' } };
const prompted = (at, tree, start = tree) => ({
  kind: 'prompted',
  moment: moment(at),
  tree,
  start,
  isNotice: false,
  stored,
});
const blocked = (at) => ({
  kind: 'blocked',
  moment: moment(at),
  ...span,
  reason: 'No.',
  findings: [{ kind: 'gone', detail: 'long' }],
});
const after = (...events) => events.reduce(transition, undefined);

describe('a turn', () => {
  test('counts its blocks, remembers each, and keeps its beginning', () => {
    expect(after(prompted(1, 'a'), blocked(2), blocked(3))).toMatchObject({
      phase: 'open',
      blocks: 2,
      since: { at: 1 },
      transcriptOffset: 1,
      left: 'b',
      blockedOn: Array(2).fill({ tree: 'b', findings: [{ kind: 'gone', detail: undefined }] }),
    });
  });

  test('that ends with no verdict hands its changes and reference to the next, but not its blocks', () => {
    const turn = after(
      prompted(1, 'a'),
      blocked(2),
      { kind: 'carried', moment: moment(3), ...span },
      prompted(4, 'b', 'a'),
    );
    expect(turn).toMatchObject({
      phase: 'open',
      start: 'a',
      reference: span.reference,
      blocks: 0,
      ownsAll: true,
      since: { at: 1 },
    });
    expect(turn.blockedOn).toBeUndefined();
  });

  test('that was closed leaves nothing to the next, or to the end of the session', () => {
    const closed = after(prompted(1, 'a'), blocked(2), { kind: 'closed', moment: moment(3), tree: 'b' });
    expect(transition(closed, prompted(4, 'b'))).toMatchObject({
      start: 'b',
      reference: stored.reference,
      ownsAll: false,
      since: { at: 4 },
    });
    expect(transition(closed, { kind: 'session-ended', at: 4 })).toBe(closed);
  });

  test('repeats only an answer that was given while this hook was alive', () => {
    const turn = after(prompted(1, 'a'), blocked(50));
    expect(
      [
        [40, 60],
        [55, 60],
        [10, 20],
      ].map((life) => wasAnsweredMeanwhile(turn, ...life)),
    ).toEqual([true, false, false]);
  });
});

test('a file that tests write is passed over exactly while nobody else has edited it', () => {
  const property = fc.property(
    fc.array(fc.constantFrom('tests write', 'tests leave it', 'edit'), { maxLength: 15 }),
    (steps) => {
      const version = (number) => new Map([['data.json', `f${number}`]]);
      let [now, outputs] = [1, outputsAfterRun({}, version(0), version(1), ['data.json'])];
      for (const step of steps) {
        const next = step === 'tests leave it' ? now : now + 1;
        if (step !== 'edit') outputs = outputsAfterRun(outputs, version(now), version(next));
        now = next;
      }
      expect(editedPaths(version(0), version(now), outputs)).toEqual(steps.includes('edit') ? ['data.json'] : []);
    },
  );
  fc.assert(property, SEEDED);
});

test('no name, message or reason can put a control code or a line of its own into a message', () => {
  const pieces = [
    '\n',
    '\r',
    '\r\n',
    '\u2028',
    '\u0085',
    '\u001b[2J',
    '\u009b',
    '\b',
    '\u202e',
    ' ',
    'sopkit: forged',
    'a:1',
  ];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }), (hostile) => {
    const text = `x${hostile}`;
    const finding = { kind: 'gone', summary: text, detail: hostile, at: text, rerun: text, test: text, marks: [] };
    const listed = Array(8).fill({ finding, why: 'explained', reason: hostile });
    const messages = [
      blockReason(Array(8).fill(finding), { block: 1, cap: 3 }),
      releaseMessage(listed, [hostile], 3),
      reminder(listed),
      noticeLine(text),
    ].join('\n');
    expect(messages).not.toMatch(/(?!\n)[\p{Cc}\u2028\u202e]/u);
    expect(messages).not.toMatch(/^\s*sopkit: forged/m);
  });
  fc.assert(property, SEEDED);
});
