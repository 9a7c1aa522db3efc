import type { JobQueue, Jobs } from '@portolan/ports';
import type { Pool } from 'pg';
import { PgBoss } from 'pg-boss';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

const COMMON = { retryDelay: 5, retryBackoff: true, deleteAfterSeconds: 3600 };

const QUEUES = {
  // Tries for about half a day, with longer and longer waits.
  'complete-item': { ...COMMON, retryLimit: 12, expireInSeconds: 300 },
  // Only a shutdown or a crash leads to another try.
  'paint-picture': { ...COMMON, retryLimit: 2, expireInSeconds: 600 },
} satisfies Record<keyof Jobs, object>;

/** pg-boss, on the same connections as everything else: the embedded database has only one. */
export class PostgresJobQueue implements JobQueue {
  private readonly stopping = new AbortController();

  private constructor(private readonly boss: PgBoss) {}

  static async start(source: DataSource, isEmbedded: boolean): Promise<PostgresJobQueue> {
    const pool = (source.driver as PostgresDriver).master as Pool;
    const boss = new PgBoss({
      db: { executeSql: (sql, values) => pool.query(sql, values) },
      schedule: false,
      ...(isEmbedded && { backend: 'pglite' }),
    });
    // Unheard, a failed poll would end the process. The next poll tries again.
    boss.on('error', (error) => console.error(`The job queue failed: ${error.message}`));
    await boss.start();
    for (const [name, rules] of Object.entries(QUEUES)) await boss.createQueue(name, rules);
    return new PostgresJobQueue(boss);
  }

  /** The jobs exist only if the manager's transaction commits. */
  async add<Name extends keyof Jobs>(
    manager: EntityManager,
    name: Name,
    jobs: readonly Jobs[Name][],
  ): Promise<void> {
    if (jobs.length === 0) return;
    const db = {
      executeSql: async (sql: string, values?: unknown[]) => ({
        rows: await manager.query(sql, values),
      }),
    };
    await this.boss.insert(
      name,
      jobs.map((data) => ({ data })),
      { db },
    );
  }

  async work<Name extends keyof Jobs>(
    name: Name,
    handler: (job: Jobs[Name], signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    await this.boss.work<Jobs[Name]>(name, { pollingIntervalSeconds: 1 }, async (jobs) => {
      for (const { data } of jobs) await handler(data, this.stopping.signal);
    });
  }

  /** A job under way is cut short, and runs again after the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.boss.stop({ close: false });
  }
}
