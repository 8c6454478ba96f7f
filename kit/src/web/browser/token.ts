// The token from the server's link, which every request carries.

/** Storage belongs to one port, where a cookie would go to every server on this machine. */
const TOKEN_KEY = 'sopkit-token';

/** Moves a token from the address into storage. False where the address has none. */
export function takeToken(): boolean {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return false;
  localStorage.setItem(TOKEN_KEY, given);
  history.replaceState(null, '', location.pathname);
  return true;
}

export function fetchWithToken(
  path: string,
  headers: Record<string, string>,
  more: RequestInit = {},
): Promise<Response> {
  return fetch(path, { ...more, headers: { ...headers, authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` } });
}
