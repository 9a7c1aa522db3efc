import { LISTS, type ListName, type Listed, type Trip } from '@portolan/domain';
import { generateNKeysBetween } from 'fractional-indexing';
import type { EntityManager } from 'typeorm';

export interface Placed {
  readonly list: ListName;
  readonly position: string;
  readonly item: Listed;
}

/** For a query that has the trip as `t`. */
export const PLACED_COLUMN = `
  (SELECT coalesce(json_agg(i ORDER BY position), '[]')
   FROM (SELECT list, position, item FROM items WHERE trip_id = t.id) i) AS placed`;

export function listsIn(placed: readonly Placed[]): Pick<Trip, ListName> {
  const lists = LISTS.map((name) => [
    name,
    placed.flatMap(({ list, item }) => (list === name ? item : [])),
  ]);
  return Object.fromEntries(lists);
}

/** Writes only the entries that changed. Positions are fractional, so the others keep theirs. */
export async function writeLists(
  manager: EntityManager,
  trip: Trip,
  stored: readonly Placed[],
): Promise<void> {
  for (const list of LISTS) {
    const own = stored.filter((placed) => placed.list === list);
    const kept = new Set<Listed>(trip[list]);
    const goneIds = own.filter(({ item }) => !kept.has(item)).map(({ item }) => item.id);
    if (goneIds.length > 0) {
      await manager.sql`DELETE FROM items WHERE trip_id = ${trip.id} AND list = ${list} AND id = ANY(${goneIds})`;
    }
    const rows = placeNewEntries(own, trip[list]);
    if (rows.length === 0) continue;
    await manager.sql`
      INSERT INTO items (trip_id, list, id, position, item)
      SELECT ${trip.id}, ${list}, * FROM unnest(
        ${rows.map(({ item }) => item.id)}::text[],
        ${rows.map(({ position }) => position)}::text[],
        ${rows.map(({ item }) => JSON.stringify(item))}::json[])`;
  }
}

function placeNewEntries(
  stored: readonly Placed[],
  next: readonly Listed[],
): Omit<Placed, 'list'>[] {
  const positions = new Map(stored.map(({ item, position }) => [item, position]));
  const placed: Omit<Placed, 'list'>[] = [];
  let waiting: Listed[] = [];
  let lower: string | undefined;

  const placeWaiting = (upper: string | undefined) => {
    const keys = generateNKeysBetween(lower, upper, waiting.length);
    placed.push(...keys.map((position, index) => ({ position, item: waiting[index] as Listed })));
    [waiting, lower] = [[], upper];
  };
  for (const item of next) {
    if (positions.has(item)) placeWaiting(positions.get(item));
    else waiting.push(item);
  }
  placeWaiting(undefined);
  return placed;
}
