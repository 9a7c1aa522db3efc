import type { User } from '@portolan/contracts';
import type { Pass, SessionStore } from '@portolan/ports';
import { type DataSource, LessThan } from 'typeorm';
import { sessions } from '../schema/tables.js';

export class PostgresSessionStore implements SessionStore {
  constructor(private readonly source: DataSource) {}

  async add(userId: string, session: Pass, now: Date) {
    await this.source.manager.delete(sessions, { userId, expiresAt: LessThan(now) });
    await this.source.manager.insert(sessions, { ...session, userId });
  }

  async findUser(hash: string, now: Date) {
    const [user] = await this.source.sql<User[]>`
      SELECT u.id, u.email, u.name, u.admin
      FROM sessions s JOIN users u ON u.id = s.user_id
      WHERE s.hash = ${hash} AND s.expires_at > ${now}`;
    return user;
  }

  async remove(hash: string) {
    await this.source.manager.delete(sessions, { hash });
  }
}
