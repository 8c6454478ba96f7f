import { isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders } from 'node:http';
import { parse as parseForm, unescape as unescapePath } from 'node:querystring';
import { parseJson } from '../data/json-text.ts';
import type { Dispatcher } from '../run/triggers/dispatcher.ts';
import { MOST_EVENT_BYTES, newEvent, readPayload } from '../run/triggers/event.ts';
import { webhookPath } from '../run/triggers/match.ts';
import { type Delivery, hasOutcome, type News, newsOf } from '../run/triggers/news.ts';
import { decode } from '../system/files.ts';
import { type Handler, HttpError, readBody, sendJson } from '../web/server.ts';
import type { WebhookSecret } from './secret.ts';

/** One prefix keeps them apart from the page, and lets a proxy forward them alone. */
export const WEBHOOK_PREFIX = '/hooks/';
/** Where senders put the id that stays the same when they try again. */
const ID_HEADERS = ['idempotency-key', 'webhook-id', 'x-github-delivery'];
const GITHUB_EVENT = 'x-github-event';
const RETRY_SECONDS = 5;

export function webhookHandler(dispatcher: Dispatcher, secret: WebhookSecret, tell: (news: News) => void): Handler {
  return async (request, response) => {
    const { url = '', method, headers } = request;
    if (!url.startsWith(WEBHOOK_PREFIX)) return false;
    if (method !== 'POST') {
      response.setHeader('allow', 'POST');
      throw new HttpError(405, 'A webhook takes POST.');
    }
    const body = await readBody(request, MOST_EVENT_BYTES);
    if (!secret.isProvedBy(headers, body))
      throw new HttpError(
        401,
        'Send the secret as "Authorization: Bearer SECRET", or sign the body in X-Hub-Signature-256.',
      );

    const path = webhookPath(unescapePath(url.slice(WEBHOOK_PREFIX.length).replace(/\?.*/, '')));
    const id = ID_HEADERS.map((name) => headers[name]).find(Boolean);
    const name = headers[GITHUB_EVENT]?.toString();
    const event = { ...newEvent('webhook', path, payloadOf(headers, body), id?.toString()), ...(name && { name }) };
    // GitHub sends a ping when a webhook is set up, to see that the address and the secret are right.
    const deliveries =
      name === 'ping' ? await dispatcher.decline(event, 'A ping starts no run.') : await dispatcher.offer(event);
    tell(newsOf(event, deliveries));

    const isUnknown = deliveries.length === 0;
    const unread = isUnknown ? (await dispatcher.subscriptions.current()).find(({ flow }) => !flow) : undefined;
    if (unread || hasOutcome(deliveries, 'full')) response.setHeader('retry-after', RETRY_SECONDS);
    if (unread) throw new HttpError(503, `${unread.sop} cannot be read, and this may be its webhook. Try again later.`);
    if (isUnknown) throw new HttpError(404, `No SOP has a webhook trigger with the path ${path}.`);
    sendJson(response, statusOf(deliveries), { id: event.id, deliveries });
    return true;
  };
}

/** 202 promises a run. 200 says that the SOP's own rules wanted none. */
function statusOf(deliveries: Delivery[]): number {
  if (hasOutcome(deliveries, 'full')) return 503;
  if (hasOutcome(deliveries, 'started', 'queued', 'duplicate')) return 202;
  return hasOutcome(deliveries, 'refused') ? 422 : 200;
}

function payloadOf(headers: IncomingHttpHeaders, body: Buffer): unknown {
  const type = headers['content-type'] ?? '';
  if (!isUtf8(body)) throw new HttpError(415, 'The body is not UTF-8 text. Send JSON, a form or text, uncompressed.');
  const text = decode(body);
  if (text === '') return null;
  if (/\bjson\b/i.test(type)) return parseJson(text, 'The body');
  // curl calls every body a form unless it is told otherwise.
  const isForm = /x-www-form-urlencoded/i.test(type) && /^[^=\s{["]+=/.test(text);
  if (!isForm) return readPayload(text);
  const form = { ...parseForm(text, '&', '=', { maxKeys: 0 }) };
  // By default, GitHub sends its JSON as the one field of a form.
  return headers[GITHUB_EVENT] && typeof form.payload === 'string' ? parseJson(form.payload, 'The payload') : form;
}
