// Sends forms to the server, with the token.
import type { Answer } from '../protocol.ts';
import { all, on, onContent, toast } from './dom.ts';
import { refresh } from './live.ts';
import { fetchWithToken, takeToken } from './token.ts';

type Fields = Record<string, unknown>;
type Reply = Answer & { error?: string };

let isUnlocked = false;
/** Edits that failed the checks by themselves, which go with the next one. */
let heldEdits: Fields[] = [];

export function enableActions(): void {
  void unlock();
  addEventListener('hashchange', () => takeToken() && location.reload());
  onContent(enableForms);
  on<'submit', HTMLFormElement>('submit', 'form[data-action]', (form, event) => {
    event.preventDefault();
    const question = event.submitter?.dataset.confirm;
    if (!form.hasAttribute('aria-busy') && (!question || confirm(question))) void submit(form, event.submitter);
  });
}

export function canAct(): boolean {
  return isUnlocked;
}

async function unlock(): Promise<void> {
  isUnlocked = document.querySelector('[data-can-act=true]') !== null && !(await post('token', {})).error;
  document.body.classList.toggle('unlocked', isUnlocked);
  enableForms();
}

function enableForms(): void {
  for (const fieldset of all<HTMLFieldSetElement>('form[data-action] > fieldset')) fieldset.disabled = !isUnlocked;
}

async function post(action: string, body: Fields): Promise<Reply> {
  const headers = { 'content-type': 'application/json' };
  try {
    return await (
      await fetchWithToken(`/api/${action}`, headers, { method: 'POST', body: JSON.stringify(body) })
    ).json();
  } catch {
    return {
      message: '',
      error: 'The server did not answer. Start `sopkit serve` again, and see what became of this.',
    };
  }
}

async function submit(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  // A button may have an action of its own.
  const { action = '', fixed = '{}' } = (submitter?.dataset.action ? submitter : form).dataset;
  const fields = { ...JSON.parse(fixed), ...fieldsOf(form, submitter, action) };
  const output = form.querySelector(':scope > output');
  const tell = (text: string, tone = 'bad'): void =>
    void Object.assign(output ?? {}, { textContent: text, className: tone });
  tell('');
  form.setAttribute('aria-busy', 'true');
  const reply = await (action === 'edit' ? sendEdit(form, fields) : post(action, fields));
  if (reply.error || reply.problems) tell(reply.error ?? [reply.message, ...(reply.problems ?? [])].join('\n'));
  else if (reply.tone) tell(reply.message, reply.tone);
  else await succeed(reply);
  form.removeAttribute('aria-busy');
  // What was typed stays, to be copied, until the person asks for the page that the refusal speaks of.
  if (reply.error && form.closest('[data-subject], [data-sop]') && /moved on|has changed/.test(reply.error)) {
    toast('This has changed since you opened it.', { label: 'Show the latest', act: () => refresh(true) });
  }
}

export async function succeed({ message }: Answer): Promise<void> {
  await refresh(true);
  toast(message);
}

/** Leaves out the fields that are empty, or are for another action. */
function fieldsOf(form: HTMLFormElement, submitter: HTMLElement | null, action: string): Fields {
  const fields: Fields = {};
  for (const control of [
    ...all<HTMLInputElement>('input, textarea, select', form),
    submitter as HTMLInputElement | null,
  ]) {
    if (!control?.name || !control.value.trim() || isRuledOut(control)) continue;
    const { name, type, value, dataset } = control;
    if (dataset.for && dataset.for !== action) continue;
    if (dataset.under) fields[dataset.under] = { ...(fields[dataset.under] as Fields), [name]: value };
    else fields[name] = type === 'number' ? Number(value) : value.trim();
  }
  return fields;
}

/** By another choice in its form. A field that is only folded away still counts. */
function isRuledOut(control: Element): boolean {
  return getComputedStyle(control.closest('label') ?? control).display === 'none';
}

/** `within` is any element of the SOP's page. */
export async function sendEdit(within: Element, edit: Fields): Promise<Reply> {
  const { sop, base } = within.closest<HTMLElement>('[data-sop]')?.dataset ?? {};
  const edits = [...heldEdits, edit];
  const reply = await post('edit', { sop, base, edits });
  if (reply.problems) offerToHold(edits);
  else if (!reply.error) heldEdits = [];
  return reply;
}

/** Some rewirings are sound only as a whole. */
function offerToHold(edits: Fields[]): void {
  const discard = (): void => {
    heldEdits = [];
    toast();
  };
  const hold = (): void => {
    heldEdits = edits;
    toast(
      `Not saved yet: ${edits.map(({ op, from, to }) => [op, from, to && `→ ${to}`].join(' ').trim()).join('; ')}. Make the next edit.`,
      { label: 'Discard', act: discard },
    );
  };
  toast('That edit would break the SOP by itself.', { label: 'Keep it, and add another', act: hold });
}
