// The token from the server's link, which every request carries.
import type { Answer } from '../protocol.ts';
import { element, on } from './dom.ts';
import { say } from './messages.ts';

export type Fields = Record<string, unknown>;
export type Reply = Answer & { error?: string };

const NO_ANSWER = 'The server did not answer. Start `sopkit serve` again, and see what became of this.';

/** Storage belongs to one port, where a cookie would go to every server on this machine. */
const TOKEN_KEY = 'sopkit-token';

/** Moves a token from the address into storage. False where the address has none. */
export function takeToken(): boolean {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return false;
  localStorage.setItem(TOKEN_KEY, given);
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

export function fetchWithToken(
  path: string,
  headers: Record<string, string>,
  more: RequestInit = {},
): Promise<Response> {
  return fetch(path, { ...more, headers: { ...headers, authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` } });
}

export async function post(action: string, body: Fields): Promise<Reply> {
  const request = { method: 'POST', body: JSON.stringify(body) };
  try {
    return await (await fetchWithToken(`/api/${action}`, { 'content-type': 'application/json' }, request)).json();
  } catch {
    return { message: '', error: NO_ANSWER };
  }
}

/** The browser's own request for a link would have no token. */
export function enableDownloads(): void {
  on<'click', HTMLAnchorElement>('click', 'a[download][href^="/"]', async ({ href, download }, event) => {
    event.preventDefault();
    const response = await fetchWithToken(href, {}).catch(() => undefined);
    if (!response?.ok) {
      const refusal: Reply | undefined = await response?.json().catch(() => undefined);
      return say('outcome', refusal?.error ?? 'That could not be downloaded. Load this page again.');
    }
    const address = URL.createObjectURL(await response.blob());
    element('a', { href: address, download }).click();
    setTimeout(URL.revokeObjectURL, 60_000, address);
  });
}
