import { fsyncSync } from 'node:fs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite, protocol } from '@electric-sql/pglite';
import type { Packet } from './bridge.js';

interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

const port = parentPort as MessagePort;
const database = await PGlite.create(workerData.folder, {
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ],
});

// Emscripten's file system drops fsync, whatever PostgreSQL is told. A test guards this patch.
(database.Module as unknown as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }) => {
  if (nfd !== undefined) fsyncSync(nfd);
  return 0;
};

port.on('message', async (packet: Packet | 'close') => {
  if (packet === 'close') {
    await database.close();
    port.close();
    return;
  }
  // There is only one session, so a new connection (a startup packet) must find it clean.
  if (packet.bytes[0] === 0) {
    for (const reset of ['ROLLBACK', 'DISCARD ALL']) {
      database.execProtocolRawSync(protocol.serialize.query(reset));
    }
  }
  const reply: Packet = { ...packet, bytes: database.execProtocolRawSync(packet.bytes) };
  if (reply.bytes.length > 0) port.postMessage(reply);
});
port.postMessage('ready');
