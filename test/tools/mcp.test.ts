import { expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { expectGone, readRun, sop } from './rig.ts';

const SERVER = `
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import * as z from 'zod';
writeFileSync('server.pid', String(process.pid));
const server = new McpServer({ name: 'ledger', version: '1' });
const say = (text, isError) => ({ content: [{ type: 'text', text }], isError });
let calls = 0;
server.registerTool('add', { inputSchema: { n: z.number() } }, ({ n }) => ({ content: [], structuredContent: { sum: n + 1, calls: ++calls } }));
server.registerTool('json', {}, () => say(JSON.stringify({ region: process.env.REGION })));
server.registerTool('prose', {}, () => say('007'));
server.registerTool('refuse', {}, () => say('Denied for ghp_' + 'a1'.repeat(18), true));
server.registerTool('spin', {}, () => { for (;;); });
server.registerTool('crash', {}, () => { console.error('out of ink'); process.exit(1); });
setInterval(() => {}, 1000);
if (process.argv[2] === 'http') {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await server.connect(transport);
  const http = createServer((request, response) =>
    request.headers['x-key'] === 'north' ? transport.handleRequest(request, response) : response.writeHead(401).end());
  http.listen(0, '127.0.0.1', () => console.log(http.address().port));
} else await server.connect(new StdioServerTransport());
`;

function projectWith(steps, ledger = { command: 'node', args: ['server.mjs'], env: { REGION: '${ZONE}' } }) {
  const project = new Project(
    { 'a.sop.md': sop(steps), 'server.mjs': SERVER, 'sopkit.json': { mcp: { ledger } } },
    { git: false },
  );
  project.install('@modelcontextprotocol/sdk', 'zod');
  return project;
}

const run = async (project) => readRun(await project.sopkit(['run', 'a.sop.md', '--json'], { env: { ZONE: 'north' } }));

test('steps share one server, get its results as data, and end it', async () => {
  const project = projectWith({
    a: { mcp: 'ledger.add', with: { n: 1 } },
    b: { mcp: 'ledger.add', with: { n: '{{ steps.a.sum }}' } },
    c: { mcp: 'ledger.json' },
    d: { mcp: 'ledger.prose' },
    all: { set: { all: '{{ [steps.b, steps.c, steps.d] }}' } },
  });
  expect((await run(project)).data.all).toEqual([{ sum: 3, calls: 2 }, { region: 'north' }, { text: '007' }]);
  await expectGone(project.path('server.pid'));
});

test.each([
  ['ledger.refuse', /reported an error[\s\S]*Denied for \[REDACTED\]/],
  ['ledger.ad', 'Did you mean "add"?'],
  ['ledger.crash', 'out of ink'],
  ['ledger.spin', 'did not finish'],
])('%s fails its step clearly, and leaves no server', async (mcp, words) => {
  const project = projectWith({
    start: { mcp: 'ledger.prose' },
    work: { mcp, timeout: mcp.endsWith('spin') ? 0.5 : 60 },
  });
  const { code, error } = await run(project);
  expect(code).toBe(2);
  expect(error).toMatch(words);
  await expectGone(project.path('server.pid'));
});

test.each([
  [{ command: 'absent-program' }, 'absent-program'],
  [{ command: 'node', args: ['${UNSET_NAME}'] }, 'UNSET_NAME, which is not set'],
])('a server that cannot start is named: %j', async (server, words) => {
  expect((await run(projectWith({ work: { mcp: 'ledger.add' } }, server))).error).toContain(words);
});

test('a server may be reached over HTTP, with headers', async ({ onTestFinished }) => {
  const project = projectWith({ work: { mcp: 'ledger.add', with: { n: 1 } } });
  const port = await new Promise((resolve) => {
    void project.exec(['node', 'server.mjs', 'http'], {
      onStart: (child) => {
        onTestFinished(() => void child.kill());
        child.stdout.once('data', (text) => resolve(Number(text)));
      },
    });
  });
  project.write({
    'sopkit.json': { mcp: { ledger: { url: `http://127.0.0.1:${port}/mcp`, headers: { 'x-key': '${ZONE}' } } } },
  });
  expect((await run(project)).data).toEqual({ sum: 2, calls: 1 });
});
