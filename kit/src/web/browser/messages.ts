// The messages at the foot of the page. Each topic has its own, so that news of one never hides the button of another.
import { element } from './dom.ts';

/** `outcome` is of the last action, `standing` says that the page is not current, and `held` lists unsaved edits. */
type Topic = 'outcome' | 'standing' | 'held';

const OUTCOME_MS = { least: 5000, aCharacter: 60 };
let timer: number | undefined;

/** No message clears the topic. An outcome with no button clears itself. */
export function say(topic: Topic, message = '', button?: { label: string; act(): unknown }): void {
  document.querySelector(`#toast > .${topic}`)?.remove();
  if (topic === 'outcome') clearTimeout(timer);
  if (!message) return;
  const buttons = button ? [element('button', { onclick: button.act }, button.label)] : [];
  document.getElementById('toast')?.append(element('div', { className: topic }, message, ...buttons));
  if (topic === 'outcome' && !button)
    timer = setTimeout(say, OUTCOME_MS.least + OUTCOME_MS.aCharacter * message.length, topic);
}
