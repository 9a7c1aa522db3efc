import type { Place, ZonedPlace } from '../places/place.js';
import type { Moment } from '../time/moment.js';
import { type Item, endPlaceOf, startPlaceOf } from './item.js';

/** Fills in a place's country and zone from its coordinates. */
export type Locate = (place: Place) => ZonedPlace;

/** Gives the item's places their zones, and its moments the zones of those places. */
export function locateItem(item: Item, locate: Locate): Item {
  const located = withLocatedPlaces(item, locate);
  const { start, end } = located;
  return {
    ...located,
    ...(start && { start: inZone(start, startPlaceOf(located)?.zone ?? end?.zone) }),
    ...(end && { end: inZone(end, endPlaceOf(located)?.zone ?? start?.zone) }),
  };
}

function withLocatedPlaces(item: Item, locate: Locate): Item {
  if (item.kind === 'note') return item;
  if (item.kind === 'transport') return { ...item, from: locate(item.from), to: locate(item.to) };
  return { ...item, place: locate(item.place) };
}

function inZone(moment: Moment, zone: string | undefined): Moment {
  return moment.zone || !zone ? moment : { ...moment, zone };
}
