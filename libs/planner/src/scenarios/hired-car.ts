import { type Brief, type NewItem, say } from '@portolan/domain';
import { isRoadTrip } from '../journeys/means.js';
import { spendingNote } from './living-costs.js';
import type { PricedStop, ScenarioRequest } from './scenario-request.js';

const isDrive = (item: NewItem) => item.kind === 'transport' && item.mode === 'car';

/** A road trip that does not leave home by car needs one from its first drive. */
export function hiresCar(brief: Brief, items: readonly NewItem[]): boolean {
  const legs = items.filter(({ kind }) => kind === 'transport');
  return isRoadTrip(brief) && legs.findIndex(isDrive) > 0;
}

/** A drive's price has the day's hire in it. This is the hire at a stop on the days between drives. */
export function parkedCarAt(
  { town, rates }: PricedStop,
  items: readonly NewItem[],
  { brief, currency }: ScenarioRequest,
): NewItem[] {
  if (!hiresCar(brief, items)) return [];
  const driven = items.filter(isDrive).flatMap(({ start }) => start?.date ?? []);
  const parked = rates.filter(
    ({ date }) =>
      !driven.includes(date) &&
      driven.some((drive) => drive < date) &&
      driven.some((drive) => drive > date),
  );
  const title = say('Car hire in {place}, {days, plural, one {# day} other {# days}}', {
    place: town.name,
    days: parked.length,
  });
  const costs = parked.map(({ date, parkedCar }) => ({ date, price: parkedCar }));
  return spendingNote(title, costs, town.zone, currency);
}
