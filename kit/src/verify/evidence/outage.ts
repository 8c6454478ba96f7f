// Failures that say that a service could not be reached. Pure.
import type { Failure } from '../runners/runner.ts';

const CANNOT_CONNECT = new RegExp(
  [
    /\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH)\b|fetch failed/,
    /connection ?refused|actively refused|network is unreachable/,
    /name resolution|name or service not known|no such host|could not translate host name/,
    /(could not|can['’]t|cannot) (connect to|reach database)|ServerSelection\w*Error/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const PORT_OR_HOST = /(?:\d\.\d+|localhost|::1\]?):(\d{2,5})\b|\bport[= ](\d{2,5})\b|(?:ENOTFOUND|EAI_AGAIN) ([\w.-]+)/;

/** By its message alone. Whether the service is down, or the code looks for it in the wrong place, takes more to tell. */
export function couldNotConnect(failure: Failure | undefined): boolean {
  return CANNOT_CONNECT.test(failure?.message ?? '');
}

/** The port or the host that could not be reached, where the message gives it. */
export function addressIn({ message }: Failure): string | undefined {
  return PORT_OR_HOST.exec(message)?.slice(1).find(Boolean);
}
