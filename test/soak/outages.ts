import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.ts';
import { type Client, note, register } from './client.ts';
import { Ledger } from './ledger.ts';
import type { Stage } from './stage.ts';

const AWAY_MS = 3000;

type Outages = Record<string, [begin: () => unknown, end: () => unknown]>;

/** The database fails under write load and comes back, while the API stays up. */
export async function outages({ server, folder, startApi }: Stage) {
  const FAULT_FILE = join(folder, 'fault');
  const NODE_OPTIONS = `--import ${import.meta.resolve('../database/failing-disk.mjs')}`;
  const api = await startApi(server ? {} : { FAULT_FILE, NODE_OPTIONS });
  const failing = (call: string): Outages[string] => [
    () => writeFileSync(`${FAULT_FILE}.${call}`, ''),
    () => rmSync(`${FAULT_FILE}.${call}`),
  ];
  const kinds: Outages = server
    ? {
        stopped: [server.stop, server.start],
        killed: [server.kill, server.start],
        frozen: [server.freeze, server.thaw],
      }
    : { failedWrite: failing('writeSync'), failedSync: failing('fsyncSync') };

  const client = await register(api.url);
  const ledger = new Ledger(client);
  const watched = await client.newTrip();
  const hear = await watch(client, watched);
  const writingAgainAfterMs: Record<string, number> = {};
  for (const [kind, [begin, end]] of Object.entries(kinds)) {
    const stopWriting = await ledger.write();
    await sleep(1000);
    await begin();
    await sleep(AWAY_MS);
    // A disk that is full for a table, but not yet for the log, still lets the database answer.
    const { status, body } = await (kind === 'failedWrite'
      ? client.send('POST', `${watched}/items`, note('refused'))
      : client.send('GET', '/health'));
    assert.equal(status, 503, `When ${kind}: ${status} ${body.detail}`);
    await client.ok('GET', '/health/live');
    await end();
    const began = performance.now();
    await eventually(() => client.ok('PATCH', watched, { name: kind }));
    writingAgainAfterMs[kind] = Math.round(performance.now() - began);
    await client.ok('POST', `${watched}/items`, note(kind));
    await hear((await client.ok('GET', watched)).version);
    await stopWriting();
  }
  ledger.requireOnly(200, 503);
  return { writingAgainAfterMs, refusedWith503: ledger.statuses[503], ...(await ledger.audit()) };
}

/** Opens one stream of live updates, and gives a way to wait for a version on it. */
async function watch({ url, headers }: Client, path: string) {
  const { body } = await fetch(`${url}${path}/events`, { headers });
  let heard = '';
  createInterface(Readable.fromWeb(body))
    .on('line', (line) => (heard += line))
    .on('error', () => {});
  return (version: number) =>
    eventually(() =>
      assert.ok(new RegExp(`"version":${version}\\b`).test(heard), 'Live updates stopped.'),
    );
}
