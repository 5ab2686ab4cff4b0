import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

export const TOKEN = 'lab-token';

/** Serves `routes`, which are keyed as "GET /v4/things/(\d+)". A route that gives undefined answers 404. */
export async function serve(routes, { open = false } = {}) {
  const server = http.createServer(async (request, response) => {
    const [path, query] = request.url.split('?');
    const body = JSON.parse((await text(request)) || 'null');
    if (!open && request.headers.authorization !== `Bearer ${TOKEN}`)
      return response.writeHead(401).end('Invalid Token');
    for (const [route, answer] of Object.entries<any>(routes)) {
      const match = new RegExp(`^${route}$`).exec(`${request.method} ${path}`);
      if (!match) continue;
      try {
        const result = await answer({ body, query: new URLSearchParams(query), response }, ...match.slice(1));
        return (
          response.writableEnded || response.writeHead(result === undefined ? 404 : 200).end(JSON.stringify(result))
        );
      } catch (error) {
        return response.writeHead(400).end(error.message);
      }
    }
    response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: { LINODE_URL: `http://127.0.0.1:${(server.address() as any).port}`, LINODE_TOKEN: TOKEN },
    stop: () => (server.close(), server.closeAllConnections()),
  };
}
