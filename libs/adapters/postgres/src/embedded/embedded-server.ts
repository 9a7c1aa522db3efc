import { once } from 'node:events';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import type { PoolConfig } from 'pg';
import { DatabaseUnavailable } from '../unavailable.js';
import { WorkerSocket } from './bridge.js';

export interface EmbeddedServer {
  readonly poolConfig: PoolConfig;
  stop(): Promise<void>;
}

/** Runs PostgreSQL (PGlite) in a worker thread, so that a slow query stalls no other request. */
export async function startEmbeddedServer(dataDir: string): Promise<EmbeddedServer> {
  const lock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await createDatabase(folder);
    const worker = await startWorker(folder);
    return {
      // PGlite has one session. With one connection, transactions cannot interleave.
      poolConfig: { stream: () => new WorkerSocket(worker), max: 1, idleTimeoutMillis: 0 },
      async stop() {
        await stopWorker(worker);
        await lock.close();
      },
    };
  } catch (error) {
    await lock.close();
    throw error;
  }
}

/** PGlite would let a second process in. The system frees this lock even after a kill. */
async function lockFolder(dataDir: string): Promise<FileHandle> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const lock = await open(join(dataDir, 'lock'), 'a');
  if (tryLock(lock.fd)) return lock;
  await lock.close();
  throw new DatabaseUnavailable(
    `Another Portolan is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
  );
}

/** Made aside and then renamed, so an interrupted first start leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await stopWorker(await startWorker(draft));
  await rename(draft, folder);
}

async function startWorker(folder: string): Promise<Worker> {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: { folder } });
  await once(worker, 'message');
  return worker;
}

async function stopWorker(worker: Worker): Promise<void> {
  worker.postMessage('close');
  await once(worker, 'exit');
}
