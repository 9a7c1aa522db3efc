import type { Item } from '../items/item.js';

/** How often the party packs and moves to another bed. */
export function hotelChangesIn(items: readonly Item[]): number {
  return Math.max(0, items.filter(({ kind, start }) => kind === 'stay' && start).length - 1);
}
