import type { IsoDate } from '../time/calendar.js';

/** Both ends count. */
export interface DateRange {
  readonly start: IsoDate;
  readonly end: IsoDate;
}

/** People travel for a festival or a season, and plan around crowds, weather and school holidays. */
export const EVENT_KINDS = ['festival', 'season', 'crowds', 'weather', 'school'] as const;

/** One year's occurrence of an event. */
export interface TravelEvent extends DateRange {
  readonly name: string;
  readonly kind: (typeof EVENT_KINDS)[number];
  /** What it multiplies the price of a room by. */
  readonly roomFactor: number;
  readonly note?: string;
}

export function overlaps(a: DateRange, b: DateRange): boolean {
  return a.start <= b.end && b.start <= a.end;
}
