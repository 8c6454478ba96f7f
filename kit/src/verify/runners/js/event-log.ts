import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { tryParseJson } from '../../../system/json.ts';
import { eventsFile, type TestEvent } from './protocol.ts';

/** Follows the file that test processes append their events to. */
export class EventLog<Event = TestEvent> {
  readonly #descriptor: number;
  readonly #buffer = Buffer.allocUnsafe(1 << 18);
  readonly #decoder = new StringDecoder();
  #partialLine = '';

  constructor(folder: string) {
    this.#descriptor = openSync(eventsFile(folder), 'a+');
  }

  /** The events that have arrived since the last call. */
  *fresh(): Generator<Event> {
    for (;;) {
      const length = readSync(this.#descriptor, this.#buffer);
      if (length === 0) return;
      const lines = (this.#partialLine + this.#decoder.write(this.#buffer.subarray(0, length))).split('\n');
      this.#partialLine = lines.pop() ?? '';
      for (const line of lines) {
        // A process that was killed as it wrote leaves a torn line.
        const event = line && tryParseJson(line);
        if (event) yield event as Event;
      }
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
