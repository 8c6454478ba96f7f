import { resolve } from 'node:path';
import glob from 'fast-glob';
import { type Board, boardOf, STANDARD_PROFILES } from '../interop/kanban.ts';
import { describeProblems, listProblems, type Plan } from '../run/plan.ts';
import { printable } from '../run/text/printable.ts';
import { Exit, UserError } from '../system/errors.ts';
import { clip, indent } from '../system/text.ts';
import type { Reply } from './command.ts';

/** What `run --plan --kanban` answers. */
export function planBoard({ root, procedure, problems }: Plan): Reply {
  const flow = procedure.flows[procedure.main];
  if (!flow) throw new UserError(describeProblems(problems));
  const folder = flow.kanban?.profiles_source;
  const installed = folder
    ? glob.sync('*', { cwd: resolve(root, procedure.main, '..', folder), onlyDirectories: true })
    : [];
  const board = boardOf(flow, [...new Set([...STANDARD_PROFILES, ...installed])]);
  const all = [...listProblems(problems), ...board.problems];
  return {
    text: printable(describeBoard({ ...board, problems: all })),
    json: { ok: all.length === 0, dry_run: true, ...board, problems: all },
    exitCode: all.length === 0 ? Exit.done : Exit.failed,
  };
}

function describeBoard({ board, cards, links, warnings, problems }: Board): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:\n${indent(lines.join('\n'))}`] : [];
  const owners: Record<string, string> = { agent: 'unassigned', approval: 'a person' };
  return [
    `Board ${board}`,
    ...section(
      'Cards',
      cards.map(
        ({ id, kind, assignee, body }) =>
          `${id} [${assignee ?? owners[kind] ?? 'sopkit'}] ${clip(body.replace(/\s+/g, ' '), 80)}`,
      ),
    ),
    ...section(
      'Links',
      links.map(({ parent, child, when }) => `${parent} → ${child}${when ? ` (${when})` : ''}`),
    ),
    ...section('Warnings', warnings),
    ...section('Problems', problems),
    'Nothing was created.',
  ].join('\n');
}
