// Sends edits of an SOP in turn, each for the file as the one before left it.
import { kept } from './dom.ts';
import { say } from './messages.ts';
import { type Fields, post, type Reply } from './token.ts';

/** Some rewirings are sound only as a whole. These failed the checks, and are tried again with each later edit. */
const held = kept<Fields[]>('held-edits', []);
let lastSent: Promise<unknown> = Promise.resolve();

export function sendEdits(edits: Fields[]): Promise<Reply> {
  const sending = lastSent.then(async (): Promise<Reply> => {
    const { dataset } = document.querySelector<HTMLElement>('[data-sop]') ?? document.body;
    const request = { sop: dataset.sop, base: dataset.base, edits };
    let reply = await post('edit', request);
    if (reply.needsConsent) {
      if (!confirm(`${reply.message} Go on?`)) return { ...reply, error: `Nothing was saved. ${reply.message}` };
      reply = await post('edit', { ...request, replace: true });
    }
    if (reply.base) dataset.base = reply.base;
    return reply;
  });
  lastSent = sending;
  return sending;
}

/** Saves it with the held edits, or else by itself, so that a fault in one of those never stands in its way. */
export async function sendEdit(edit: Fields): Promise<Reply> {
  const earlier = held.get();
  const together = await sendEdits([...earlier, edit]);
  if (together.base) hold([]);
  if (together.base || together.needsConsent || earlier.length === 0) return together;
  const alone = await sendEdits([edit]);
  if (!alone.base) return alone.mayBeMended && !together.error ? together : alone;
  return { ...alone, message: `${alone.message} The edits that you kept still fail the checks, and were not saved.` };
}

export function offerToHold(edit: Fields, onHeld: () => void): void {
  const act = (): void => {
    hold([...held.get(), edit]);
    say('outcome');
    onHeld();
  };
  say('outcome', 'That edit would break the SOP by itself.', { label: 'Keep it, and add another', act });
}

function hold(edits: Fields[]): void {
  held.set(edits);
  showHeldEdits();
}

export function showHeldEdits(): void {
  const list = held
    .get()
    .map(({ op, from, to, when }) => [op, from, to && `→ ${to}`, when && `when ${when}`].filter(Boolean).join(' '));
  const message = list.length > 0 ? `Not saved yet: ${list.join('; ')}. Make the next edit.` : '';
  say('held', message, { label: 'Discard', act: () => hold([]) });
}
