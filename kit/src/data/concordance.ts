const [START, END, NEXT, KEY] = [0, 1, 2, 3];
const WIDTH = 4;

/** Where each key stands in a text. Typed arrays keep millions of entries in a few megabytes. */
export class Concordance {
  /** Entries are numbered from 1, in the order that they were added, so that 0 ends a chain. */
  #size = 0;
  #entries = new Int32Array(1024);
  readonly #ids = new Map<string, number>();
  /** By key id: the key, its first and last entry, and how many it has. */
  readonly #keys: string[] = [];
  readonly #firsts: number[] = [];
  readonly #lasts: number[] = [];
  readonly #counts: number[] = [];

  /** Gives the number of the new entry. */
  add(key: string, start: number, end: number): number {
    const entry = ++this.#size;
    if ((entry + 1) * WIDTH > this.#entries.length) {
      const larger = new Int32Array(this.#entries.length * 2);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = this.#firsts.push(entry) - 1;
      this.#ids.set(key, id);
      this.#keys.push(key);
    } else {
      this.#entries[(this.#lasts[id] ?? 0) * WIDTH + NEXT] = entry;
    }
    this.#lasts[id] = entry;
    this.#counts[id] = (this.#counts[id] ?? 0) + 1;
    this.#entries[entry * WIDTH + START] = start;
    this.#entries[entry * WIDTH + END] = end;
    this.#entries[entry * WIDTH + KEY] = id;
    return entry;
  }

  keys(): Iterable<string> {
    return this.#ids.keys();
  }

  count(key: string): number {
    return this.#counts[this.#ids.get(key) ?? -1] ?? 0;
  }

  entriesOf(key: string): number[] {
    const entries: number[] = [];
    let entry = this.#firsts[this.#ids.get(key) ?? -1];
    for (; entry; entry = this.#entries[entry * WIDTH + NEXT]) entries.push(entry);
    return entries;
  }

  keyOf(entry: number): string {
    return this.#keys[this.#entries[entry * WIDTH + KEY] ?? 0] ?? '';
  }

  /** Empty for an entry that does not exist. */
  spanOf(entry: number): { start: number; end: number } {
    return { start: this.#entries[entry * WIDTH + START] ?? 0, end: this.#entries[entry * WIDTH + END] ?? 0 };
  }
}
