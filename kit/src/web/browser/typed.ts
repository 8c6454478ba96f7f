// What a person has typed into a form is kept until it is sent. Text whose form has gone is shown, to be copied.
import { all, element, kept, on, onContent } from './dom.ts';
import { addRowsFor } from './rows.ts';

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Typed {
  form: string;
  name: string;
  label: string;
  value: string;
  /** What the control held to begin with. A correction of one value is never put back over another. */
  initial: string;
  isText: boolean;
}

const store = kept<Record<string, Typed>>('typed', {});

export function keepTyping(): void {
  on<'input', Control>('input', 'form[data-action] [name]', (control) => {
    const typed = store.get();
    const key = `${keyOf(control)} ${initialOf(control)}`;
    if (isChanged(control)) typed[key] = describe(control);
    else delete typed[key];
    store.set(typed);
  });
  onContent(putBack);
}

export function hasUnsentText(): boolean {
  return Object.keys(store.get()).length > 0;
}

/** For controls whose text has been sent. */
export function forget(controls: Control[]): void {
  drop((typed) => controls.some((control) => isOf(control, typed)));
  for (const control of controls) control.value = initialOf(control);
}

export function isChanged(control: Control): boolean {
  return control.value !== initialOf(control);
}

/** The same for a control and the one that takes its place in newer content. */
export function keyOf(control: Control): string {
  return `${control.closest('[id]')?.id} ${control.name || control.ariaLabel}`;
}

function initialOf(control: Control): string {
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  return ([...control.options].find(({ defaultSelected }) => defaultSelected) ?? control.options[0])?.value ?? '';
}

function describe(control: Control): Typed {
  const { form, name, value, ariaLabel } = control;
  const label = ariaLabel ?? control.closest('label')?.firstChild?.textContent ?? name;
  return {
    form: form?.id ?? '',
    name,
    label,
    value,
    initial: initialOf(control),
    isText: control.tagName !== 'SELECT',
  };
}

function isOf(control: Control, { form, name, initial }: Typed): boolean {
  return control.form?.id === form && control.name === name && initialOf(control) === initial;
}

function drop(isDropped: (typed: Typed) => boolean): void {
  store.set(Object.fromEntries(Object.entries(store.get()).filter(([, typed]) => !isDropped(typed))));
}

function controlOf(typed: Typed): Control | undefined {
  const form = document.getElementById(typed.form);
  if (!form) return undefined;
  addRowsFor(form, typed.name);
  return all<Control>('[name]', form).find((control) => isOf(control, typed));
}

function putBack(): void {
  const homeless = Object.values(store.get()).filter((typed) => {
    const control = controlOf(typed);
    if (!control) return typed.isText && typed.value !== '';
    control.value = typed.value;
    // It will be sent with its form, so it must not lie hidden.
    control.closest('details')?.setAttribute('open', '');
    return false;
  });
  if (homeless.length === 0) return;
  const discard = (): void => {
    drop((typed) => !controlOf(typed));
    card.remove();
  };
  const card = element(
    'section',
    { className: 'card unsent' },
    element('h2', {}, 'You typed this, and it was not sent'),
    ...homeless.flatMap(({ label, value }) => [element('small', {}, label), element('blockquote', {}, value)]),
    element('button', { onclick: discard }, 'Discard this text'),
  );
  document.querySelector('.heading')?.after(card);
}
