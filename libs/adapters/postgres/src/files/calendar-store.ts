import type { CalendarStore, MemberKey } from '@portolan/ports';
import type { DataSource } from 'typeorm';

export class PostgresCalendarStore implements CalendarStore {
  constructor(private readonly source: DataSource) {}

  async token({ tripId, userId }: MemberKey) {
    const [row] = await this.source.sql<{ token: string | null }[]>`
      SELECT calendar_token AS token FROM members WHERE trip_id = ${tripId} AND user_id = ${userId}`;
    return row?.token ?? null;
  }

  async setToken({ tripId, userId }: MemberKey, token: string | null) {
    await this.source
      .sql`UPDATE members SET calendar_token = ${token} WHERE trip_id = ${tripId} AND user_id = ${userId}`;
  }

  async holder(token: string) {
    const [row] = await this.source.sql<MemberKey[]>`
      SELECT trip_id AS "tripId", user_id AS "userId" FROM members WHERE calendar_token = ${token}`;
    return row;
  }
}
