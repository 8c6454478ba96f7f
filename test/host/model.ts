// A scripted stand-in for the Messages API, on loopback.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export type Move = { text: string } | { tool: string; input: object };
/** One for each request. A function is given what the model has been sent, as JSON text. Then every reply is "done". */
export type Script = (Move | ((sent: string) => Move | Promise<Move>))[];

/** A subagent whose prompt has this in it follows the second script. */
export const SUBTASK = 'SUBTASK';

export async function startModel(script: Script, subagentScript: Script = []) {
  const requests: string[] = [];
  const subagentRequests: string[] = [];
  const faults: Error[] = [];
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/v1/messages/count_tokens') return response.end('{"input_tokens":1}');
    if (path !== '/v1/messages') return response.writeHead(404).end('{}');
    const body = (await json(request)) as { model: string; stream?: boolean; tools?: []; messages: [] };
    // A request that offers no tools is the host's own, for a title or the like.
    if (!body.tools?.length) return reply(response, body, { text: 'ok' }, 'side');
    const sent = JSON.stringify(body.messages);
    const isSubagent = JSON.stringify(body.messages.at(0)).includes(SUBTASK);
    const step = (isSubagent ? subagentScript[subagentRequests.push(sent) - 1] : script[requests.push(sent) - 1]) ?? {
      text: 'done',
    };
    const id = `${requests.length + subagentRequests.length}`;
    // A step that throws must still answer, or the host waits until the test's deadline.
    const play = async () => (typeof step === 'function' ? step(sent) : step);
    const move = await play().catch((error) => {
      faults.push(error);
      return { text: 'The script failed.' };
    });
    return reply(response, body, move, id);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    subagentRequests,
    close() {
      server.closeAllConnections();
      server.close();
      if (faults[0]) throw faults[0];
    },
  };
}

function reply(response: ServerResponse, request: { model: string; stream?: boolean }, move: Move, id: string) {
  const isCall = 'tool' in move;
  const block = isCall
    ? { type: 'tool_use', id: `toolu_${id}`, name: move.tool, input: move.input }
    : { type: 'text', ...move };
  const stop_reason = isCall ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: request.model, usage };
  if (!request.stream) {
    response.setHeader('content-type', 'application/json');
    return response.end(JSON.stringify({ ...message, content: [block], stop_reason }));
  }
  const delta = isCall
    ? { type: 'input_json_delta', partial_json: JSON.stringify(move.input) }
    : { type: 'text_delta', ...move };
  const events = {
    message_start: { message: { ...message, content: [], stop_reason: null } },
    content_block_start: { index: 0, content_block: { ...block, ...(isCall ? { input: {} } : { text: '' }) } },
    content_block_delta: { index: 0, delta },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason }, usage },
    message_stop: {},
  };
  response.setHeader('content-type', 'text/event-stream');
  const frames = Object.entries(events).map(
    ([type, data]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`,
  );
  return response.end(frames.join(''));
}
