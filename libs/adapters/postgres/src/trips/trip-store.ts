import type { PageQuery } from '@portolan/contracts';
import type { Trip } from '@portolan/domain';
import type { MemberKey, Membership, TripStore } from '@portolan/ports';
import type { DataSource, EntityManager } from 'typeorm';
import { members, trips, undoSteps } from '../schema/tables.js';
import { type PlacedItem, writeItems } from './item-rows.js';
import type { PostgresJobQueue } from './job-queue.js';
import { listTrips } from './trip-list.js';

type Row = Omit<Trip, 'items'> & Omit<Membership, 'trip'> & { placed: PlacedItem[] };

export class PostgresTripStore implements TripStore {
  constructor(
    private readonly source: DataSource,
    private readonly jobs: PostgresJobQueue,
  ) {}

  add({ items, ...details }: Trip, ownerId: string, toComplete: readonly string[] = []) {
    return this.source.transaction(async (manager) => {
      const { raw: added } = await manager
        .createQueryBuilder()
        .insert()
        .into(trips)
        .values({ ...details, updatedAt: new Date() })
        .orIgnore()
        .returning('id')
        .execute();
      if (added.length === 0) return false;
      await manager.insert(members, { tripId: details.id, userId: ownerId, role: 'owner' });
      await writeItems(manager, details.id, [], items);
      await this.jobs.add(
        manager,
        'complete-item',
        toComplete.map((itemId) => ({ tripId: details.id, userId: ownerId, itemId })),
      );
      return true;
    });
  }

  exists(id: string) {
    return this.source.manager.existsBy(trips, { id });
  }

  async find(key: MemberKey) {
    const row = await read(this.source.manager, key);
    return row && membershipOf(row);
  }

  list(userId: string, page: PageQuery) {
    return listTrips(this.source, userId, page);
  }

  change(key: MemberKey, decide: Parameters<TripStore['change']>[1]) {
    return this.source.transaction(async (manager): Promise<Membership> => {
      // Locked in a statement of its own, so that the read sees what the last writer left.
      await manager.sql`SELECT FROM trips WHERE id = ${key.tripId} FOR NO KEY UPDATE`;
      const row = await read(manager, key);
      const lastStep = await manager.findOne(undoSteps, { where: key, order: { version: 'DESC' } });
      const current = row && membershipOf(row);
      const {
        edited,
        inverse,
        undoes,
        quiet,
        toComplete = [],
      } = decide(current, lastStep ?? undefined);
      if (!row) throw new Error('A change was decided for someone who is not a member.');
      if (edited === current?.trip) return current;

      const version = quiet ? row.version : row.version + 1;
      const { id, items, ...details } = { ...edited, version };
      if (!quiet) await manager.update(trips, { id }, { ...details, updatedAt: new Date() });
      await writeItems(manager, id, row.placed, items);
      await this.jobs.add(
        manager,
        'complete-item',
        toComplete.map((itemId) => ({ ...key, itemId })),
      );
      if (inverse) await manager.insert(undoSteps, { ...key, version, inverse: [...inverse] });
      if (undoes) await manager.delete(undoSteps, { ...key, version: undoes });

      const canUndo = undoes ? await manager.existsBy(undoSteps, key) : row.canUndo || !!inverse;
      return { trip: { ...edited, version }, role: row.role, canUndo };
    });
  }

  async remove(id: string) {
    await this.source.manager.delete(trips, { id });
  }
}

/** One statement, so the trip and its items are always of the same version. */
async function read(manager: EntityManager, { tripId, userId }: MemberKey) {
  const [row] = await manager.sql<Row[]>`
    SELECT t.id, t.version, t.name, t.start, t."end", t.currency, t.budget, t.brief,
      t.chosen_scenario_id AS "chosenScenarioId", m.role,
      EXISTS (SELECT FROM undo_steps u WHERE u.trip_id = t.id AND u.user_id = m.user_id) AS "canUndo",
      (SELECT coalesce(json_agg(i ORDER BY position), '[]')
       FROM (SELECT position, item FROM items WHERE trip_id = t.id) i) AS placed
    FROM trips t JOIN members m ON m.trip_id = t.id
    WHERE t.id = ${tripId} AND m.user_id = ${userId}`;
  return row;
}

function membershipOf({ role, canUndo, placed, ...details }: Row): Membership {
  return { trip: { ...details, items: placed.map(({ item }) => item) }, role, canUndo };
}
