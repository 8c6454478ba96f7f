// Listeners under load, through kills, and over many real seconds.
import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { payloadsIn, projectWith, runsIn, SECRET, serve, sop, until } from './rig.ts';

const HOOK = [{ type: 'webhook', path: '/orders' }];
const authorization = `Bearer ${SECRET}`;

test('of 1,000 events, with the server killed five times, each that was acknowledged starts exactly one run', async () => {
  const project = projectWith(sop(HOOK, { admission: { max_concurrent: 4 } }));
  const acknowledged = new Map();
  const withoutId = (n) => n % 4 === 0;
  let server = serve(project);
  let sent = 0;
  const sender = async () => {
    while (sent < 1000) {
      const n = ++sent;
      if (n % 180 === 0) server = server.then(({ kill }) => kill()).then(() => serve(project));
      const headers = { authorization, ...(!withoutId(n) && { 'idempotency-key': `order-${n}` }) };
      // Only a sender that gives an id can safely try again.
      do {
        const answer = await (await server).post('/orders', `${n}`, headers).catch(() => undefined);
        if (answer?.status === 202) acknowledged.set(n, answer.deliveries[0].run);
      } while (!acknowledged.has(n) && !withoutId(n));
    }
  };
  await Promise.all(Array.from({ length: 8 }, sender));
  await until(async () =>
    expect((await project.sopkit(['trigger', '--list', '--json'])).json.sops).toMatchObject([
      { queued: 0, running: 0, failed: [] },
    ]),
  );

  const { runs } = (await project.sopkit(['status', '--json'])).json;
  expect(runs.filter(({ state, tampered }) => state !== 'OK_FOR_REVIEW' || tampered.length > 0)).toEqual([]);
  const started = runsIn(project).map(({ inputs, run_id }) => [inputs.payload, run_id]);
  expect(new Map(started).size).toBe(started.length);
  expect(new Map(started.filter(([n]) => acknowledged.has(n)))).toEqual(acknowledged);
  expect(acknowledged.size).toBeGreaterThanOrEqual(1000 - 5 * 8);
}, 600_000);

test('two servers start one run for each time', async () => {
  const project = projectWith(sop([{ type: 'cron', expression: '* * * * * *' }]));
  await Promise.all([serve(project), serve(project)]);
  await until(() => expect(runsIn(project).length).toBeGreaterThanOrEqual(3));
  const times = payloadsIn(project).map(({ time }) => time);
  expect(times).toEqual([...new Set(times)]);
});

test('a file that is created, changed, renamed or deleted starts one run, even if nothing was listening', async () => {
  const project = projectWith(sop([{ type: 'filesystem', path: 'in (new)' }]), { 'in (new)/old.csv': 'was here' });
  const seen = [];
  const expectNext = (change) => {
    seen.push(change);
    return until(() => expect(payloadsIn(project)).toEqual(seen));
  };
  const [a, b] = ['in (new)/三月/a.csv', 'in (new)/b.csv'];
  const { kill } = await serve(project);
  project.write({
    'in (new)/~$a.xlsx': '',
    'in (new)/.hidden': '',
    'in (new)/c.csv.part': '',
    'other.csv': '',
    [a]: '1',
  });
  await expectNext({ event: 'created', path: a });
  project.write({ [a]: '12' });
  await expectNext({ event: 'modified', path: a });
  await kill();
  renameSync(project.path(a), project.path(b));
  await serve(project);
  await expectNext({ event: 'renamed', path: b, from: a });
  project.write({ [b]: null });
  await expectNext({ event: 'deleted', path: b });
});

test('runs that write into their own watched folder come to a stop', async () => {
  const echo = `import { writeFileSync } from 'node:fs';
export default () => {
  writeFileSync(\`in/\${Date.now()}.txt\`, 'again');
  return {};
};\n`;
  const project = projectWith(sop([{ type: 'filesystem', path: 'in' }], {}, 'tool: ./echo.mjs'), {
    'sops/echo.mjs': echo,
    'in/old.txt': '',
  });
  const server = await serve(project);
  await until(() => expect(project.has('.sopkit/triggers')).toBe(true));
  project.write({ 'in/first.txt': 'go' });
  await until(() => expect(server.log()).toContain('may be starting one another'));
  expect(runsIn(project)).toHaveLength(11);
});
