// Sends forms to the server. One gesture sends one form, and only from a page that is current.
import { all, on, onContent } from './dom.ts';
import { offerToHold, sendEdit } from './editing.ts';
import { holdStill, isCurrent, marksOf, refresh, STANDING_EVENT } from './live.ts';
import { say } from './messages.ts';
import { type Fields, post, type Reply } from './token.ts';
import { type Control, forget, isChanged } from './typed.ts';

const BUTTONS = 'form[data-action] [type=submit]';
/** A question that has just taken another's place cannot be answered for this long: nobody has read it yet. */
const SETTLING_MS = 1000;

let settling: number | undefined;

export function enableActions(): void {
  let subjects = marksOf(document, 'subject');
  onContent(() => {
    const earlier = subjects;
    subjects = marksOf(document, 'subject');
    if (subjects !== earlier) settle();
    enableForms();
  });
  document.addEventListener(STANDING_EVENT, enableForms);
  // The second click of a double click, or a key that is held down, is still the first gesture.
  on('click', BUTTONS, (_button, event) => event.detail > 1 && event.preventDefault());
  on('keydown', BUTTONS, (_button, event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  on<'submit', HTMLFormElement>('submit', 'form[data-action]', (form, event) => {
    event.preventDefault();
    const question = event.submitter?.dataset.confirm;
    // Edits take their turn. Any other form waits until the page shows what became of the last.
    const isBusy = form.dataset.action === 'edit' ? form.ariaBusy : document.querySelector('form[aria-busy]');
    if (!isBusy && canAct() && (!question || confirm(question))) void submit(form, event.submitter);
  });
}

export function canAct(): boolean {
  return isUnlocked() && isCurrent();
}

function isUnlocked(): boolean {
  return document.querySelector('[data-can-act=true]') !== null && !document.getElementById('locked');
}

function settle(): void {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = undefined;
    enableForms();
  }, SETTLING_MS);
}

/** A person may go on typing on a page that is not current. They only cannot send it. */
function enableForms(): void {
  document.body.classList.toggle('unlocked', isUnlocked());
  for (const fieldset of all<HTMLFieldSetElement>('form[data-action] > fieldset')) fieldset.disabled = !isUnlocked();
  for (const button of all<HTMLButtonElement>(BUTTONS)) button.disabled = !isCurrent() || settling !== undefined;
}

async function submit(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  // A button may have an action of its own.
  const { action = '', fixed = '{}' } = (submitter?.dataset.action ? submitter : form).dataset;
  const controls = all<Control>('input, textarea, select', form).filter(
    ({ dataset }) => (dataset.for ?? action) === action,
  );
  const fields = { ...JSON.parse(fixed), ...fieldsOf([...controls, submitter as Control | null]) };
  const output = form.querySelector(':scope > output');
  const tell = (text: string, tone = 'bad'): void =>
    void Object.assign(output ?? {}, { textContent: text, className: tone });

  tell('');
  say('outcome');
  const release = holdStill();
  form.setAttribute('aria-busy', 'true');
  const reply = await (action === 'edit' ? sendEdit(fields) : post(action, fields));
  const refusal = refusalOf(reply);
  if (refusal) tell(refusal);
  else if (reply.tone) tell(reply.message, reply.tone);
  else forget(controls);
  if (reply.mayBeMended) {
    offerToHold(fields, () => {
      forget(controls);
      tell('');
    });
  }
  release();

  const hasSucceeded = !refusal && !reply.tone;
  // A refusal may be because the run or the file has moved on, and the page must then say so.
  await refresh(hasSucceeded);
  form.removeAttribute('aria-busy');
  if (hasSucceeded) say('outcome', reply.message);
  else if (reply.error && !output?.isConnected) say('outcome', reply.error);
}

export function refusalOf({ error, message, problems }: Reply): string | undefined {
  return error ?? (problems && [message, ...problems].join('\n'));
}

/** Leaves out the controls that are empty. Of those that go `under` one key, it leaves out the unchanged. */
function fieldsOf(controls: (Control | null)[]): Fields {
  const fields: Fields = {};
  for (const control of controls) {
    if (!control?.name || isRuledOut(control)) continue;
    const { name, type, value, dataset } = control;
    if (dataset.under) {
      if (isChanged(control)) fields[dataset.under] = { ...(fields[dataset.under] as Fields), [name]: value };
    } else if (value.trim()) fields[name] = type === 'number' ? Number(value) : value.trim();
  }
  return fields;
}

/** By another choice in its form. A field that is only folded away still counts. */
function isRuledOut(control: Element): boolean {
  return getComputedStyle(control.closest('label') ?? control).display === 'none';
}
