import { FlowProject } from '../flow/rig.ts';
import { AS_AGENT } from '../rig/project.ts';

const message = (n) => `Please send ${100 + n} of part KX-${1000 + n} on order PO-${7000 + n}.`;
export const answerTo = (n) => ({ order: `PO-${7000 + n}`, quantity: 100 + Number(n) });
export const answersTo = (indexes, give = answerTo) => Object.fromEntries(indexes.map((n) => [n, give(n)]));
/** The indexes of the messages that a text shows. */
export const shownIn = (text) => [...text.matchAll(/on order PO-(\d+)\./g)].map(([, order]) => order - 7000);

export function inboxOf(count) {
  return JSON.stringify(Array.from({ length: count }, (_, n) => ({ body: message(n) })));
}

export const EXTRACT = {
  agent: true,
  map_over: 'steps.inbox',
  with: { message: '{{ item.body }}' },
  output: { type: 'object', required: ['order', 'quantity'] },
  gates: [{ trace: { fields: ['order', 'quantity'], source: 'item.body' } }, 'residual'],
};

export const ordersSteps = (extract = {}) => ({
  inbox: { tool: 'read-json', with: { file: 'inbox.json' } },
  extract: { ...EXTRACT, ...extract },
});

export class Orders extends FlowProject {
  constructor(count, extract = {}) {
    super(ordersSteps(extract), { files: { 'inbox.json': inboxOf(count) } });
  }

  start() {
    return this.asAgent(['run', 'main', '--run-id', 'r']);
  }

  answer(answers, ...args) {
    return this.sopkit(['submit', 'r', 'extract', '-', ...args], { input: JSON.stringify(answers), env: AS_AGENT });
  }
}
