import { describe, expect, it } from '@jest/globals';
import { addDays, datesFrom, daysOf } from '@portolan/domain';
import { chooseAlternatives } from '../../src/scenarios/alternatives.js';
import {
  ALDER,
  BIRCH,
  CEDAR,
  DOGWOOD,
  HOME,
  START,
  drafts,
  errorsIn,
  euros,
  leg,
  named,
  ofKind,
  optional,
  sightIn,
  sightsIn,
  waysBetween,
} from '../world.js';

const draft = (fields) => drafts({ candidates: [named(ALDER)], ...fields })[0];
const totalOf = ({ cost }) => cost.total.minorUnits / 100;
const budget = (amount) => ({ minorUnits: 100 * amount, currency: 'EUR' });
const alsoWith =
  (...sights) =>
  (town) => ({ sights: [...sightsIn(town), ...sights] });
const visitsTo = ({ items }, { id }) =>
  ofKind(items, 'visit').filter(({ place }) => place.id === id);

describe('a whole trip', () => {
  const trip = draft({ candidates: [named(ALDER), named(BIRCH)] });

  it('has a bed for every night, no error, and a count of its hotel changes', () => {
    expect(daysOf(trip).map(({ stays }) => stays.length)).toEqual([1, 1, 1, 1, 1, 1, 0]);
    expect([errorsIn(trip.findings), trip.hotelChanges]).toEqual([[], 1]);
  });

  it('has a likely range, well inside the sum of every extreme', () => {
    const { minorUnits, low, high } = trip.cost.total;
    expect(high / minorUnits).toBeGreaterThan(1.1);
    expect(high / minorUnits).toBeLessThan(1.3);
    expect(low / minorUnits).toBeGreaterThan(0.77);
  });
});

describe('a budget', () => {
  const candidates = [named(ALDER), named(BIRCH)];
  const [plainest, usual] = ['budget', 'standard'].map((comfort) =>
    totalOf(draft({ candidates, brief: { comfort } })),
  );

  it('between two standards buys better rooms at one of the stops', () => {
    const trip = draft({ candidates, brief: { budget: budget(plainest + 240) } });
    expect(totalOf(trip)).toBe(plainest + 180);
    expect(trip.reasoning.join(' ')).toMatch(/a standard better than that in/);
  });

  it('to spare is spent on high-end rooms by the calm style alone', () => {
    const trips = drafts({
      candidates,
      styles: ['balanced', 'calm'],
      brief: { budget: budget(3 * usual) },
    });
    expect(trips.map(({ comfort }) => comfort)).toEqual(['standard', 'premium']);
  });

  it('that leaves out the flights grows by their fares', () => {
    const ways = (from, to) => [{ legs: [leg('flight', from, to, 60, 400)] }];
    const trip = draft({ ways, brief: { budget: budget(900), budgetExcludesFlights: true } });
    expect([trip.brief.budget, errorsIn(trip.findings)]).toEqual([budget(1700), []]);
  });
});

describe('a day out', () => {
  const ride = { mode: 'train', minutes: 210, price: euros(0) };
  const ruins = sightIn(ALDER, 'Lost City', {
    km: 90,
    rank: 5,
    minutes: 180,
    excursion: { by: 'train', minutes: 210 },
    ride,
  });

  it('hours away has its ride there and back, on a whole day', () => {
    const trip = draft({ stopWith: alsoWith(ruins) });
    const [visit] = visitsTo(trip, ruins);
    const day = trip.items.filter(
      ({ start, kind }) => start.date === visit.start.date && kind !== 'note',
    );
    expect(day.map(({ title }) => title)).toEqual([
      'Excursion to Lost City',
      'Lost City',
      'Back to Alder',
    ]);
    expect(trip.findings).toEqual([]);
  });

  it('on the slopes comes again on most days, but only in season', () => {
    const slopes = (months) =>
      sightIn(ALDER, 'Slopes', { kind: 'ski', rank: 5, minutes: 360, daily: true, months });
    expect(
      visitsTo(draft({ stopWith: alsoWith(slopes([5])) }), slopes()).length,
    ).toBeGreaterThanOrEqual(3);
    expect(visitsTo(draft({ stopWith: alsoWith(slopes([1, 2])) }), slopes())).toEqual([]);
  });

  it('of several days takes its nights with it, and is paid for once', () => {
    const trek = sightIn(ALDER, 'High Trail', { km: 40, days: 3, minutes: 420, price: euros(800) });
    const trip = draft({ days: 8, mustSee: [trek], stopWith: alsoWith(trek) });
    const days = visitsTo(trip, trek).map(({ start }) => start.date);
    expect(days).toEqual(datesFrom(days[0], addDays(days[0], 2)));
    expect(ofKind(trip.items, 'stay').map(({ place }) => place.name)).toEqual([
      'Alder',
      'High Trail',
      'Alder',
    ]);
    expect([trip.cost.activities.minorUnits, trip.cost.lodging.minorUnits, trip.findings]).toEqual([
      80_000,
      5 * 12_000,
      [],
    ]);
  });

  it('at the beach fills the days that nothing else does', () => {
    const beach = sightIn(ALDER, 'Long Sands', { kind: 'beach', minutes: 240, daily: true });
    expect(visitsTo(draft({ stopWith: () => ({ sights: [beach] }) }), beach)).toHaveLength(5);
  });
});

describe('the party', () => {
  const [tower, summit] = [
    sightIn(ALDER, 'Tower', { rank: 5, access: 'steps' }),
    sightIn(ALDER, 'Summit', { rank: 5, access: 'strenuous' }),
  ];
  const seenBy = (brief) => {
    const trip = draft({ brief, stopWith: alsoWith(tower, summit) });
    return [tower, summit].map((sight) => visitsTo(trip, sight).length);
  };

  it('is kept from what it cannot manage', () => {
    expect(seenBy({})).toEqual([1, 1]);
    expect(seenBy({ mobility: 'limited' })).toEqual([1, 0]);
    expect(seenBy({ mobility: 'wheelchair' })).toEqual([0, 0]);
    expect(seenBy({ childAges: [2] })).toEqual([1, 0]);
  });

  it('with a toddler goes back for a nap', () => {
    const { items, findings } = draft({ days: 4, brief: { childAges: [2] } });
    expect([items.filter(({ title }) => title === 'Back for a nap').length, findings]).toEqual([
      2,
      [],
    ]);
  });

  it('is shown nothing that it dislikes', () => {
    const gallery = sightIn(ALDER, 'Gallery', { kind: 'museum', rank: 5 });
    expect(
      visitsTo(draft({ brief: { dislikes: ['art'] }, stopWith: alsoWith(gallery) }), gallery),
    ).toEqual([]);
  });

  it('has the day of a wedding to itself', () => {
    const day = addDays(START, 2);
    const { items } = draft({
      stopWith: () => ({ engagements: [{ title: 'Wedding', start: day, end: day }] }),
    });
    expect(items.filter(({ start }) => start.date === day).map(({ title }) => title)).toEqual([
      'Wedding',
    ]);
  });
});

describe('a must-see that is never on', () => {
  const fair = sightIn(ALDER, 'Fair', { dates: [{ start: '2027-09-01', end: '2027-09-05' }] });
  const fields = { mustSee: [fair], stopWith: alsoWith(fair) };

  it('spoils the trip, unless it may be missed, which is then said', () => {
    expect(() => draft(fields)).toThrow(/no time to see Fair/);
    expect(draft({ ...fields, mayMiss: true }).findings).toMatchObject([
      { code: 'must-see-missed' },
    ]);
  });
});

describe('a car', () => {
  const hiredDays = ({ items }) =>
    items
      .filter(({ title }) => title.startsWith('Car hire'))
      .reduce((days, { price }) => days + price.minorUnits / 5500, 0);
  const candidates = [ALDER, BIRCH, CEDAR].map((town) => named(town));

  it('is hired from the first drive to the last after a flight, and not at all from home', () => {
    const ways = (from, to, avoided) =>
      [from, to].includes(HOME)
        ? [{ legs: [leg('flight', from, to, 60)] }]
        : waysBetween(from, to, avoided);
    expect(hiredDays(draft({ candidates, ways, brief: { avoidModes: ['train', 'bus'] } }))).toBe(3);
    expect(
      hiredDays(draft({ candidates, brief: { avoidModes: ['flight', 'train', 'bus'] } })),
    ).toBe(0);
  });
});

it('offers trips that differ, each with a reason of its own', () => {
  const candidates = [ALDER, BIRCH, CEDAR, DOGWOOD].map((town, rank) =>
    optional(town, { appeal: 1 - rank / 5, idealNights: 3 }),
  );
  const offered = chooseAlternatives(
    drafts({ candidates, days: 10, styles: ['thrifty', 'balanced', 'calm', 'thorough'] }),
  );
  expect(offered.map(({ label }) => label)).toEqual([
    'Cheapest',
    expect.any(String),
    expect.any(String),
  ]);
  expect(offered[0].reason).toMatch(/^It costs €\d+ less than the next, with simple rooms/);
  expect(new Set(offered.map(({ reason }) => reason)).size).toBe(3);
  expect(totalOf(offered[2]) / totalOf(offered[0])).toBeGreaterThan(1.3);
});
