import {
  type IsoDate,
  type Item,
  type Operation,
  type Trip,
  daysOf,
  minutesOfDay,
  timeOfDay,
} from '@portolan/contracts';
import { isIdea } from '../timeline/ideas';
import { previewEdit } from '../trips/preview-edit';
import { fitTimes } from './fit-times';

export interface DropTarget {
  /** Null is the tray of ideas. */
  readonly date: IsoDate | null;
  /** The item that it goes in front of. With none, it goes last. */
  readonly beforeId?: string;
}

export type Drop =
  | { readonly outcome: 'unmoved' | 'no-time' }
  | {
      readonly outcome: 'moved';
      readonly operations: Operation[];
      /** Its new start, if it could not keep its own. */
      readonly time?: string;
      /** The titles of what was given another time to make room. */
      readonly displaced: readonly Item[];
    };

const isTimed = (item: Item) => item.start?.time !== undefined;

export function listAt(trip: Trip, date: IsoDate | null): readonly Item[] {
  if (date === null) return trip.items.filter(isIdea);
  return daysOf(trip).find((day) => day.date === date)?.items ?? [];
}

/** The edit after which an item shows where it was dropped, and everything else in its old order. */
export function planDrop(trip: Trip, item: Item, { date, beforeId }: DropTarget): Drop {
  const { id: itemId } = item;
  const from = item.start?.date ?? null;
  if (item.kind === 'stay' && date !== null) {
    if (date === from) return { outcome: 'unmoved' };
    return { outcome: 'moved', operations: [{ type: 'move-item', itemId, date }], displaced: [] };
  }

  const list = listAt(trip, date);
  const found = list.findIndex(({ id }) => id === beforeId);
  const cut = found < 0 ? list.length : found;
  const others = (items: readonly Item[]) => items.filter(({ id }) => id !== itemId);
  const [before, after] = [others(list.slice(0, cut)), others(list.slice(cut))];
  const ownIndex = list.findIndex(({ id }) => id === itemId);
  if (ownIndex === before.length) return { outcome: 'unmoved' };

  const move: Operation = { type: 'move-item', itemId, date, after: before.at(-1)?.id ?? null };
  // An idea may bring back the time that it last had.
  const moved = previewEdit(trip, [move]).items.find(({ id }) => id === itemId) ?? item;
  const arrivals = daysOf(trip).find((day) => day.date === date)?.arrivals ?? [];
  const starts = isTimed(moved)
    ? fitTimes(moved, {
        before: before.filter(isTimed),
        after: after.filter(isTimed),
        passed: ownIndex < 0 ? [] : before.slice(ownIndex).filter(isTimed),
        freeFrom: Math.max(
          0,
          ...others(arrivals).map(({ end }) => minutesOfDay(end?.time ?? '00:00')),
        ),
      })
    : new Map<Item, number>();
  if (!starts) return { outcome: 'no-time' };

  const operations: Operation[] = [move];
  for (const [{ id }, start] of starts) {
    operations.push({ type: 'move-item', itemId: id, time: timeOfDay(start) });
  }
  const orders = new Map([
    [from, others(listAt(trip, from))],
    [date, [...before, moved, ...after]],
  ]);
  const holds = (day: IsoDate | null, order: readonly Item[]) =>
    listAt(previewEdit(trip, operations), day).every(({ id }, index) => id === order[index]?.id);
  for (const [day, order] of orders) {
    if (!holds(day, order)) operations.push(...relist(order));
  }
  if (!holds(date, orders.get(date) ?? [])) return { outcome: 'no-time' };

  const start = starts.get(moved);
  return {
    outcome: 'moved',
    operations,
    ...(start !== undefined && { time: timeOfDay(start) }),
    displaced: others([...starts.keys()]),
  };
}

/** An untimed item follows the one listed before it, which may be the very one that has moved. */
function relist(order: readonly Item[]): Operation[] {
  return order.flatMap((item, index): Operation[] =>
    isTimed(item)
      ? []
      : [{ type: 'move-item', itemId: item.id, after: order[index - 1]?.id ?? null }],
  );
}
