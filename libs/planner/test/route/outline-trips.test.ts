import { describe, expect, it } from '@jest/globals';
import { addDays, daysBetween, emptyBrief } from '@portolan/domain';
import fc from 'fast-check';
import { outlineTrips } from '../../src/route/outline-trips.js';
import { rankStarts } from '../../src/route/start-dates.js';
import { ALDER, BIRCH, CEDAR, DOGWOOD, START, named, optional, routeRequest } from '../world.js';

const outline = (fields) => outlineTrips(routeRequest(fields))[0];
const namesIn = (fields) => outline(fields).stops.map(({ town }) => town.name);
const stopIn = (fields, town) => outline(fields).stops.find((stop) => stop.town.id === town.id);
const ROAD_TRIP = { avoidModes: ['flight', 'train', 'bus'] };

describe('the order of the stops', () => {
  it('follows the map, however they were listed', () => {
    const candidates = [CEDAR, ALDER, BIRCH].map((town) => named(town));
    expect(namesIn({ candidates, finish: undefined })).toEqual(['Alder', 'Birch', 'Cedar']);
  });

  it('begins and ends where it is told to', () => {
    const candidates = [
      named(ALDER),
      named(BIRCH, { position: 'last' }),
      named(CEDAR, { position: 'first' }),
    ];
    expect(namesIn({ candidates })).toEqual(['Cedar', 'Alder', 'Birch']);
  });

  it('keeps a sequence, and a town that has to follow another', () => {
    const [first, second] = [
      named(CEDAR, { sequence: 0, leadsTo: ALDER.id }),
      named(BIRCH, { sequence: 1 }),
    ];
    expect(namesIn({ candidates: [second, named(ALDER), first] })).toEqual([
      'Cedar',
      'Alder',
      'Birch',
    ]);
  });

  it('tells two towns on one spot apart by their ids', () => {
    const twin = { ...ALDER, id: 'city:twin', name: 'Twin' };
    expect(namesIn({ candidates: [named(ALDER), named(twin)] }).sort()).toEqual(['Alder', 'Twin']);
  });

  it('comes back to the first stop on a loop', () => {
    const candidates = [named(ALDER, { position: 'first' }), named(BIRCH), named(CEDAR)];
    const names = namesIn({ candidates, days: 9, loops: 'always' });
    expect([names.length, names[0], names.at(-1)]).toEqual([4, 'Alder', 'Alder']);
  });
});

describe('the choice of stops', () => {
  const land = [ALDER, BIRCH, CEDAR, DOGWOOD].map((town, rank) =>
    optional(town, { appeal: 1 - rank / 5 }),
  );

  it('takes in more of an area as the trip grows', () => {
    expect(namesIn({ candidates: land, days: 3 })).toEqual(['Alder']);
    expect(namesIn({ candidates: land, days: 10 })).toHaveLength(4);
  });

  it('adds a spare town only to a trip that is far too long for the named ones', () => {
    const candidates = [named(ALDER), named(BIRCH, { required: false, spareFrom: 2 })];
    expect(namesIn({ candidates, days: 5 })).toEqual(['Alder']);
    expect(namesIn({ candidates, days: 7 }).sort()).toEqual(['Alder', 'Birch']);
  });

  it('leans to the country in the outdoors style', () => {
    const candidates = [optional(ALDER), optional(BIRCH, { appeal: 0.7, isOutdoors: true })];
    expect(namesIn({ candidates, days: 3 })).toEqual(['Alder']);
    expect(namesIn({ candidates, days: 3, styles: ['outdoors'] })).toEqual(['Birch']);
  });

  it('says what it would take, when the named towns do not fit', () => {
    const candidates = [ALDER, BIRCH, CEDAR].map((town) => named(town));
    expect(() => outline({ candidates, days: 3 })).toThrow(/takes 4 days, not 3/);
  });
});

describe('dates', () => {
  it('arrives the day before a fixed date, and leaves the day after', () => {
    const day = addDays(START, 4);
    const appointments = [{ town: ALDER, from: day, to: day, isStay: false }];
    const { arrive, depart } = stopIn(
      { candidates: [named(ALDER), named(CEDAR)], appointments },
      ALDER,
    );
    expect([arrive < day, depart > day]).toEqual([true, true]);
  });

  it('shares a whole day with a festival that ends early in the trip', () => {
    const during = { start: addDays(START, -9), end: addDays(START, 1) };
    const candidates = [named(ALDER), named(CEDAR, { during })];
    expect(namesIn({ candidates, finish: undefined })).toEqual(['Cedar', 'Alder']);
  });

  it('start clear of crowds, and within a season that is wanted', () => {
    const request = {
      brief: { ...emptyBrief(), month: '2027-10' },
      days: 9,
      today: '2027-01-10',
      fixedDates: [],
      goodMonths: [],
      holidays: [],
    };
    const [calm] = rankStarts({
      ...request,
      crowded: [{ start: '2027-10-01', end: '2027-10-12' }],
    });
    expect(calm > '2027-10-12').toBe(true);
    expect(
      rankStarts({ ...request, wanted: [{ start: '2027-10-19', end: '2027-10-27' }] })[0],
    ).toBe('2027-10-19');
  });
});

describe('a long drive', () => {
  const drive = (brief) => outline({ candidates: [named(DOGWOOD)], days: 9, brief }).hops[0];

  it('is cut into days by the limit that was given', () => {
    expect(drive({ ...ROAD_TRIP, maxDriveHours: 9 }).stopovers).toBeUndefined();
    expect(drive({ ...ROAD_TRIP, maxDriveHours: 4 })).toMatchObject({
      stopovers: 2,
      leave: START,
      arrive: addDays(START, 2),
    });
  });
});

it('accounts for every night, and gives each stop those that it has to have', () => {
  const wishes = fc.record({
    minNights: fc.integer({ min: 1, max: 3 }),
    idealNights: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(
      fc.array(wishes, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 13, max: 20 }),
      (stays, days) => {
        const candidates = stays.map((fields, index) =>
          named([ALDER, BIRCH, CEDAR, DOGWOOD][index], fields),
        );
        const { stops, hops } = outline({ candidates, days });
        const nights = new Map(
          stops.map(({ town, arrive, depart }) => [town, daysBetween(arrive, depart)]),
        );
        const underWay = hops.reduce(
          (sum, { leave, arrive }) => sum + daysBetween(leave, arrive),
          0,
        );
        expect(nights.values().reduce((sum, own) => sum + own, underWay)).toBe(days - 1);
        for (const { town, minNights } of candidates)
          expect(nights.get(town)).toBeGreaterThanOrEqual(minNights);
      },
    ),
    { numRuns: 30 },
  );
});
