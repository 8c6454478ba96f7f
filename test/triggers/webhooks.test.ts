import { createHmac } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APPROVAL, payloadsIn, projectWith, runsIn, SECRET, serve, sop, until } from './rig.ts';

const HOOK = [{ type: 'webhook', path: '/orders' }];
const authorization = `Bearer ${SECRET}`;

test('a webhook needs the secret, and one that is refused starts nothing', async () => {
  const project = projectWith(sop([{ ...HOOK[0], when: 'payload.n > 0' }]));
  const { url, post } = await serve(project);
  const signed = (body) => ({
    'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
  });
  const statuses = [
    await post('/orders', '{"n":1}', {}),
    await post('/orders', '{"n":1}', { authorization: 'Bearer wrong' }),
    await post('/orders', '{"n":1}', signed('{"n":2}')),
    await post('/other', '{"n":1}', {}),
    await post('/other', '{"n":1}'),
    await fetch(`${url}hooks/orders`, { headers: { authorization } }),
    await post('/orders', `{"n":1,"pad":"${'x'.repeat(2 ** 20)}"}`),
    await post('/orders', Buffer.from([0xff, 0xfe])),
    await post('/orders', '{"n":', { authorization, 'content-type': 'application/json' }),
    await post('/orders', '{"m":1}'),
    await post('/orders', '{"n":0}'),
    await post('/orders/?from=shop', '{"n":3}', signed('{"n":3}')),
  ].map(({ status }) => status);
  expect(statuses).toEqual([401, 401, 401, 401, 404, 405, 413, 415, 422, 422, 200, 202]);
  await until(() => expect(payloadsIn(project)).toEqual([{ n: 3 }]));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test('a body may be JSON, a form or text, and the secret does not reach a tool', async () => {
  const project = projectWith(sop(HOOK, {}, 'tool: ./look.mjs'), {
    'sops/look.mjs': "export default () => ({ hasIt: 'SOPKIT_WEBHOOK_SECRET' in process.env });",
  });
  const { post } = await serve(project);
  const form = { authorization, 'content-type': 'application/x-www-form-urlencoded' };
  for (const body of ['{"a":"b=c"}', 'a=1&b=x+y', '發票 12', '']) await post('/orders', body, form);
  await until(() => expect(payloadsIn(project)).toEqual([{ a: 'b=c' }, { a: '1', b: 'x y' }, '發票 12', null]));
  expect(JSON.parse(readFileSync(runsIn(project)[0].final_output, 'utf8')).data).toEqual({ hasIt: false });
});

test('with no secret given, it makes a private one and keeps it; a short one is refused', async () => {
  const project = projectWith(sop(HOOK));
  const [, file] = /secret in (.*)\.$/m.exec((await (await serve(project, { env: {} })).kill()).stderr);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const headers = { authorization: `Bearer ${readFileSync(file, 'utf8').trim()}` };
  const { post } = await serve(project, { env: {} });
  expect([(await post('/orders', '1')).status, (await post('/orders', '1', headers)).status]).toEqual([401, 202]);
  await expect(serve(project, { env: { SOPKIT_WEBHOOK_SECRET: 'short' } })).rejects.toThrow('16 characters');
});

test('a full queue answers 503, and no other SOP takes the event that will be sent again', async () => {
  const project = projectWith(sop(HOOK, { admission: { policy: 'hold', max_queued: 1 } }, APPROVAL), {
    'sops/also.sop.md': sop(HOOK),
  });
  const { post } = await serve(project);
  const answers = [await post('/orders', '1'), await post('/orders', '2'), await post('/orders', '3')];
  expect(answers.map(({ status }) => status)).toEqual([202, 202, 503]);
  expect(answers[2].headers.get('retry-after')).toBe('5');

  await until(() => expect(payloadsIn(project).sort()).toEqual([1, 1, 2]));
  await project.sopkit(['cancel', answers[0].deliveries[0].run]);
  await until(() => expect(payloadsIn(project).sort()).toEqual([1, 1, 2, 2]));
});

test('an edit takes effect at once, and one that breaks the SOP loses no event', async () => {
  const project = projectWith('---\ntriggers: [\n---\n');
  const { post } = await serve(project);
  expect((await post('/orders', '1')).status).toBe(503);
  project.write({ 'sops/act.sop.md': sop(HOOK) });
  expect((await post('/orders', '2')).status).toBe(202);
  project.write({ 'sops/act.sop.md': '---\ntriggers: [\n---\n' });
  expect(await post('/orders', '3')).toMatchObject({ status: 202, deliveries: [{ outcome: 'queued' }] });
  project.write({ 'sops/act.sop.md': sop(HOOK) });
  await until(() => expect(payloadsIn(project)).toEqual([2, 3]));
});

test('--page-only takes no webhook', async () => {
  const project = projectWith(sop(HOOK));
  const { url } = await serve(project, { flags: ['--page-only'] });
  expect((await fetch(`${url}hooks/orders`, { method: 'POST', headers: { authorization } })).ok).toBe(false);
  expect(project.has('.sopkit/triggers')).toBe(false);
});

test("GitHub's form is read as its JSON, the event has its name, and a ping starts nothing", async () => {
  const project = projectWith(sop([{ ...HOOK[0], when: "event.name != 'star'" }]));
  const { post } = await serve(project);
  const deliver = async (name, path = '/orders') => {
    const body = new URLSearchParams({ payload: JSON.stringify({ title: `a+b & ${name}` }) }).toString();
    const signature = `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`;
    const headers = { 'x-github-event': name, 'x-hub-signature-256': signature };
    return (await post(path, body, { ...headers, 'content-type': 'application/x-www-form-urlencoded' })).status;
  };
  const statuses = [
    await deliver('ping'),
    await deliver('ping', '/other'),
    await deliver('star'),
    await deliver('issues'),
  ];
  expect(statuses).toEqual([200, 404, 200, 202]);
  await until(() => expect(payloadsIn(project)).toEqual([{ title: 'a+b & issues' }]));
});
