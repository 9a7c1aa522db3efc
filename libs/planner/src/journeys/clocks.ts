import { type Instant, type IsoDate, instantOf, momentAt } from '@portolan/domain';

export const MINUTES_PER_DAY = 1440;

/** A local date and time as minutes since 1970-01-01 00:00 on the same clock. */
export type WallTime = number;

export function midnightOf(date: IsoDate): WallTime {
  return Date.parse(date) / 60_000;
}

/** Reads the clocks of many zones cheaply, for trying out thousands of departure times. */
export class Clocks {
  private readonly offsets = new Map<string, Map<number, number>>();

  wallTime(instant: Instant, zone: string): WallTime {
    const day = Math.floor(instant / MINUTES_PER_DAY);
    const offset = this.offsetOn(day, zone);
    const clocksChange = offset !== this.offsetOn(day + 1, zone);
    return instant + (clocksChange ? offsetAt(instant, zone) : offset);
  }

  instant(wallTime: WallTime, zone: string): Instant {
    const nearby = 2 * wallTime - this.wallTime(wallTime, zone);
    return wallTime - (this.wallTime(nearby, zone) - nearby);
  }

  private offsetOn(day: number, zone: string): number {
    let byDay = this.offsets.get(zone);
    if (!byDay) this.offsets.set(zone, (byDay = new Map()));
    let offset = byDay.get(day);
    if (offset === undefined) byDay.set(day, (offset = offsetAt(day * MINUTES_PER_DAY, zone)));
    return offset;
  }
}

function offsetAt(instant: Instant, zone: string): number {
  const { date, time } = momentAt(instant, zone);
  return instantOf({ date, time }) - instant;
}
