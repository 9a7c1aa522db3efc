import { describe, expect, it } from '@jest/globals';
import {
  type Item,
  addDays,
  checkItinerary,
  interestSchema,
  itemSchema,
  paceSchema,
  sightKindSchema,
} from '@portolan/domain';
import fc from 'fast-check';
import type { DayRequest, OpenDay } from '../../src/days/day-request.js';
import { planDays } from '../../src/days/plan-days.js';
import { BASE, aBooking, aDayTrip, aRequest, minutesOf, placeAt, visitsIn } from './town.js';

const HOURS = [
  'Tu-Su 10:00-18:00; PH off',
  'Mo-Sa 09:20-12:30,15:10-19:00',
  'Fr-Sa 20:00-02:00',
  'sunrise-sunset',
  'Apr-Oct 08:00-20:00',
  '24/7',
  'by appointment',
];

const between = (min: number, max: number) => fc.integer({ min, max });
const maybe = <T>(values: fc.Arbitrary<T>) => fc.option(values, { nil: undefined, freq: 2 });
const interests = fc.subarray(interestSchema.options, { maxLength: 3 });

function sightsAround(town: string, km: number, zone: string) {
  const sight = fc.record({
    metres: between(-6000, 6000),
    kind: fc.constantFrom(...sightKindSchema.options),
    interests,
    rank: between(1, 5),
    minutes: fc.oneof({ arbitrary: between(10, 150), weight: 5 }, between(150, 540)),
    indoor: fc.boolean(),
    suitsChildren: fc.boolean(),
    openingHours: maybe(fc.constantFrom(...HOURS)),
    bestTime: maybe(fc.constantFrom('morning', 'afternoon', 'evening')),
  });
  return fc.array(sight, { maxLength: 14, size: 'max' }).map((sights) =>
    sights.map(({ metres, ...fields }, index) => {
      const id = `${town}-${index}`;
      return { ...fields, id, place: { ...placeAt(id, km + metres / 1000), zone }, note: '' };
    }),
  );
}

const dayTrips = fc.constantFrom(BASE.zone, 'Europe/Madrid', 'Atlantic/Azores').chain((zone) =>
  fc.tuple(sightsAround('hill', 40, zone), between(20, 200)).map(([sights, minutes]) => {
    const { place, ride } = aDayTrip();
    return { place: { ...place, zone }, sights, ride: { ...ride, minutes } };
  }),
);

function fixedItemsOn(date: string): Item[] {
  const at = (time: string) => ({ date, time, zone: BASE.zone });
  return [
    aBooking(date, '10:10', '10:55', placeAt('Tour', -3)),
    { kind: 'note', id: `call-${date}`, title: 'Call', start: at('15:00'), end: at('15:05') },
    aBooking(date, '15:10', '16:00', placeAt('Boat', 9)),
    { ...aBooking(date, '20:00', '22:00'), end: undefined },
  ];
}

// The first dates include both of the year's clock changes.
const stays = fc
  .tuple(fc.constantFrom('2027-03-26', '2027-06-08', '2027-10-29', '2027-12-23'), between(1, 6))
  .chain(([first, count]) =>
    fc.tuple(
      ...Array.from({ length: count }, (_, index): fc.Arbitrary<OpenDay> => {
        const date = addDays(first, index);
        const anyTimeIf = (applies: boolean) =>
          applies ? maybe(between(0, 1439)) : fc.constant(undefined);
        return fc.record({
          date: fc.constant(date),
          freeFrom: anyTimeIf(index === 0),
          freeUntil: anyTimeIf(index === count - 1),
          tired: index === 0 ? fc.boolean() : fc.constant(false),
          fixed: fc.oneof(fc.constant([]), fc.subarray(fixedItemsOn(date))),
        });
      }),
    ),
  );

const requests = fc
  .record({
    days: stays,
    sights: sightsAround('town', 0, BASE.zone),
    dayTrips: fc.array(dayTrips, { maxLength: 1 }),
    mustSeeIds: fc.subarray(['town-0', 'town-1', 'hill-0']),
    interests,
    pace: fc.constantFrom(...paceSchema.options),
    party: fc.record({
      adults: fc.constant(2),
      childAges: fc.array(between(0, 17), { maxLength: 2 }),
    }),
    holidays: fc.constant({ PT: ['2027-03-26', '2027-06-10', '2027-12-25'] }),
    seed: fc.nat(),
  })
  .map(aRequest);

function forAnyStay(check: (items: Item[], request: DayRequest) => void, numRuns = 30): void {
  fc.assert(
    fc.property(requests, (request) => check(planDays(request), request)),
    { numRuns },
  );
}

describe('any planned stay', () => {
  it('draws no finding from the checker', () => {
    forAnyStay((items, { days, pace, party, holidays }) => {
      const planned = new Set(items.map(({ id }) => id));
      const findings = checkItinerary({
        items: [...items, ...days.flatMap(({ fixed }) => fixed)],
        pace,
        childAges: party.childAges,
        holidays,
      }).filter(({ code, itemIds }) => code !== 'no-bed' && itemIds.some((id) => planned.has(id)));
      expect(findings).toEqual([]);
    }, 400);
  });

  it('is valid items with their own ids, and each sight once at most', () => {
    forAnyStay((items) => {
      const sights = visitsIn(items).map(({ place }) => place.id);
      expect(items.map((item) => itemSchema.parse(item))).toEqual(items);
      expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
      expect(new Set(sights).size).toBe(sights.length);
    });
  });

  it('fills each day between arrival and departure, on the quarter hour, one thing at a time', () => {
    forAnyStay((items, { days }) => {
      for (const { date, freeFrom = 0, freeUntil = 1440, fixed } of days) {
        const day = items.filter(({ start }) => start?.date === date);
        const hasDaytime = Math.min(freeUntil, 18 * 60) - Math.max(freeFrom, 11 * 60) >= 120;
        if (hasDaytime) expect(day.length + fixed.length).toBeGreaterThan(0);

        const atBase = day.filter(
          ({ start, end }) => start?.zone === BASE.zone && end?.zone === BASE.zone,
        );
        const times = [freeFrom, ...atBase.flatMap(minutesOf), Math.max(freeFrom, freeUntil)];
        expect(times).toEqual(times.toSorted((a, b) => a - b));
        expect(day.filter((item) => minutesOf(item)[0] % 15 !== 0)).toEqual([]);
      }
    }, 200);
  });

  it('is the same every time', () => {
    forAnyStay((items, request) => expect(planDays(request)).toEqual(items), 15);
  });
});
