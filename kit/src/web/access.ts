// Who may look at the page, and who may act on it.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { personAtTerminal } from '../system/actor.ts';
import { sha256 } from '../system/hash.ts';
import { HttpError } from './server.ts';

/** Any port, so that a forwarded one works. Another name that resolves here is another site. */
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** Every user of the machine can reach a loopback port, so even reading needs the token. */
export interface Access {
  token: string;
  /** The token also allows decisions and edits. */
  canAct: boolean;
}

/** A token can act only if a person is looking at a terminal, and `terminal` is then the only stream that may show it. */
export function grantAccess(): { access: Access; terminal: NodeJS.WriteStream | undefined } {
  const terminal = personAtTerminal() ? [process.stderr, process.stdout].find(({ isTTY }) => isTTY) : undefined;
  return { access: { token: randomBytes(24).toString('base64url'), canAct: terminal !== undefined }, terminal };
}

export function requireSameSite({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!LOCAL_HOST.test(host)) throw new HttpError(403, 'This page answers only as 127.0.0.1 or localhost.');
  if (origin !== undefined && origin !== `http://${host}`)
    throw new HttpError(403, 'Another site cannot use this page.');
}

export const NEEDS_LINK =
  'This needs the link that `sopkit serve` showed when it started. Open that link. Each start makes a new one, and the earlier ones stop working.';

export function mayRead({ headers }: IncomingMessage, { token }: Access): boolean {
  return isSameSecret(headers.authorization, `Bearer ${token}`);
}

export function requireRightToAct(request: IncomingMessage, access: Access): void {
  if (!access.canAct) {
    throw new HttpError(
      403,
      'This page is read-only. To decide or edit here, run `sopkit serve` in your own terminal.',
    );
  }
  if (!mayRead(request, access)) throw new HttpError(401, NEEDS_LINK);
}

/** It takes as long wherever the two differ. */
export function isSameSecret(given: unknown, wanted: string): boolean {
  return typeof given === 'string' && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(wanted)));
}
