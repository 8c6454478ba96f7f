// A Strands Agent SOP: parameters become inputs, and each numbered step an agent step with its constraints.
import { basename, dirname } from 'node:path';
import { findFrontMatter } from '../../data/front-matter.ts';
import type { InputSpec, Step } from '../../flow/model.ts';
import { idFromHeading } from '../../formats/sop-markdown.ts';
import { belowSteps, headingLine, headingsOf, splitTitle } from '../../formats/sop-prose.ts';
import { access, binding, stepPath } from '../../formats/translation/cel.ts';
import { Names, titleOf } from '../../formats/translation/names.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { limitSteps, readSource, refuse } from '../../formats/translation/source.ts';
import type { Translator } from '../../formats/translation/translation.ts';
import { countLineBreaks } from '../../system/text.ts';
import { asksAPerson, isBetweenSteps } from './consent.ts';
import { readParameters } from './parameters.ts';

/** A heading, and all below it up to the next of its rank. `line` is that of `body`'s start. */
interface Section extends Place {
  title: string;
  body: string;
}

/** Sections whose headings may be numbered, and are no steps. */
const ASIDE = /^(?:examples?|troubleshooting)\b/i;
const LOST_STEP = 'This may be a step, but it is no "###" heading under the steps, so it stays as text.';
const JUMP =
  /\b(?:return(?:ing)?|go(?:ing)? back|jump|loop back|skip(?: ahead)?) to\b.{0,200}\b(?:step|phase|clarification)|\bskip (?:this )?step|\brepeat steps?\b/i;
const UNPLACED_CONSENT =
  "This asks for a person's approval, and it is not clear between which steps. Add an approval step before the work that needs it.";

export const translate: Translator = (file, { notes }) => {
  const { name, whole } = readDocument(file, notes);
  const { lead, sections } = split(whole, 2);
  const named = (title: string): Section | undefined => sections.find((each) => each.title.toLowerCase() === title);
  const [overview, parameters] = [named('overview'), named('parameters')];

  const stepped = sections.filter((section) => !ASIDE.test(section.title) && split(section, 3).sections.some(isStep));
  const steps =
    stepped.find((section) => section === named('steps')) ?? (stepped.length === 1 ? stepped[0] : undefined);
  if (!steps) {
    const rule = 'A Strands SOP has "## Steps", and under it steps such as "### 1. Name". This has none.';
    refuse(named('steps') ?? whole, basename(file) === 'SOP.md' ? `${rule} A ZeroClaw SOP needs its SOP.toml.` : rule);
  }
  for (const section of stepped.filter((each) => each !== named('steps'))) {
    const fate =
      section === steps ? 'are taken as the steps' : 'stay as text, because only those under "Steps" are steps';
    notes.changed(section, `The numbered headings under "${section.title}" ${fate}.`);
  }
  if (!parameters) notes.changed(whole, 'There is no "## Parameters", so the SOP has no inputs.');
  const inputs = parameters ? readParameters(parameters, notes) : {};
  const { lead: preface, sections: numbered } = split(steps, 3);
  const firstStep = numbered.findIndex(isStep);
  limitSteps(numbered.length, steps);
  noteLostSteps(numbered.filter(isStep), steps, notes);
  for (const section of sections.filter(isStep)) notes.changed(section, LOST_STEP);
  // Every step is told these, so an approval in them is one that the source asks for.
  const rules = sections.filter((each) => each !== steps && each !== parameters && !ASIDE.test(each.title));
  const shared = [{ ...whole, body: lead }, ...rules, { ...steps, body: preface }, ...numbered.slice(0, firstStep)];
  for (const { text, place } of shared.flatMap(linesOf))
    if (asksAPerson(text)) notes.unresolved(place, UNPLACED_CONSENT);

  const { title = titleOf(name), rest } = splitTitle(lead);
  const introduction = [
    rest,
    overview?.body,
    ...sections.filter((each) => each !== overview && each !== steps).map((each) => belowSteps(textOf(each, 2))),
    // Without its heading, it would seem to belong to the section above.
    preface.trim() && textOf({ ...steps, body: preface }, 3),
    ...numbered.slice(0, firstStep).map((each) => textOf(each, 3)),
  ];
  const description = overview?.body
    .trim()
    .split(/\n(?:\s*\n|#)/)[0]
    ?.replace(/\s+/g, ' ');
  return {
    flow: {
      name,
      ...(description && { description }),
      inputs,
      share_introduction: true,
      title,
      introduction: introduction.flatMap((part) => part?.trim() || []).join('\n\n'),
      steps: stepsOf(numbered.slice(firstStep), inputs, notes),
    },
  };
};

/** Exported as a skill, an SOP is `NAME/SKILL.md`, with front matter above it. */
function readDocument(file: string, notes: Notes): { name: string; whole: Section } {
  // Text that was copied from a page has no-break spaces, after which a "#" or "-" is no markup.
  const text = readSource(file).replaceAll('\u00a0', ' ');
  const frontMatter = text.slice(0, findFrontMatter(text)?.end ?? 0);
  if (frontMatter) notes.dropped({ file, line: 1 }, 'A Strands SOP has no front matter, so this is not read.');
  const stem = basename(file).replace(/(\.sop)?\.md$/i, '');
  const line = 1 + countLineBreaks(text, 0, frontMatter.length);
  return {
    name: stem === 'SKILL' ? basename(dirname(file)) : stem,
    whole: { file, line, title: '', body: text.slice(frontMatter.length) },
  };
}

function numberOf(title: string): number {
  return Number(/^\W*(?:step\s*)?(\d+)(?:\s|$|[.):、](?!\d))/i.exec(title)?.[1]);
}

function isStep({ title }: Section): boolean {
  return numberOf(title) >= 0;
}

/** A heading of the wrong rank, or one behind a code fence that is left open, is only text. The numbers show it. */
function noteLostSteps(steps: Section[], { file, line, body }: Section, notes: Notes): void {
  const numbers = new Set(steps.map(({ title }) => numberOf(title)));
  for (const [at, text] of body.split('\n').entries()) {
    const number = numberOf(/^\W*?#+(.*)/.exec(text)?.[1] ?? '');
    if (!numbers.has(number) && (numbers.has(number - 1) || numbers.has(number + 1))) {
      notes.changed({ file, line: line + at }, LOST_STEP);
    }
  }
}

function textOf({ title, body }: Section, depth: number): string {
  return `${headingLine(depth, title)}\n\n${body.trim()}`;
}

function stepsOf(sections: Section[], inputs: Record<string, InputSpec>, notes: Notes): Step[] {
  const names = new Names();
  const given = Object.fromEntries(Object.keys(inputs).map((name) => [name, binding(access('inputs', [name]))]));
  const steps: Step[] = [];
  const approved = new Set<Step>();
  for (const [at, section] of sections.entries()) {
    const { title, body } = section;
    const above = steps.at(-1);
    if (above && !isStep(section)) above.instruction += `\n\n${textOf(section, 3)}`;
    else {
      const values = { ...(above && { previous_step: binding(stepPath(above.id)) }), ...given };
      steps.push({
        id: names.take(idFromHeading(title, steps.length)),
        title,
        instruction: body.trim(),
        agent: true,
        ...(Object.keys(values).length > 0 && { with: values }),
        output: { type: 'string', description: 'What you did and found, and where you put it.' },
      });
    }
    const step = steps.at(-1) as Step;
    const laterTitles = sections.slice(at + 1).map((each) => each.title);
    if (noteProse(section, step.title, laterTitles, notes)) approved.add(step);
  }
  return steps.flatMap((step) => (approved.has(step) ? [step, approvalAfter(step, names)] : step));
}

function approvalAfter({ id, title }: Step, names: Names): Step {
  return {
    id: names.take(`${id}_approval`),
    title: `Approval after ${title}`,
    instruction: `Allow the work to go on from "${title}".`,
    approval: true,
  };
}

/** Strands has no engine, so its branches and approvals are sentences. True where an approval is to follow the step. */
function noteProse(section: Section, stepTitle: string, laterTitles: string[], notes: Notes): boolean {
  for (const { place } of linesOf(section).filter(({ text }) => JUMP.test(text)))
    notes.changed(place, 'This may mean a jump to another step. Steps run in order unless you add "next".');
  const requests = linesOf(section).filter(({ text }) => asksAPerson(text));
  const placed = requests.filter(({ text }) => isBetweenSteps(text, stepTitle, laterTitles));
  for (const request of requests) {
    if (placed.includes(request))
      notes.changed(request.place, 'An approval step follows this step, and enforces this.');
    else notes.unresolved(request.place, UNPLACED_CONSENT);
  }
  if (requests.length === 0 && asksAPerson(section.title)) notes.unresolved(section, UNPLACED_CONSENT);
  return placed.length > 0;
}

function linesOf({ file, line, body }: Section): { text: string; place: Place }[] {
  return body.split('\n').map((text, at) => ({ text, place: { file, line: line + at } }));
}

function split({ file, line, body }: Section, depth: number): { lead: string; sections: Section[] } {
  const headings = headingsOf(body).filter((heading) => heading.depth === depth);
  const sections = headings.map(({ title, end }, index) => ({
    file,
    title,
    line: line + countLineBreaks(body, 0, end),
    body: body.slice(end, headings[index + 1]?.start),
  }));
  return { lead: body.slice(0, headings[0]?.start), sections };
}
