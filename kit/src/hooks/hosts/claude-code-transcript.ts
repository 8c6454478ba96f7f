// Claude Code's transcript: JSON lines, of which the assistant's hold its text and its tool calls.
import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { tryParseJson } from '../../system/json.ts';
import type { Reach } from '../../verify/turn/events.ts';

const READ_ONLY =
  /^(Read|Grep|Glob|LS|LSP|Web(Fetch|Search)|ToolSearch|Todo\w+|Task(Create|Update|List|Get)|AskUserQuestion|\w+PlanMode)$/;
const WRITES_ONE_FILE = /^(Write|Edit|MultiEdit|NotebookEdit)$/;
/** The host writes its transcript a little behind the turn. */
const CATCH_UP = { tries: 6, everyMs: 100 };
const UNKNOWN: Seen = { reach: 'anything', replies: 0, hasEnded: true };

const replySchema = z.object({
  type: z.literal('assistant'),
  message: z.object({
    content: z.array(
      z.object({
        type: z.string(),
        text: z.optional(z.string()),
        name: z.optional(z.string()),
        input: z.catch(z.object({ file_path: z.optional(z.string()), notebook_path: z.optional(z.string()) }), {}),
      }),
    ),
  }),
});

/** `ending` is given for a turn that is ending, whose record is complete once it has the agent's closing words. */
export async function readReach(
  file: string,
  offset: number,
  ending?: { lastMessage: string | undefined },
): Promise<Reach> {
  for (let tries = 1; ; tries++) {
    const { reach, replies, hasEnded } = await scan(file, offset, ending?.lastMessage);
    if (!ending || hasEnded) return replies === 0 ? 'anything' : reach;
    // The part that is still missing may hold the call that made the edit.
    if (tries === CATCH_UP.tries) return 'anything';
    await sleep(CATCH_UP.everyMs);
  }
}

interface Seen {
  reach: Reach;
  replies: number;
  /** Waiting would show nothing more. */
  hasEnded: boolean;
}

async function scan(transcript: string, start: number, lastMessage: string | undefined): Promise<Seen> {
  if (!existsSync(transcript)) return UNKNOWN;
  const found = { reach: [] as string[], replies: 0, hasEnded: false };
  const input = createReadStream(transcript, { start });
  try {
    for await (const line of createInterface({ input })) {
      const reply = line.includes('"assistant"') ? replySchema.safeParse(tryParseJson(line)).data : undefined;
      for (const { type, text = '', name = '', input: args } of reply?.message.content ?? []) {
        found.replies += 1;
        found.hasEnded = type === 'text' && (lastMessage ?? text).trim().endsWith(text.trim());
        if (type !== 'tool_use' || READ_ONLY.test(name)) continue;
        const file = args.file_path ?? args.notebook_path;
        if (!WRITES_ONE_FILE.test(name) || !file) return UNKNOWN;
        found.reach.push(file);
      }
    }
    return found;
  } catch {
    return UNKNOWN;
  } finally {
    input.destroy();
  }
}
