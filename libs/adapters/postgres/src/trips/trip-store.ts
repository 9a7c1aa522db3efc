import type { PageQuery } from '@portolan/contracts';
import { type ListName, type Role, type Trip, type TripDetails, detailsOf } from '@portolan/domain';
import type { MemberKey, Membership, TripStore } from '@portolan/ports';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresChangeFeed } from '../changes/change-feed.js';
import { PostgresChangeLog, UNDO_COLUMNS, readHistory } from '../changes/change-log.js';
import { members, trips } from '../schema/tables.js';
import { PLACED_COLUMN, type Placed, listsIn, writeLists } from './item-rows.js';
import type { PostgresJobQueue } from './job-queue.js';
import { listTrips } from './trip-list.js';

type TripRow = Omit<Trip, ListName> & { placed: Placed[] };
type Row = TripRow & Omit<Membership, 'trip'>;

/** One statement reads them all, so a trip and its items are always of the same version. */
const TRIP_COLUMNS = `t.id, t.kind, t.version, t.name, t.start, t."end", t.currency, t.budget, t.brief,
  t.chosen_scenario_id AS "chosenScenarioId", ${PLACED_COLUMN}`;

export class PostgresTripStore implements TripStore {
  constructor(
    private readonly source: DataSource,
    private readonly jobs: PostgresJobQueue,
    private readonly feed: PostgresChangeFeed,
  ) {}

  add(...addition: Parameters<TripStore['add']>) {
    return this.source.transaction((manager) => this.insert(manager, ...addition));
  }

  async insert(
    manager: EntityManager,
    trip: Trip,
    userId: string,
    { toComplete = [], attachmentsOf }: Parameters<TripStore['add']>[2] = {},
  ) {
    const { id: tripId, kind, version } = trip;
    const { raw: added } = await manager
      .createQueryBuilder()
      .insert()
      .into(trips)
      .values({
        ...(detailsOf(trip) as TripDetails),
        id: tripId,
        kind,
        version,
        updatedAt: new Date(),
      })
      .orIgnore()
      .returning('id')
      .execute();
    if (added.length === 0) return false;
    await manager.insert(members, { tripId, userId, role: 'owner' });
    await writeLists(manager, trip, []);
    await this.queue(manager, { tripId, userId }, toComplete);
    if (attachmentsOf) {
      await manager.sql`
          INSERT INTO attachments (trip_id, id, name, type, size, bytes)
          SELECT ${tripId}, id, name, type, size, bytes FROM attachments WHERE trip_id = ${attachmentsOf}
            AND id = ANY(${trip.items.flatMap(({ attachments = [] }) => attachments.map(({ id }) => id))})`;
    }
    return true;
  }

  exists(id: string) {
    return this.source.manager.existsBy(trips, { id });
  }

  async find(key: MemberKey) {
    const row = await read(this.source.manager, key);
    return row && membershipOf(row);
  }

  async standing({ tripId, userId }: MemberKey) {
    const [row] = await this.source.sql<{ role: Role; version: number }[]>`
      SELECT m.role, t.version FROM trips t JOIN members m ON m.trip_id = t.id
      WHERE t.id = ${tripId} AND m.user_id = ${userId} AND t.deleted_at IS NULL`;
    return row;
  }

  async findPublic(token: string) {
    const [row] = await this.source.query<TripRow[]>(
      `SELECT ${TRIP_COLUMNS} FROM trips t WHERE t.public_token = $1 AND t.deleted_at IS NULL`,
      [token],
    );
    return row && tripOf(row);
  }

  list(...query: Parameters<TripStore['list']>) {
    return listTrips(this.source, ...query);
  }

  history(tripId: string, page: PageQuery) {
    return readHistory(this.source.manager, tripId, page);
  }

  change(key: MemberKey, decide: Parameters<TripStore['change']>[1]) {
    return this.source.transaction(async (manager): Promise<Membership> => {
      await lockTrip(manager, key.tripId);
      const row = await read(manager, key);
      const current = row && membershipOf(row);
      const log = new PostgresChangeLog(manager, key);
      const { edited, entry, toComplete = [] } = await decide(current, log);
      if (!row || !current)
        throw new Error('A change was decided for someone who is not a member.');
      if (edited === current.trip && !entry) return current;

      const version = entry ? row.version + 1 : row.version;
      if (entry) {
        await manager.update(
          trips,
          { id: row.id },
          { ...(detailsOf(edited) as TripDetails), version, updatedAt: new Date() },
        );
      }
      await writeLists(manager, edited, row.placed);
      await this.queue(manager, key, toComplete);
      const left = entry && (await log.append(version, entry));
      await this.feed.announce(manager, row.id);
      return { ...current, ...left, trip: { ...edited, version } };
    });
  }

  private queue(manager: EntityManager, key: MemberKey, itemIds: readonly string[]) {
    const jobs = itemIds.map((itemId) => ({ ...key, itemId }));
    return this.jobs.add(manager, 'complete-item', jobs);
  }
}

/** In a statement of its own, so that the next one sees what the last writer left. */
export async function lockTrip(manager: EntityManager, tripId: string): Promise<void> {
  await manager.sql`SELECT FROM trips WHERE id = ${tripId} FOR NO KEY UPDATE`;
}

async function read(manager: EntityManager, { tripId, userId }: MemberKey) {
  const [row] = await manager.query<Row[]>(
    `SELECT ${TRIP_COLUMNS}, m.role, ${UNDO_COLUMNS}
     FROM trips t JOIN members m ON m.trip_id = t.id
     WHERE t.id = $1 AND m.user_id = $2 AND t.deleted_at IS NULL`,
    [tripId, userId],
  );
  return row;
}

function tripOf({ placed, ...details }: TripRow): Trip {
  return { ...details, ...listsIn(placed) };
}

function membershipOf({ role, canUndo, canRedo, ...row }: Row): Membership {
  return { trip: tripOf(row), role, canUndo, canRedo };
}
