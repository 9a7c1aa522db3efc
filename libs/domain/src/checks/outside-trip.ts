import type { Entry } from '../schedule/entry.js';
import { type IsoDate, daysBetween, formatDate } from '../time/calendar.js';
import { MAX_TRIP_DAYS } from '../trips/trip.js';
import type { Finding } from './finding.js';
import { type Fix, keepAsIdeas, withFix } from './fixes.js';
import type { Subject } from './subject.js';
import { titleOf } from '../text/wording.js';

export function* itemsOutsideTrip(subject: Subject): Iterable<Finding> {
  const { start, end } = subject;
  for (const entry of subject.entries) {
    const [first, last] = datesOf(entry);
    const [isEarly, isLate] = [start && first < start, end && last > end];
    if (!isEarly && !isLate) continue;

    const isWhollyOutside = Boolean((start && last < start) || (end && first > end));
    const verb = isWhollyOutside ? 'is' : isEarly ? 'starts' : 'ends';
    const date = isEarly || isWhollyOutside ? first : last;
    const bound = isEarly
      ? `before the trip starts on ${formatDate(start ?? first)}`
      : `after the trip ends on ${formatDate(end ?? last)}`;
    const setAside = entry.item.booked ? undefined : keepAsIdeas([entry]);
    const isLoose = isWhollyOutside && ['visit', 'note'].includes(entry.item.kind);
    yield withFix(
      {
        code: 'outside-trip',
        severity: isWhollyOutside ? 'error' : 'warning',
        itemIds: [entry.item.id],
        date,
        message: `${titleOf(entry)} ${verb} on ${formatDate(date)}, ${bound}.`,
      },
      (isLoose ? setAside : undefined) ?? widenTrip(subject, first, last) ?? setAside,
    );
  }
}

/** Ending at midnight, or the day before over the date line, adds no date. */
function datesOf({ start, end }: Entry): [first: IsoDate, last: IsoDate] {
  const endsWithItsDay = end.time === '00:00' && daysBetween(start.date, end.date) === 1;
  return [start.date, endsWithItsDay || end.date < start.date ? start.date : end.date];
}

function widenTrip({ start, end }: Subject, first: IsoDate, last: IsoDate): Fix | undefined {
  const changes = {
    ...(start && first < start && { start: first }),
    ...(end && last > end && { end: last }),
  };
  const widened = { start, end, ...changes };
  if (widened.start && widened.end && daysBetween(widened.start, widened.end) >= MAX_TRIP_DAYS) {
    return undefined;
  }
  return {
    label: changes.start
      ? `Start the trip on ${formatDate(first)}${changes.end ? ` and end it on ${formatDate(last)}` : ''}`
      : `End the trip on ${formatDate(last)}`,
    operations: [{ type: 'update-trip', changes }],
  };
}
