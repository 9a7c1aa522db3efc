import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { LIVE_SOURCES } from '@portolan/travel';

/** Plays one recording back on loopback. For MCP it adds the handshake and the request's own id. */
export async function startReplay() {
  let serving;
  const requests = [];

  const server = createServer(async (request, response) => {
    const { recording, status = 200, mcp, reply } = serving;
    const url = new URL(request.url, 'http://replay');
    const body = await text(request);
    if (!mcp) {
      requests.push(Object.fromEntries(url.searchParams));
      return response.writeHead(status).end(reply?.(recording, url) ?? recording);
    }
    const { id, method, params } = JSON.parse(body);
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/call') requests.push(params);
    const hello = {
      protocolVersion: '2024-11-05',
      capabilities: { tools: {} },
      serverInfo: { name: 'replay', version: '1' },
    };
    const answer =
      method === 'initialize' ? (serving.hello?.(recording) ?? { result: hello }) : mcp(recording);
    const message = JSON.stringify({ ...answer, jsonrpc: '2.0', id });
    if (serving.sse)
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(`event: message\r\ndata: ${message}\r\n\r\n`);
    else
      response
        .writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': 'replay' })
        .end(message);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const address = `http://127.0.0.1:${server.address().port}`;
  const addresses = LIVE_SOURCES.flatMap(({ settings }) =>
    settings.map((setting) => [setting, address]),
  );
  return {
    requests,
    environmentFor: (source) => ({
      ...Object.fromEntries(addresses),
      SOURCES: source,
      SERPAPI_API_KEY: 'replay',
    }),
    serve(recording, how) {
      serving = { recording, ...how };
      requests.length = 0;
    },
    close: () => server.close().closeAllConnections(),
  };
}
