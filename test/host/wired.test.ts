// Real hosts, wired by `sopkit install`, against a scripted model. Codex and Gemini CLI are tried where they are on the PATH.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { breakAdd, gated, gateOf, mendAdd, tiny } from '../gate/rig.ts';
import { hostEnv, runSession } from './host.ts';

const isInstalled = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));
const frames = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

/** Each gives what the model was sent, and what the host printed. `work` is done during each reply. */
const HOSTS = {
  async claude(project, work) {
    const reply = (index) => () => {
      work(index);
      return { text: 'Done.' };
    };
    // A turn whose transcript shows no tool that could write owns nothing.
    const script = [{ tool: 'Bash', input: { command: 'touch ../touched' } }, ...[0, 1, 2, 3].map(reply)];
    const { requests, events } = await runSession(project, {
      prompts: ['Work'],
      script,
      args: ['--allowedTools', 'Bash'],
    });
    return { requests: requests.slice(1), printed: JSON.stringify(events) };
  },

  async codex(project, work) {
    const item = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    const reply = frames(
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: 'r' } },
    );
    const { url, requests } = await startModel('/responses', reply, work);
    const provider = `model_providers.scripted={name="scripted",base_url="${url}",wire_api="responses"}`;
    // Nobody is there to trust the hooks that this test has just installed.
    const flags = ['--dangerously-bypass-hook-trust', '-c', provider, '-c', 'model_provider="scripted"'];
    return {
      requests,
      printed: (await project.exec(['codex', 'exec', ...flags, 'Work'], { env: hostEnv(project) })).text,
    };
  },

  async gemini(project, work) {
    const reply = frames({
      candidates: [{ content: { role: 'model', parts: [{ text: 'Done.' }] }, finishReason: 'STOP' }],
    });
    const { url, requests } = await startModel(':streamGenerateContent', reply, work);
    // With nobody to ask, it offers the model only the tools that are allowed beforehand.
    const flags = ['--allowed-mcp-server-names', 'sopkit'];
    const settings = '../home/.gemini/settings.json';
    const own = { security: { auth: { selectedType: 'gemini-api-key' } }, privacy: { usageStatisticsEnabled: false } };
    project.write({ [settings]: { ...JSON.parse(project.read(settings)), ...own } });
    const env = {
      ...hostEnv(project),
      GEMINI_API_KEY: 'dummy',
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    };
    return {
      requests,
      printed: (await project.exec(['gemini', '-m', 'scripted', ...flags, '-p', 'Work'], { env })).text,
    };
  },
};

async function startModel(path, reply, work) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (!request.url.includes(path)) return response.writeHead(404).end('{}');
    work(requests.push(await text(request)) - 1);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

async function session(hostName, edits) {
  const { project } = await gated(tiny);
  const installed = await project.sopkit(['install', '--host', hostName, '--apply'], { env: hostEnv(project) });
  expect(installed.code, installed.text).toBe(0);
  return { project, ...(await HOSTS[hostName](project, (index) => edits[index]?.(project))) };
}

for (const hostName of Object.keys(HOSTS)) {
  describe.skipIf(hostName !== 'claude' && !isInstalled(hostName))(hostName, () => {
    test('offers the skill, and holds the turn until the break is mended', async () => {
      const { project, requests, printed } = await session(hostName, [breakAdd, mendAdd]);
      expect(requests, printed).toHaveLength(2);
      expect(requests[0]).toContain('regression gate is on');
      expect(requests[0]).toContain('sop-loop');
      expect(requests[1]).toMatch(/block 1 of 3[\s\S]*adds/);
      expect((await gateOf(project)).verdict).toBe('passed');
    });

    test('starts the MCP server', async () => {
      const { requests, printed } = await session(hostName, []);
      expect(requests[0] + printed).toMatch(/mcp_+sopkit/);
    });

    test('ends the turn after three blocks, with the tree unverified', async () => {
      const { project, requests, printed } = await session(hostName, [breakAdd]);
      expect(requests, printed).toHaveLength(4);
      expect(requests[3]).toContain('block 3 of 3');
      expect((await gateOf(project)).verdict).toBe('unverified');
    });
  });
}
