import type { OfferStore, StoredOffer } from '@portolan/ports';
import { type DataSource, LessThan } from 'typeorm';
import { offers } from '../schema/tables.js';

export class PostgresOfferStore implements OfferStore {
  constructor(private readonly source: DataSource) {}

  async add(userId: string, found: ReadonlyMap<string, StoredOffer>, storedAt: Date) {
    if (found.size === 0) return;
    // In one order, so that two searches that overlap cannot each wait for the other.
    await this.source.sql`
      INSERT INTO offers (user_id, id, stored_at, offer)
      SELECT ${userId}, key, ${storedAt}, value FROM json_each(${JSON.stringify(Object.fromEntries(found))})
      ORDER BY key
      ON CONFLICT (user_id, id) DO UPDATE SET stored_at = excluded.stored_at, offer = excluded.offer`;
  }

  async find(userId: string, id: string) {
    return (await this.source.manager.findOneBy(offers, { userId, id }))?.offer;
  }

  async removeOlderThan(time: Date) {
    await this.source.manager.delete(offers, { storedAt: LessThan(time) });
  }
}
