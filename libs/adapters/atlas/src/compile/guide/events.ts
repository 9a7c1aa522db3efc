import { type DateRange, addDays } from '@portolan/domain';
import Calendar from 'date-holidays';
import type { EventFile } from './guide-files.js';

/** Fixed, so that the bundle does not depend on the day of the build. */
const YEARS = Array.from({ length: 16 }, (_, index) => 2025 + index);

/** Each year's dates of an event. Its rules are in the grammar of the date-holidays library. */
export function datesOf({ name, start: rules, days }: EventFile): DateRange[] {
  const calendar = new Calendar();
  calendar.init({ timezone: 'UTC' } as never);
  for (const rule of rules) {
    if (!calendar.setHoliday(rule, { name: name.name, type: 'public' })) {
      throw new Error(`The guide gives ${name.name} a date that cannot be read: ${rule}`);
    }
  }
  const starts = YEARS.flatMap((year) => calendar.getHolidays(year)).map(({ date }) =>
    date.slice(0, 10),
  );
  return [...new Set(starts)].sort().map((start) => ({ start, end: addDays(start, days - 1) }));
}
