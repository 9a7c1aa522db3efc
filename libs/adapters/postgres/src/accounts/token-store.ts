import type { AccessToken, User } from '@portolan/contracts';
import type { TokenStore } from '@portolan/ports';
import type { DataSource } from 'typeorm';
import type { PostgresChangeFeed } from '../changes/change-feed.js';
import { SEEN_EVERY_MS } from './session-store.js';

type Row = Pick<AccessToken, 'id' | 'name' | 'access'> & {
  createdAt: Date;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
};

export class PostgresTokenStore implements TokenStore {
  constructor(
    private readonly source: DataSource,
    private readonly feed: PostgresChangeFeed,
  ) {}

  async add(userId: string, hash: string, { id, name, access, createdAt, expiresAt }: AccessToken) {
    await this.source.sql`
      INSERT INTO tokens (id, user_id, hash, name, access, created_at, expires_at)
      VALUES (${id}, ${userId}, ${hash}, ${name}, ${access}, ${createdAt}, ${expiresAt})`;
  }

  async list(userId: string) {
    const rows = await this.source.sql<Row[]>`
      SELECT id, name, access, created_at AS "createdAt", expires_at AS "expiresAt", last_used_at AS "lastUsedAt"
      FROM tokens WHERE user_id = ${userId} ORDER BY created_at DESC, id`;
    return rows.map((row) => ({
      ...row,
      createdAt: row.createdAt.toISOString(),
      expiresAt: row.expiresAt?.toISOString() ?? null,
      lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    }));
  }

  async findUser(hash: string, now: Date) {
    const [row] = await this.source.sql<
      (User & { token: AccessToken['access']; used: Date | null })[]
    >`
      SELECT u.id, u.email, u.name, u.admin, t.access AS token, t.last_used_at AS used
      FROM tokens t JOIN users u ON u.id = t.user_id
      WHERE t.hash = ${hash} AND (t.expires_at IS NULL OR t.expires_at > ${now})`;
    if (!row) return undefined;
    const { used, ...user } = row;
    if (now.getTime() - (used?.getTime() ?? 0) > SEEN_EVERY_MS) {
      await this.source.sql`UPDATE tokens SET last_used_at = ${now} WHERE hash = ${hash}`;
    }
    return user;
  }

  async remove(userId: string, id: string) {
    const [, count] = await this.source.sql<
      [unknown, number]
    >`DELETE FROM tokens WHERE user_id = ${userId} AND id = ${id}`;
    await this.feed.announce(this.source.manager, userId);
    return count > 0;
  }
}
