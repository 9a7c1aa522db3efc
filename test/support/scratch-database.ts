import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** An empty database for one test file: on the server at TEST_DATABASE_URL, or else embedded. */
export async function scratchDatabase() {
  if (!process.env.TEST_DATABASE_URL) {
    const dataDir = await mkdtemp(join(tmpdir(), 'portolan-'));
    return {
      location: { dataDir },
      environment: { DATA_DIR: dataDir },
      remove: () => rm(dataDir, { recursive: true }),
    };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(name, process.env.TEST_DATABASE_URL).href;
  return {
    location: { url },
    environment: { DATABASE_URL: url, SECRET_KEY: randomUUID() },
    remove: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}

async function onServer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
