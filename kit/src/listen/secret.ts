import { createHmac, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { dirname, join } from 'node:path';
import { stateFolder } from '../config/paths.ts';
import { UserError } from '../system/errors.ts';
import { makePrivateFolder, readTextIfPresent, writeAtomic } from '../system/files.ts';
import { isSameSecret } from '../web/access.ts';

const VARIABLE = 'SOPKIT_WEBHOOK_SECRET';
const SHORTEST = 16;

/** The user's, or else a random one that is kept outside the work tree. There is no way to go without. */
export class WebhookSecret {
  readonly #given = process.env[VARIABLE]?.trim() || undefined;
  readonly #file: string;

  constructor(root: string) {
    this.#file = join(stateFolder(root), 'webhook-secret');
    if (this.#given && this.#given.length < SHORTEST)
      throw new UserError(`${VARIABLE} needs ${SHORTEST} characters or more. Unset it, and sopkit makes a secret.`);
    // The runs' tools inherit the environment.
    delete process.env[VARIABLE];
  }

  /** Where the user finds it. It is made now, if there is none. */
  place(): string {
    if (this.#given) return VARIABLE;
    makePrivateFolder(dirname(this.#file));
    if (!this.#value()) writeAtomic(this.#file, `${randomBytes(32).toString('base64url')}\n`, 0o600);
    return this.#file;
  }

  /** As a bearer token, or as the key of the body's signature in GitHub's form. */
  isProvedBy(headers: IncomingHttpHeaders, body: Buffer): boolean {
    const secret = this.#value();
    if (!secret) return false;
    const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
    const token = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
    return isSameSecret(token, secret) || isSameSecret(headers['x-hub-signature-256'], signature);
  }

  #value(): string | undefined {
    return this.#given ?? readTextIfPresent(this.#file)?.trim();
  }
}
