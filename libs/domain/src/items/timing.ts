import { type IsoDate, addDays, daysBetween } from '../time/calendar.js';
import { type Moment, instantOf, minutesBetween, momentAt } from '../time/moment.js';
import type { Item } from './item.js';

/** The item at another date or time, as long as it was before. */
export function reschedule<T extends Item>(item: T, date: IsoDate, time = item.start?.time): T {
  const start: Moment = {
    date,
    ...(time && { time }),
    ...(item.start?.zone && { zone: item.start.zone }),
  };
  if (!item.start || !item.end) return { ...item, start };

  // A stay is so many nights and ends at check-out time, however late one checks in.
  if (item.kind === 'stay' || !item.start.time || !item.end.time) {
    const end = { ...item.end, date: addDays(item.end.date, daysBetween(item.start.date, date)) };
    return { ...item, start, end };
  }
  const endsAt = instantOf(start) + minutesBetween(item.start, item.end);
  const { zone, ...clock } = momentAt(endsAt, item.end.zone ?? 'UTC');
  return { ...item, start, end: item.end.zone ? { ...clock, zone } : clock };
}

/** The item as an undated idea, which remembers its times. */
export function setAside(item: Item): Item {
  const { start, end, timeBasis, ...idea } = item;
  return start ? { ...idea, shelved: { start, ...(end && { end }) } } : item;
}

export function endsBeforeItStarts({ kind, start, end }: Item): boolean {
  if (!start || !end) return false;
  if (start.time && end.time) return minutesBetween(start, end) < 0;
  // Flying east over the date line lands on the day before.
  return (
    daysBetween(start.date, end.date) < (kind === 'transport' && start.zone !== end.zone ? -1 : 0)
  );
}
