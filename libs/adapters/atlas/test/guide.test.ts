import { describe, expect, it } from '@jest/globals';
import { distanceKm, openIntervals } from '@portolan/domain';
import { readSightRow } from '../dist/compile/guide/sight-row.js';
import { openAtlas } from '../dist/index.js';

const { atlas, guide, estimator } = await openAtlas();
const destinations = guide.candidates({ limit: Infinity }).map(({ destination }) => destination);
const sights = destinations.flatMap((town) =>
  guide.sightsOf(town.place).map((sight) => ({ ...sight, town })),
);
const idsOf = (faulty) => faulty.map(({ place }) => place.id);
const named = (name, kind) => atlas.named(name).find(({ place }) => place.kind === kind).place;

/** Farther than this, a sight needs a way there. */
const FURTHEST_SIGHT_KM = 100;

it('covers at least 600 destinations and 7,000 sights, in 100 countries', () => {
  expect(destinations.length).toBeGreaterThanOrEqual(600);
  expect(sights.length).toBeGreaterThanOrEqual(7000);
  expect(new Set(destinations.map(({ place }) => place.countryCode)).size).toBeGreaterThanOrEqual(
    100,
  );
});

describe('every destination', () => {
  it('lies in its country, and is known to the atlas by its id and by its name', () => {
    const isElsewhere = ({ place: { name, lat, lon, countryCode } }) =>
      (atlas.locate({ name, lat, lon }).countryCode ?? countryCode) !== countryCode;
    const isUnknown = ({ place }) =>
      atlas.identify(place)?.id !== place.id ||
      !atlas.named(place.name).some((found) => found.place.id === place.id);
    expect(idsOf(destinations.filter((town) => isElsewhere(town) || isUnknown(town)))).toEqual([]);
  });

  it('can be reached from the other side of the world', () => {
    const homes = [named('London', 'city'), named('Sydney', 'city')];
    const pricing = { party: { adults: 2, childAges: [] }, currency: 'EUR', date: '2027-08-10' };
    const isCutOff = ({ place }) => {
      const [home] = homes.toSorted((a, b) => distanceKm(b, place) - distanceKm(a, place));
      return estimator.connections(home, place, pricing).length === 0;
    };
    expect(idsOf(destinations.filter(isCutOff))).toEqual([]);
  });
});

describe('every sight', () => {
  it('is near its destination or has a way there', () => {
    const isStray = ({ place, town, excursion, days }) =>
      !excursion && !days && distanceKm(place, town.place) > FURTHEST_SIGHT_KM;
    expect(idsOf(sights.filter(isStray))).toEqual([]);
  });

  it('has hours that can be read, and a price in a known currency', () => {
    const isFaulty = ({ place, openingHours, ticket }) =>
      (openingHours &&
        !openIntervals(openingHours, '2027-05-04', {
          place,
          holidays: { [place.countryCode]: [] },
        })) ||
      (ticket && !estimator.rates.has(ticket.currency));
    expect(idsOf(sights.filter(isFaulty))).toEqual([]);
  });
});

describe('a row of sights', () => {
  const read = (line) => readSightRow(line.split('|').map((column) => column.trim()));

  it('is read into its facts', () => {
    expect(
      read(
        'Falls / Chutes | -1.5 2.5 | hike 4 3h30 hiking views strenuous boat:45m season:11-2 | USD 40 | | = | Wet.',
      ),
    ).toMatchObject({
      name: 'Falls',
      aliases: ['Chutes'],
      minutes: 210,
      interests: ['hiking', 'views'],
      access: 'strenuous',
      excursion: { by: 'boat', minutes: 45 },
      months: [11, 12, 1, 2],
      ticket: { amount: 40, currency: 'USD' },
      wikipedia: 'Falls',
    });
  });

  it.each([
    'Falls | -1.5 2.5 | hike 4 3h hikking | | | | Wet.',
    'Falls | -91 2.5 | hike 4 3h hiking | | | | Wet.',
    'Falls | -1.5 2.5 | hike 4 3h hiking | | | Wet.',
  ])('with a slip is refused: %s', (line) => expect(() => read(line)).toThrow());
});

describe('candidates', () => {
  const best = (query) =>
    guide.candidates({ limit: 3, ...query }).map(({ destination }) => destination);

  it('in a country are its classics, unless a theme asks for others', () => {
    const within = named('Austria', 'country');
    expect(best({ within })[0].place.name).toBe('Vienna');
    for (const { profile } of best({ within, themes: ['skiing'], month: 2 }))
      expect(profile.themes).toContain('skiing');
  });

  it('anywhere are in season, and nearer to the origin than to the far side of the world', () => {
    const [perth, boston] = [named('Perth', 'city'), named('Boston', 'city')];
    for (const { place, goodMonths } of best({ themes: ['beaches'], month: 2, origin: boston })) {
      expect(goodMonths).toContain(2);
      expect(distanceKm(place, boston)).toBeLessThan(distanceKm(place, perth));
    }
  });
});

describe('events', () => {
  it.each([
    ['Oktoberfest', '2027-09-18'],
    ['Oktoberfest', '2028-09-16'],
    ['Rio Carnival', '2027-02-05'],
  ])('follow their rules: %s begins on %s', (name, start) => {
    expect(atlas.eventsNamed(name, `${start.slice(0, 4)}-01-01`)[0].start).toBe(start);
  });

  it('raise the price of a room while they last', () => {
    const night = (date) =>
      estimator.night(named('Munich', 'city'), 'standard', {
        party: { adults: 2, childAges: [] },
        currency: 'EUR',
        date,
      }).minorUnits;
    expect(night('2027-09-25')).toBeGreaterThan(1.5 * night('2027-09-10'));
  });
});
