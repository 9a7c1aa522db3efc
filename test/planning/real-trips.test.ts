import { describe, expect, it } from '@jest/globals';
import { distanceKm, minutesBetween } from '@portolan/domain';
import { everyScenario, guide, namesOf, ofKind, placeNamed } from '../support/world.js';

const visitsOf = ({ items }) => ofKind(items, 'visit');
const legsOf = ({ items }) => ofKind(items, 'transport');
const sightOf = ({ place }) => guide.sightsOf(place).find(({ id }) => id === place.id);

describe('every scenario', () => {
  it.each([
    ['A week in Peru in June from Miami', 'Machu Picchu'],
    ['Beijing for 5 days in October from Seoul', 'Great Wall'],
    ['Egypt with a Nile cruise, 11 days in February from London', 'Pyramids of Giza'],
    ['A week in New York in May from London', 'Statue of Liberty'],
    ['We want to see Petra. 8 days in April from Berlin', 'Petra'],
    ['Luxor and a Nile cruise, 9 days in November from Dubai', 'Karnak'],
    ['Marrakesh and a night in the Sahara, 7 days in October from Madrid', 'Erg Chebbi'],
    ['Oktoberfest, 5 days from Dublin', 'Oktoberfest'],
    ['The Camino, 9 days in May from Cork', 'Camino'],
    ['The Icefields Parkway, 10 days in September from Denver', 'Athabasca'],
  ])('of “%s” visits %s', async (text, name) => {
    for (const scenario of await everyScenario(text))
      expect(visitsOf(scenario).map(({ title }) => title)).toContainEqual(
        expect.stringContaining(name),
      );
  });

  it('flies from Manchester to Crete direct, and has something for each whole day', async () => {
    for (const scenario of await everyScenario('Crete, 3-10 July from Manchester, two adults')) {
      expect(legsOf(scenario).filter(({ mode }) => mode === 'flight')).toHaveLength(2);
      const dates = new Set(visitsOf(scenario).map(({ start }) => start.date));
      expect(dates.size).toBeGreaterThanOrEqual(6);
    }
  });

  it('keeps to a named country within a region that crosses its border', async () => {
    for (const { stops } of await everyScenario(
      'Peru and Lake Titicaca, 14 days in May from Miami',
    ))
      expect([...new Set(stops.map(({ place }) => place.countryCode))]).toEqual(['PE']);
  });

  it('of a fortnight for a season sees more of the country than one town', async () => {
    for (const { stops } of await everyScenario('Cherry blossom in Japan, two weeks from Seattle'))
      expect(stops.length).toBeGreaterThan(1);
  });

  it('skis a week from one base', async () => {
    for (const scenario of await everyScenario('Skiing in the Alps, 13-20 February from London')) {
      expect(scenario.stops).toHaveLength(1);
      expect(
        visitsOf(scenario).filter((visit) => sightOf(visit)?.kind === 'ski').length,
      ).toBeGreaterThanOrEqual(4);
    }
  });
});

describe('a named route', () => {
  it('is driven in order, in the direction asked for', async () => {
    const text = 'Route 66 from Los Angeles to Chicago, 3 weeks in May, from London';
    for (const scenario of await everyScenario(text)) {
      const east = scenario.stops.map(({ place }) => place.lon);
      expect(east).toEqual(east.toSorted((a, b) => a - b));
      expect(legsOf(scenario).filter(({ mode }) => mode === 'flight')).toHaveLength(2);
    }
  });

  it('closes its loop within a limit on driving', async () => {
    const text = 'Iceland Ring Road, 10 days in August from Boston, max 4 hours driving a day';
    for (const scenario of await everyScenario(text)) {
      expect(namesOf(scenario.stops).at(-1)).toBe(namesOf(scenario.stops)[0]);
      const drives = legsOf(scenario).filter(({ mode }) => mode === 'car');
      for (const day of Map.groupBy(drives, ({ start }) => start.date).values()) {
        const minutes = day.reduce((sum, { start, end }) => sum + minutesBetween(start, end), 0);
        expect(minutes).toBeLessThanOrEqual(4 * 60 + 10);
      }
    }
  });

  it('is ridden by train, whatever a bus would save', async () => {
    for (const scenario of await everyScenario(
      'Switzerland with the Glacier Express, 8 days in July from Oslo',
    )) {
      const stops = ['Zermatt', 'Chur', 'St Moritz'];
      const between = legsOf(scenario).filter(
        ({ from, to }) => stops.includes(from.name) && stops.includes(to.name),
      );
      expect([...new Set(between.map(({ mode }) => mode))]).toEqual(['train']);
    }
  });
});

describe('fixed dates', () => {
  it('leave time to be at the door by the last day', async () => {
    const text =
      'Conference in Singapore 11-13 May, then 3 nights in Penang. 9 days from Christchurch';
    for (const scenario of await everyScenario(text))
      expect(legsOf(scenario).at(-1).end.date).toBe(scenario.end);
  });

  it('are reached the day before, and leave the next stop its share', async () => {
    const text = 'Wedding in Marrakesh on 15 May, then Essaouira. 9 days from London';
    for (const scenario of await everyScenario(text)) {
      const [first, second] = scenario.stops;
      expect(namesOf(scenario.stops)).toEqual(['Marrakesh', 'Essaouira']);
      expect(first.arrive < '2027-05-15' && '2027-05-15' < first.depart).toBe(true);
      expect(second.nights).toBeGreaterThanOrEqual(3);
      expect(visitsOf(scenario).filter(({ start }) => start.date === '2027-05-15')).toEqual([]);
    }
  });
});

describe('the days', () => {
  it.each([
    [
      'Northern lights in Tromsø, 5 nights in October from Oslo',
      'Northern Lights',
      '19:30',
      '23:00',
    ],
    ['Cappadocia, 4 days in May from Istanbul', 'Balloon', '04:00', '07:00'],
  ])('of “%s” have %s at its hour', async (text, name, earliest, latest) => {
    const all = (await everyScenario(text)).flatMap(visitsOf);
    const times = all.filter(({ title }) => title.includes(name)).map(({ start }) => start.time);
    expect(times).not.toEqual([]);
    expect(times.filter((time) => time < earliest || time > latest)).toEqual([]);
  });

  it('of a trek each end somewhere further on', async () => {
    const [scenario] = await everyScenario('Everest Base Camp, 19 days in October from Prague');
    const places = visitsOf(scenario).map(({ place }) => place);
    const namche = placeNamed('Namche Bazaar');
    expect(places.some((place) => distanceKm(place, namche) < 2)).toBe(true);
  });

  it('have no steps for a wheelchair', async () => {
    for (const scenario of await everyScenario('Rome 4-9 May from Paris, I use a wheelchair')) {
      const access = visitsOf(scenario).map((visit) => sightOf(visit)?.access);
      expect(access).toContain('step-free');
      expect(access.filter((one) => one === 'steps' || one === 'strenuous')).toEqual([]);
    }
  });

  it('of three nights in a great city are not spent in another', async () => {
    for (const scenario of await everyScenario('Rome from Berlin, 4 to 7 May'))
      expect(legsOf(scenario).filter(({ title }) => title.startsWith('Day trip'))).toEqual([]);
  });
});

it('offers trips across a budget, each with its reason', async () => {
  const scenarios = await everyScenario(
    '10 days in Portugal in May from Berlin, two adults, under €3,000',
  );
  const totals = scenarios.map(({ cost }) => cost.total.minorUnits);
  expect(Math.max(...totals)).toBeGreaterThan(1.15 * Math.min(...totals));
  expect(Math.max(...totals)).toBeLessThanOrEqual(300_000);
  expect(new Set(scenarios.map(({ reason }) => reason)).size).toBe(scenarios.length);
});
