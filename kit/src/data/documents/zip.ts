// The container of a workbook or a Word file: XML parts in a zip, tied together by relationships.
import { posix } from 'node:path';
import { pipeline } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import { SaxesParser } from 'saxes';
import yauzl from 'yauzl';
import { UserError } from '../../system/errors.ts';

export type Attributes = Record<string, string>;

/** Names come without their prefix, which differs from one program to the next. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Relationship {
  id: string;
  /** The last word of its type: `worksheet`, `styles`, `header`. */
  kind: string;
  path: string;
}

const MOST_UNPACKED_MB = 256;
/** Deflate packs a run of one byte a thousand times, and real XML some tens of times. */
const BOMB = { bytes: 32 * 2 ** 20, ratio: 300 };
const MOST_PARTS = 10_000;

export class Zip {
  readonly name: string;
  readonly #file: yauzl.ZipFile;
  readonly #entries = new Map<string, yauzl.Entry>();
  #unpacked = 0;

  private constructor(name: string, file: yauzl.ZipFile) {
    this.name = name;
    this.#file = file;
  }

  static async open(name: string, bytes: Buffer): Promise<Zip> {
    const zip = new Zip(name, await yauzl.fromBufferPromise(bytes));
    if (zip.#file.entryCount > MOST_PARTS)
      throw new UserError(`${name} has more than the limit of ${MOST_PARTS} parts.`);
    for await (const entry of zip.#file.eachEntry()) zip.#entries.set(entry.fileName.toLowerCase(), entry);
    return zip;
  }

  get paths(): string[] {
    return [...this.#entries.values()].map(({ fileName }) => fileName).filter((path) => !path.endsWith('/'));
  }

  /** A zip bomb is refused by the size that it states, and a part is stopped once it grows past that. */
  async *read(path: string): AsyncGenerator<Buffer> {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry) throw new Error(`it has no ${path}`);
    if (entry.isEncrypted()) throw new UserError(`${this.name} is locked with a password. Save a copy with none.`);
    this.#unpacked += entry.uncompressedSize;
    if (this.#unpacked > MOST_UNPACKED_MB * 2 ** 20) {
      throw new UserError(`${this.name} unpacks to more than the limit of ${MOST_UNPACKED_MB} MB. Split it.`);
    }
    if (entry.uncompressedSize > Math.max(BOMB.bytes, BOMB.ratio * entry.compressedSize)) {
      throw new UserError(`${this.name} unpacks to hundreds of times its size, as a zip bomb does. Get a new copy.`);
    }
    const stored = await this.#file.openReadStreamPromise(entry, { decodeFileData: false });
    // yauzl would unpack it too, in chunks so small that handing them over takes longer than unpacking them.
    const chunks = entry.isCompressed() ? pipeline(stored, createInflateRaw({ chunkSize: 2 ** 20 }), () => {}) : stored;
    let [size, checksum] = [0, 0];
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw new Error(`${path} is larger than it says`);
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${path} does not match its checksum`);
  }

  /** Streams, so that a large sheet is never in memory as text. */
  async visit(path: string, { open, text, close }: XmlVisitor): Promise<void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    if (open) parser.on('opentag', ({ name, attributes }) => open(withoutPrefix(name), attributes));
    if (close) parser.on('closetag', ({ name }) => close(withoutPrefix(name)));
    if (text) for (const event of ['text', 'cdata'] as const) parser.on(event, text);
    const decoder = new TextDecoder();
    for await (const chunk of this.read(path)) parser.write(decoder.decode(chunk, { stream: true }));
    parser.close();
  }

  /** The parts that a part refers to. */
  async related(path: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(path);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    const found: Relationship[] = [];
    if (!this.#entries.has(list.toLowerCase())) return found;
    await this.visit(list, {
      open(_name, { Id: id, Type: type = '', Target: target, TargetMode: mode }) {
        if (!id || !target || mode === 'External') return;
        found.push({ id, kind: posix.basename(type), path: posix.resolve('/', dir, target).slice(1) });
      },
    });
    return found;
  }

  async mainPart(): Promise<string> {
    const main = (await this.related('')).find(({ kind }) => kind === 'officeDocument');
    if (!main) throw new Error('it is a zip with no document in it');
    return main.path;
  }
}

/** An attribute, whatever its prefix. */
export function attribute(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes) if (withoutPrefix(key) === name) return attributes[key];
  return undefined;
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
