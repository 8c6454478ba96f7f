// Where a card's work stands: the card, its check, and the end of its log.
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { fieldsOf, textOf } from '../cards/card.ts';
import { readTextIfPresent } from '../system/files.ts';
import { tryParseJson } from '../system/json.ts';
import { filesOf, openCard } from './card-file.ts';
import { type CardCheck, checkCard } from './check.ts';

const text = z.catch(z.optional(z.string()), undefined);
const eventSchema = z.object({
  ts: text,
  loop: text,
  round: z.catch(z.optional(z.union([z.number(), z.string()])), undefined),
  actor: text,
  result: z.union([
    z.object({ status: text, reason: text }),
    z.pipe(
      text,
      z.transform((status) => ({ status, reason: undefined })),
    ),
  ]),
  next: text,
});

export type LoopEvent = z.output<typeof eventSchema>;

interface CardStatus extends CardCheck {
  mode: string | null;
  goal: string;
  next_action: string;
  resume_command: string;
  /** The newest, oldest first. The order is the file's, because clocks differ from one writer to the next. */
  events: LoopEvent[];
  /** Lines of the log that are not events, such as a last one that a crash cut short. */
  unreadable_lines: number[];
}

export async function cardStatus(file: string, mostEvents: number): Promise<CardStatus> {
  const card = openCard(file);
  const { events, unreadable } = readLog(file);
  return {
    ...(await checkCard(file, false, card)),
    mode: /\p{L}+/u.exec(fieldsOf(card.state, 'mode')[0]?.value ?? '')?.[0].toLowerCase() ?? null,
    goal: textOf(card.goal),
    next_action: textOf(card.next),
    resume_command: textOf(card.resume),
    events: events.slice(-mostEvents),
    unreadable_lines: unreadable,
  };
}

function readLog(card: string): { events: LoopEvent[]; unreadable: number[] } {
  const events: LoopEvent[] = [];
  const unreadable: number[] = [];
  for (const [index, line] of (readTextIfPresent(filesOf(card)[1]) ?? '').split(/\r\n?|\n/).entries()) {
    const event = eventSchema.safeParse(tryParseJson(line)).data;
    if (event) events.push(event);
    else if (line.trim()) unreadable.push(index + 1);
  }
  // Cards in one folder share a log. One that names this card nowhere was renamed, or uses other names.
  const isOwn = ({ loop }: LoopEvent): boolean => loop !== undefined && basename(loop) === basename(card);
  return { events: events.some(isOwn) ? events.filter((event) => !event.loop || isOwn(event)) : events, unreadable };
}
