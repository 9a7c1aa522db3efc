import { Failure } from '../errors/failure.js';
import { changeItem } from '../items/change-item.js';
import { type Item, MAX_ITEMS } from '../items/item.js';
import { type Locate, locateItem } from '../items/locate-item.js';
import { requireItem } from '../items/require-item.js';
import { endsBeforeItStarts, reschedule } from '../items/timing.js';
import type { RateTable } from '../money/exchange.js';
import { withExchange } from '../money/price.js';
import type { PlaceDraft } from '../places/place-draft.js';
import type { ZonedPlace } from '../places/place.js';
import { daysBetween } from '../time/calendar.js';
import type { Operation } from './operation.js';
import { MAX_TRIP_DAYS, type Trip } from './trip.js';

export interface EditContext {
  /** Also makes a whole place of bare coordinates or an address. */
  readonly locate: (place: PlaceDraft) => ZonedPlace;
  /** For prices that are not in the trip's currency. */
  readonly rates?: RateTable;
  readonly newId: () => string;
}

const PLACE_FIELDS = ['place', 'from', 'to'];

type Move = Extract<Operation, { type: 'move-item' }>;

/** Applies all the operations or, by throwing, none. Items left alone keep their identity. */
export function applyOperations(
  trip: Trip,
  operations: readonly Operation[],
  context: EditContext,
): Trip {
  const list = new ItemList(trip.items);
  const settle = (item: Item) => settleItem(item, context.locate);
  let details = trip;

  for (const operation of operations) {
    switch (operation.type) {
      case 'add-item':
        list.add(
          settle({
            ...placed(operation.item, context),
            id: operation.item.id ?? context.newId(),
          } as Item),
          operation.after,
        );
        break;
      case 'update-item':
        list.replace(
          settle(changeItem(list.get(operation.itemId), placed(operation.changes, context))),
        );
        break;
      case 'move-item':
        list.replace(settle(move(list.get(operation.itemId), operation, context.locate)));
        if (operation.after !== undefined) list.add(list.remove(operation.itemId), operation.after);
        break;
      case 'remove-item':
        list.remove(operation.itemId);
        break;
      case 'update-trip':
        details = { ...details, ...operation.changes };
        break;
    }
  }
  requireUsableDates(details);
  if (list.items.length > MAX_ITEMS)
    throw Failure.invalid('items', `A trip can hold up to ${MAX_ITEMS} items.`);
  const { currency } = details;
  const untouched = new Set(currency === trip.currency ? trip.items : []);
  const items = list.items.map((item) =>
    untouched.has(item) ? item : rated(item, currency, context),
  );
  return { ...details, items };
}

function placed<Fields extends object>(fields: Fields, { locate }: EditContext): Fields {
  const places = Object.entries(fields).filter(([field]) => PLACE_FIELDS.includes(field));
  return {
    ...fields,
    ...Object.fromEntries(places.map(([field, draft]) => [field, locate(draft)])),
  };
}

function rated(item: Item, currency: string, { rates }: EditContext): Item {
  const price = item.price && rates && withExchange(item.price, currency, rates);
  return price && price !== item.price ? { ...item, price } : item;
}

/** An item as it is kept and checked: located, and with an end that follows its start. */
export function settleItem(item: Item, locate: Locate): Item {
  const located = locateItem(item, locate);
  if (located.end && !located.start)
    throw Failure.invalid('start', `“${item.title}” has an end but no start.`);
  if (endsBeforeItStarts(located))
    throw Failure.invalid('end', `“${item.title}” ends before it starts.`);
  if (
    located.start &&
    located.end &&
    daysBetween(located.start.date, located.end.date) >= MAX_TRIP_DAYS
  ) {
    throw Failure.invalid('end', `“${item.title}” lasts more than ${MAX_TRIP_DAYS} days.`);
  }
  return located;
}

export function requireUsableDates({ start, end }: Pick<Trip, 'start' | 'end'>): void {
  if (!start || !end) return;
  if (end < start)
    throw Failure.invalid('end', `The trip ends on ${end}, before it starts on ${start}.`);
  if (daysBetween(start, end) >= MAX_TRIP_DAYS) {
    throw Failure.invalid('end', `A trip can last up to ${MAX_TRIP_DAYS} days.`);
  }
}

function move(item: Item, { date = item.start?.date, time }: Move, locate: Locate): Item {
  if (date === null) return changeItem(item, { start: null, end: null });
  if (date === undefined) {
    if (time)
      throw Failure.invalid('date', `“${item.title}” needs a date before it can have a time.`);
    return item;
  }
  const stays = date === item.start?.date && (time ?? item.start.time) === item.start.time;
  return stays ? item : reschedule(locateItem(item, locate), date, time);
}

class ItemList {
  readonly items: Item[];

  constructor(items: readonly Item[]) {
    this.items = [...items];
  }

  get(id: string): Item {
    return requireItem(this.items, id);
  }

  add(item: Item, after: string | null | undefined): void {
    if (this.items.some(({ id }) => id === item.id)) {
      throw new Failure('item.exists', `This trip already has an item with the id ${item.id}.`);
    }
    if (after === undefined) this.items.push(item);
    else this.items.splice(after === null ? 0 : this.indexOf(after) + 1, 0, item);
  }

  replace(item: Item): void {
    this.items[this.indexOf(item.id)] = item;
  }

  remove(id: string): Item {
    return this.items.splice(this.indexOf(id), 1)[0] as Item;
  }

  private indexOf(id: string): number {
    return this.items.indexOf(this.get(id));
  }
}
