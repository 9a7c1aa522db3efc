import type { Operation } from './operation.js';
import { type Trip, type TripDetails, tripDetailsSchema } from './trip.js';

const DETAILS = tripDetailsSchema.keyof().options;

/**
 * The operations that take back an edit. It leans on `applyOperations`, under which an item that
 * keeps its identity has changed neither its fields nor its order among the others.
 */
export function inverseOf(before: Trip, after: Trip): Operation[] {
  const [had, has] = [new Set(before.items), new Set(after.items)];
  const removals = after.items
    .filter((item) => !had.has(item))
    .map((item): Operation => ({ type: 'remove-item', itemId: item.id }));
  const restorations = before.items.flatMap((item, index): Operation[] =>
    has.has(item) ? [] : [{ type: 'add-item', item, after: before.items[index - 1]?.id ?? null }],
  );
  const changed = DETAILS.filter((field) => before[field] !== after[field]);
  const changes: Partial<TripDetails> = Object.fromEntries(
    changed.map((field) => [field, before[field]]),
  );
  return [
    ...removals,
    ...restorations,
    ...(changed.length > 0 ? [{ type: 'update-trip', changes } as const] : []),
  ];
}
