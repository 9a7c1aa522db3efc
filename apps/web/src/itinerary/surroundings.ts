import { type IsoDate, type Trip, daysOf, endPlaceOf } from '@portolan/contracts';
import type { Surroundings } from './item-draft';

/** Where a new item on this date most likely is: at that night's bed, or the last one before it. */
export function surroundingsOf(trip: Trip, date: IsoDate | undefined): Surroundings {
  const days = daysOf(trip);
  const upToDate = date ? days.filter((day) => day.date <= date) : days.slice(0, 1);
  const bed = upToDate.flatMap((day) => day.stays).at(-1)?.place;
  const lastPlace = upToDate.flatMap((day) => day.items.flatMap((item) => endPlaceOf(item) ?? []));
  return { date, place: bed ?? lastPlace.at(-1), currency: trip.currency };
}
