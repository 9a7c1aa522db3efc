import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { freePort } from '../../support/ports.js';

/** Another way to the database at `url`, which can be cut without disturbing other tests. */
export async function relayTo(url) {
  const [target, relayed, sockets] = [new URL(url), new URL(url), new Set()];
  relayed.host = `127.0.0.1:${await freePort()}`;
  const server = createServer((socket) => {
    sockets.add(socket);
    const onward = connect(Number(target.port || 5432), target.hostname);
    pipeline(socket, onward, socket, () => sockets.delete(socket));
  });
  const mend = () => once(server.listen(Number(relayed.port), '127.0.0.1'), 'listening');
  await mend();
  return {
    url: relayed.href,
    mend,
    /** Like a server that hangs: nothing more is heard, and nothing is refused. */
    freeze() {
      for (const socket of sockets) socket.unpipe();
    },
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
