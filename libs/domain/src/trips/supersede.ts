import { nightsOf } from '../items/days.js';
import type { Item, NewItem, Stay, Transport } from '../items/item.js';
import { type Point, distanceKm } from '../places/place.js';
import { journeysOf } from '../schedule/journeys.js';
import { entriesOf, isKind } from '../schedule/entry.js';
import type { Operation } from './operation.js';
import { isAroundTown } from '../places/nearness.js';

/** Two airports or stations of one city can be this far apart. */
const SAME_CITY_KM = 80;

/**
 * Adds a room or a ticket in place of what the planner had put there for the same nights or the
 * same journey. Nothing that is booked, or that a person has entered a price for, is replaced.
 */
export function addInPlace(items: readonly Item[], added: readonly NewItem[]): Operation[] {
  const planned = items.filter(
    ({ booked, price, participants }) =>
      !booked && price && price.basis !== 'entered' && !participants?.length,
  );
  const gone = new Set<Item>([
    ...added.flatMap((item) =>
      item.kind === 'stay' ? staysCoveredBy({ ...item, id: '' }, planned) : [],
    ),
    ...legsCoveredBy(added, planned),
  ]);
  return [
    ...[...gone].map(({ id }): Operation => ({ type: 'remove-item', itemId: id })),
    ...added.map((item): Operation => ({ type: 'add-item', item })),
  ];
}

function staysCoveredBy(stay: Stay, planned: readonly Item[]): Item[] {
  const nights = new Set(nightsOf(stay));
  return planned.filter(
    (other) =>
      other.kind === 'stay' &&
      other.start &&
      isAroundTown(other.place, stay.place) &&
      nightsOf(other).every((night) => nights.has(night)),
  );
}

function legsCoveredBy(added: readonly NewItem[], planned: readonly Item[]): Item[] {
  const isNear = (a?: Point, b?: Point) => a && b && distanceKm(a, b) <= SAME_CITY_KM;
  const old = journeysIn(planned);
  return journeysIn(added.map((item, index) => ({ ...item, id: String(index) }))).flatMap(
    (legs) => {
      const [first, last] = [legs[0], legs.at(-1)];
      const twin = old.find(
        (other) =>
          other[0]?.start?.date === first?.start?.date &&
          isNear(other[0]?.from, first?.from) &&
          isNear(other.at(-1)?.to, last?.to),
      );
      return twin ?? [];
    },
  );
}

function journeysIn(items: readonly Item[]): Transport[][] {
  return journeysOf(entriesOf(items).filter(isKind('transport')), []).map((legs) =>
    legs.map(({ item }) => item),
  );
}
