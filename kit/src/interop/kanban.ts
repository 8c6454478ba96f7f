// A flow as the cards and links of a Hermes-style board. It is a plan only.
import { member } from '../data/json.ts';
import { graphOf } from '../flow/graph.ts';
import { describeAction, describeExit } from '../flow/mermaid.ts';
import { type Flow, kindOf, type StepKind } from '../flow/model.ts';
import { suggest } from '../system/suggest.ts';

export const STANDARD_PROFILES = ['herwiki', 'herresearch', 'herorches', 'herdev'];

export interface Card {
  id: string;
  title: string;
  kind: StepKind;
  role: string | null;
  /** The profile that takes an agent step. Other cards are a person's or sopkit's. */
  assignee: string | null;
  body: string;
}

/** `child` waits for `parent`. */
export interface Link {
  parent: string;
  child: string;
  when?: string;
}

export interface Board {
  board: string;
  cards: Card[];
  links: Link[];
  /** What a board cannot do by itself, which is to branch or to loop. */
  warnings: string[];
  problems: string[];
}

/** A role with no entry under `kanban.profiles` is its own profile. */
export function boardOf(flow: Flow, knownProfiles: string[]): Board {
  const { board = flow.name, profiles } = flow.kanban ?? {};
  const { vertices } = graphOf(flow);
  const cards = flow.steps.map((step): Card => {
    const role = typeof step.agent === 'string' ? step.agent : null;
    const assignee = step.agent ? ((member(profiles, role ?? 'default') as string | undefined) ?? role) : null;
    return {
      id: step.id,
      title: step.title,
      kind: kindOf(step),
      role,
      assignee,
      body: step.instruction || describeAction(step),
    };
  });
  const exits = vertices.flatMap((vertex) => vertex.exits).filter(({ to, kind }) => to && kind !== 'amend');
  const links = vertices.flatMap(({ step, before, entries }) =>
    before.map((parent): Link => {
      const when = entries
        .filter(({ from }) => from === parent)
        .map((exit) => describeExit(exit, exit.jump?.label))
        .join(' or ');
      return { parent: parent.step.id, child: step.id, ...(when && { when }) };
    }),
  );
  const warnings = [
    ...links.flatMap(({ child, when }) =>
      when ? [`A board does not branch, so "${child}" is wanted only: ${when}.`] : [],
    ),
    ...exits
      .filter(({ back }) => back)
      .map(
        ({ from, to }) =>
          `A board does not loop, so the jump from "${from.step.id}" back to "${to?.step.id}" has no link.`,
      ),
    ...cards.flatMap(({ id, kind, assignee }) =>
      kind === 'agent' && !assignee ? [`"${id}" has no role, so nobody is assigned.`] : [],
    ),
  ];
  const unknown = cards.flatMap(({ role, assignee }) =>
    assignee && !knownProfiles.includes(assignee)
      ? [
          `The role "${role ?? 'default'}" has the unknown profile "${assignee}". Set it under kanban.profiles. ${suggest(assignee, knownProfiles)}`.trim(),
        ]
      : [],
  );
  return { board, cards, links, warnings, problems: [...new Set(unknown)] };
}
