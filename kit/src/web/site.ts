// The live site: pages to look at, and actions. Both need the token.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf } from '../system/errors.ts';
import { decode } from '../system/files.ts';
import { shortHash } from '../system/hash.ts';
import { tryParseJson } from '../system/json.ts';
import { type Access, mayRead, requireRightToAct, requireSameSite } from './access.ts';
import { ACTIONS } from './actions.ts';
import { contentPolicy, type Page, renderDocument } from './document.tsx';
import { downloadAt, routeTo } from './routes.ts';
import { type Handler, HttpError, readBody, sendJson, statusOf } from './server.ts';
import { errorPage, lockedPage } from './views/error.tsx';

export interface Site {
  root: string;
  access: Access;
}

const MOST_REQUEST_BYTES = 2 ** 20;

export function siteHandler(site: Site): Handler {
  return async (request, response) => {
    requireSameSite(request);
    const [path = '/'] = (request.url ?? '/').split('?');
    if (request.method === 'POST') sendJson(response, 200, await act(site, path, request));
    else if (request.method === 'GET' || request.method === 'HEAD') await show(site, path, request, response);
    else throw new HttpError(405, `This page does not answer ${request.method}.`);
    return true;
  };
}

async function act({ root, access }: Site, path: string, request: IncomingMessage): Promise<unknown> {
  const action = ACTIONS.get(path);
  if (!action) throw new HttpError(404, 'There is no such action.');
  requireRightToAct(request, access);
  return action.run(root, tryParseJson(decode(await readBody(request, MOST_REQUEST_BYTES))));
}

/** An open page asks again every second or so, with the version that it has. */
async function show(site: Site, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const isAdmitted = mayRead(request, site.access);
  const isCurrent = (version: string): boolean => request.headers['if-none-match'] === `"${version}"`;
  const send = (status: number, page: Page, stamp?: string): void => {
    const html = renderDocument(page, { root: isAdmitted ? site.root : '', path, canAct: site.access.canAct });
    const version = stamp ?? shortHash(html);
    response.writeHead(isCurrent(version) ? 304 : status, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `${contentPolicy(true)}; frame-ancestors 'none'`,
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
      etag: `"${version}"`,
    });
    response.end(html);
  };
  // A browser's own request for a page has no token. The script of this page asks again with it.
  if (!isAdmitted) return send(401, lockedPage());
  const query = new URLSearchParams(request.url?.slice(path.length));
  const download = await downloadAt(site.root, path, query);
  if (download !== undefined) {
    response.writeHead(200, { 'content-type': 'application/octet-stream', 'cache-control': 'no-store' }).end(download);
    return;
  }
  try {
    const { stamp, render } = routeTo(site.root, path, query);
    const version = stamp && shortHash(`${process.pid} ${stamp}`);
    if (version && isCurrent(version)) response.writeHead(304).end();
    else send(200, await render(), version);
  } catch (error) {
    send(statusOf(error), errorPage(messageOf(error)));
  }
}
