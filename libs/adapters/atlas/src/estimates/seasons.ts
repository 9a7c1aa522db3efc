import { type IsoDate, type TravelEvent, daysBetween, monthOf } from '@portolan/domain';
import { monthsFrom } from '../guide/appeal.js';

const DEMAND = { high: 1.12, shoulder: 1, low: 0.85 };
const HOLIDAYS = { everyones: 1.15, ownSchools: 1.3 };
const SHORT_HOLIDAY_DAYS = 21;
const TROPIC = 23.5;

/** Demand is high in a place's good months, and low when neither neighbouring month is good. */
export function seasonFactor(date: IsoDate, goodMonths: readonly number[]): number {
  const month = monthOf(date);
  if (goodMonths.length === 0) return DEMAND.shoulder;
  return [DEMAND.high, DEMAND.shoulder][monthsFrom(month, goodMonths)] ?? DEMAND.low;
}

/** July, August and the turn of the year, when the whole world flies. */
export function holidayFactor(date: IsoDate): number {
  const day = date.slice(5);
  const isPeak = (day >= '07-01' && day <= '08-31') || day >= '12-18' || day <= '01-04';
  return isPeak ? HOLIDAYS.everyones : 1;
}

/** A short school holiday crowds all of a country's families into the same few days. */
export function schoolFactor(events: readonly TravelEvent[]): number {
  const isShort = ({ kind, start, end }: TravelEvent) =>
    kind === 'school' && daysBetween(start, end) <= SHORT_HOLIDAY_DAYS;
  return events.some(isShort) ? HOLIDAYS.ownSchools : 1;
}

/** Where the guide is silent: summer, or no season at all in the tropics. */
export function summerAt(lat: number): number[] {
  if (Math.abs(lat) < TROPIC) return [];
  return lat > 0 ? [5, 6, 7, 8, 9] : [11, 12, 1, 2, 3];
}
