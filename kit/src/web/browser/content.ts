// Puts a newer page's content in place, and keeps what the reader had unfolded, scrolled, searched for, focused and
// been told.
import { all, announceContent } from './dom.ts';
import { type Control, isChanged, keyOf } from './typed.ts';

const CONTROLS = 'main :is(input, textarea, select)';

export function replaceContent(next: Document): void {
  const [main, fresh] = [document.querySelector('main'), next.querySelector('main')];
  if (!main || !fresh) return;
  const folds = all<HTMLDetailsElement>('details[id]').map(({ id, open }) => ({ id, open }));
  const scrolls = all('.canvas').map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  // What is typed into an action's form is put back by typed.ts, which also keeps it through a reload.
  const searches = all<Control>(CONTROLS).filter((control) => isChanged(control) && !control.form?.dataset.action);
  const replies = all('form[id] > output:not(:empty)').map((output) => ({
    form: output.parentElement?.id ?? '',
    output,
  }));
  const refocus = noteFocus();

  main.replaceWith(fresh);
  document.title = next.title;
  const [bar, newBar] = [document, next].map((page) => page.querySelector('.top'));
  if (newBar && !bar?.isEqualNode(newBar)) bar?.replaceWith(newBar);
  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute('open', open);
  for (const { form, output } of replies) document.getElementById(form)?.querySelector('output')?.replaceWith(output);
  announceContent();
  for (const search of searches) {
    const successor = successorOf(search);
    if (successor)
      Object.assign(successor, { value: search.value }).dispatchEvent(new Event('input', { bubbles: true }));
  }
  for (const [at, canvas] of all('.canvas').entries()) canvas.scrollTo(scrolls[at] ?? {});
  refocus();
}

function successorOf(control: Control): Control | undefined {
  return all<Control>(CONTROLS).find((each) => keyOf(each) === keyOf(control));
}

/** Gives a function that puts the focus on whatever has taken the focused element's place. */
function noteFocus(): () => void {
  const focused = document.activeElement;
  const place = focused?.closest('main [id]')?.id;
  if (!focused || place === undefined) return () => {};
  const control = focused.matches(CONTROLS) ? (focused as HTMLInputElement) : undefined;
  const { selectionStart = null, selectionEnd = null } = control ?? {};
  const step = focused instanceof SVGElement ? focused.dataset.step : undefined;
  return () => {
    const selector = step ? `[data-step="${CSS.escape(step)}"]` : 'summary, a';
    const successor = control && successorOf(control);
    const target = successor ?? document.getElementById(place)?.querySelector<HTMLElement>(selector);
    (target ?? document.querySelector('main'))?.focus({ preventScroll: true });
    if (selectionStart !== null)
      (successor as HTMLInputElement | undefined)?.setSelectionRange(selectionStart, selectionEnd);
  };
}
