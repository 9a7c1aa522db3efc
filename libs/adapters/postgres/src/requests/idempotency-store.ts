import type { IdempotencyStore, RequestKey } from '@portolan/ports';
import type { DataSource } from 'typeorm';

export class PostgresIdempotencyStore implements IdempotencyStore {
  constructor(private readonly source: DataSource) {}

  async claim({ userId, key }: RequestKey, fingerprint: string) {
    const claimed = await this.source.sql<unknown[]>`
      INSERT INTO request_keys (user_id, key, fingerprint) VALUES (${userId}, ${key}, ${fingerprint})
      ON CONFLICT DO NOTHING RETURNING key`;
    if (claimed.length > 0) return undefined;
    const [row] = await this.source.sql<{ fingerprint: string; reply: string | null }[]>`
      SELECT fingerprint, reply FROM request_keys WHERE user_id = ${userId} AND key = ${key}`;
    return row ?? { fingerprint, reply: null };
  }

  async answer({ userId, key }: RequestKey, reply: string) {
    await this.source
      .sql`UPDATE request_keys SET reply = ${reply} WHERE user_id = ${userId} AND key = ${key}`;
  }

  async release({ userId, key }: RequestKey) {
    await this.source.sql`DELETE FROM request_keys WHERE user_id = ${userId} AND key = ${key}`;
  }

  async removeOlderThan(time: Date) {
    await this.source.sql`DELETE FROM request_keys WHERE made_at < ${time}`;
  }
}
