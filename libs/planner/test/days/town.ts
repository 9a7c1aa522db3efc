import { type Item, type Visit, type ZonedPlace, addDays, minutesOfDay } from '@portolan/domain';
import type { DayRequest, DayTrip, OpenDay, PricedSight } from '../../src/days/day-request.js';

export const MONDAY = '2027-05-03';
export const BASE: ZonedPlace = {
  name: 'Lisbon',
  lat: 38.71,
  lon: -9.14,
  countryCode: 'PT',
  zone: 'Europe/Lisbon',
};

const KM_PER_DEGREE = 111.2;

export function placeAt(id: string, kmNorth: number): ZonedPlace {
  return { ...BASE, id, name: id, lat: BASE.lat + kmNorth / KM_PER_DEGREE };
}

export function aSight(
  id: string,
  { km = 0.5, ...fields }: Partial<PricedSight> & { km?: number } = {},
): PricedSight {
  return {
    id,
    place: placeAt(id, km),
    kind: 'landmark',
    interests: ['history'],
    rank: 4,
    minutes: 60,
    indoor: false,
    suitsChildren: true,
    note: `About ${id}.`,
    ...fields,
  };
}

export function manySights(
  count: number,
  prefix: string,
  fields: Parameters<typeof aSight>[1] = {},
): PricedSight[] {
  return Array.from({ length: count }, (_, index) => aSight(`${prefix}-${index}`, fields));
}

export function wholeDays(count: number, first = MONDAY): OpenDay[] {
  return Array.from({ length: count }, (_, day) => ({ date: addDays(first, day), fixed: [] }));
}

export function aDayTrip(fields: Parameters<typeof aSight>[1] = {}): DayTrip {
  return {
    place: placeAt('Hilltown', 40),
    sights: manySights(3, 'hill', { km: 40.3, ...fields }),
    ride: {
      mode: 'train',
      minutes: 45,
      price: { minorUnits: 900, currency: 'EUR', basis: 'estimate' },
    },
  };
}

export function aRequest(fields: Partial<DayRequest>): DayRequest {
  return {
    base: BASE,
    days: wholeDays(1),
    sights: [],
    dayTrips: [],
    mustSeeIds: [],
    interests: [],
    pace: 'normal',
    party: { adults: 2, childAges: [] },
    frugal: false,
    holidays: {},
    seed: 1,
    ...fields,
  };
}

export function aBooking(
  date: string,
  from: string,
  until: string,
  place = placeAt('Concert', 2),
): Visit {
  const { zone } = place;
  return {
    kind: 'visit',
    id: `booked-${date}-${from}`,
    title: place.name,
    place,
    start: { date, time: from, zone },
    end: { date, time: until, zone },
    booked: true,
  };
}

export function visitsIn(items: readonly Item[]): Visit[] {
  return items.filter((item) => item.kind === 'visit');
}

export function minutesOf({ start, end }: Item): [from: number, until: number] {
  return [minutesOfDay(start?.time ?? '00:00'), minutesOfDay(end?.time ?? '24:00')];
}
