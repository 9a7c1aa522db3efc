import { type IsoDate, monthOf } from '@portolan/domain';

const DEMAND = { high: 1.12, shoulder: 1, low: 0.85 };
const SCHOOL_HOLIDAYS = 1.15;
const TROPIC = 23.5;

/** Demand is high in a place's good months, and low when neither neighbouring month is good. */
export function seasonFactor(date: IsoDate, goodMonths: readonly number[]): number {
  const month = monthOf(date);
  if (goodMonths.length === 0) return DEMAND.shoulder;
  if (goodMonths.includes(month)) return DEMAND.high;
  const neighbours = [(month % 12) + 1, ((month + 10) % 12) + 1];
  return neighbours.some((other) => goodMonths.includes(other)) ? DEMAND.shoulder : DEMAND.low;
}

/** July, August and the turn of the year, when the whole world flies. */
export function holidayFactor(date: IsoDate): number {
  const day = date.slice(5);
  const isPeak = (day >= '07-01' && day <= '08-31') || day >= '12-18' || day <= '01-04';
  return isPeak ? SCHOOL_HOLIDAYS : 1;
}

/** Where the guide is silent: summer, or no season at all in the tropics. */
export function summerAt(lat: number): number[] {
  if (Math.abs(lat) < TROPIC) return [];
  return lat > 0 ? [5, 6, 7, 8, 9] : [11, 12, 1, 2, 3];
}
