import type { Item } from '@portolan/domain';
import { generateNKeysBetween } from 'fractional-indexing';
import { Any, type EntityManager } from 'typeorm';
import { type ItemRow, items } from '../schema/tables.js';

export type PlacedItem = Pick<ItemRow, 'position' | 'item'>;

/** Writes only the items that changed. Positions are fractional, so the others keep theirs. */
export async function writeItems(
  manager: EntityManager,
  tripId: string,
  stored: readonly PlacedItem[],
  next: readonly Item[],
): Promise<void> {
  const kept = new Set(next);
  const goneIds = stored.filter(({ item }) => !kept.has(item)).map(({ item }) => item.id);
  if (goneIds.length > 0) await manager.delete(items, { tripId, id: Any(goneIds) });

  const rows = placeNewItems(stored, next).map((row) => ({ ...row, tripId, id: row.item.id }));
  if (rows.length > 0) await manager.insert(items, rows);
}

function placeNewItems(stored: readonly PlacedItem[], next: readonly Item[]): PlacedItem[] {
  const positions = new Map(stored.map(({ item, position }) => [item, position]));
  const placed: PlacedItem[] = [];
  let waiting: Item[] = [];
  let lower: string | undefined;

  const placeWaiting = (upper: string | undefined) => {
    const keys = generateNKeysBetween(lower, upper, waiting.length);
    placed.push(...keys.map((position, index) => ({ position, item: waiting[index] as Item })));
    [waiting, lower] = [[], upper];
  };
  for (const item of next) {
    if (positions.has(item)) placeWaiting(positions.get(item));
    else waiting.push(item);
  }
  placeWaiting(undefined);
  return placed;
}
