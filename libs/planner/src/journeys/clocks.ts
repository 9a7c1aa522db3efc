import { type Instant, type IsoDate, MS_PER_MINUTE, offsetAt } from '@portolan/domain';

/**
 * A local date and time as minutes since 1970-01-01 00:00 on the same clock. It is far cheaper
 * than a `Moment` for trying out thousands of departure times.
 */
export type WallTime = number;

export function midnightOf(date: IsoDate): WallTime {
  return Date.parse(date) / MS_PER_MINUTE;
}

export function wallTimeAt(instant: Instant, zone: string): WallTime {
  return instant + offsetAt(Math.round(instant), zone);
}

export function instantAt(wallTime: WallTime, zone: string): Instant {
  const nearby = wallTime - offsetAt(wallTime, zone);
  return wallTime - offsetAt(nearby, zone);
}
