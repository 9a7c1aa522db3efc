import { describe, expect, it } from '@jest/globals';
import { datesFrom, daysOf, minutesBetween } from '@portolan/domain';
import { everyScenario, namesOf, ofKind, placeNamed, plan } from '../support/world.js';

const legsOf = ({ items }) => ofKind(items, 'transport');
const stopIn = ({ stops }, name) => stops.find(({ place }) => place.name === name);

describe('a trip', () => {
  it('goes there and back, with a bed every night and a plan for every day', async () => {
    for (const scenario of await everyScenario('10 days in Portugal in May from Berlin')) {
      const days = daysOf(scenario);
      expect(days).toHaveLength(10);
      expect(days.map(({ stays }) => stays.length)).toEqual([...Array(9).fill(1), 0]);
      expect(days.filter(({ items }) => items.length === 0)).toEqual([]);
      expect([legsOf(scenario)[0].from.iata, legsOf(scenario).at(-1).to.iata]).toEqual([
        'BER',
        'BER',
      ]);
    }
  });

  it.each([
    ['3 days in Paris in April 2028', '2028-04-16'],
    ['4 days in Barcelona in April 2028', '2028-04-16'],
    ['10 days in Vienna in March', '2027-03-28'],
  ])('of %s keeps clear of Easter', async (trip, easter) => {
    const [{ start, end }] = (await plan(`${trip} from Berlin`)).scenarios;
    expect(start.slice(0, 7)).toBe(easter.slice(0, 7));
    expect(datesFrom(start, end)).not.toContain(easter);
  });

  it('is the same every time', async () => {
    const [first, second] = [
      await plan('a week in Japan in April from Seoul'),
      await plan('a week in Japan in April from Seoul'),
    ];
    expect(second.scenarios.map(({ items }) => items)).toEqual(
      first.scenarios.map(({ items }) => items),
    );
  });

  it('leaves the days free where there is no guide', async () => {
    for (const { items, reasoning } of await everyScenario('4 days in Kuopio in June from Oslo')) {
      expect(ofKind(items, 'visit')).toEqual([]);
      expect(reasoning.join(' ')).toMatch(/no sights in Kuopio/);
      const freeDays = items.filter(({ purpose, start }) => purpose === 'free-time' && !start.time);
      expect(freeDays.map(({ notes }) => /no sights.*tourist office/.test(notes))).toEqual([
        true,
        true,
      ]);
    }
  });

  it('labels every price and planned time as an estimate, with a range', async () => {
    const [{ items }] = await everyScenario('5 days in Rome in May from Paris');
    for (const { price } of items.filter((item) => item.price?.minorUnits > 0)) {
      expect(price.basis).toBe('estimate');
      expect(price.low).toBeLessThan(price.high);
    }
    expect(new Set(ofKind(items, 'transport').map(({ timeBasis }) => timeBasis))).toEqual(
      new Set(['estimate']),
    );
  });

  it('warns of the wrong season', async () => {
    const [{ findings }] = await everyScenario('5 days in Dubai in July from London');
    expect(findings).toContainEqual(
      expect.objectContaining({ code: 'off-season', severity: 'warning' }),
    );
  });
});

describe('the route', () => {
  it('puts towns in a sensible order, however they were listed', async () => {
    const text = 'Rome, Venice, Naples and Florence for 12 days in May from London';
    for (const { stops } of await everyScenario(text)) {
      const southward =
        namesOf(stops)[0] === 'Venice' ? namesOf(stops) : namesOf(stops).toReversed();
      expect(southward).toEqual(['Venice', 'Florence', 'Rome', 'Naples']);
    }
  });

  it('keeps a fixed date, the nights asked for and a town left out', async () => {
    const text =
      '10 days in Portugal in May from Berlin, in Porto on the 12th, 2 nights in Faro, not Lisbon';
    for (const scenario of await everyScenario(text)) {
      const { arrive, depart } = stopIn(scenario, 'Porto');
      expect(arrive <= '2027-05-12' && '2027-05-12' <= depart).toBe(true);
      expect(stopIn(scenario, 'Faro').nights).toBe(2);
      expect(stopIn(scenario, 'Lisbon')).toBeUndefined();
    }
  });

  it('adds the nights of a long flight to a length that was only implied', async () => {
    for (const scenario of await everyScenario(
      '3 nights in Tokyo and 2 nights in Kyoto in April from London',
    )) {
      expect([stopIn(scenario, 'Tokyo').nights, stopIn(scenario, 'Kyoto').nights]).toEqual([3, 2]);
    }
  });

  it('takes no excluded mode', async () => {
    for (const scenario of await everyScenario(
      'Prague and Vienna from Munich, 7 days in June, no flights or buses',
    )) {
      expect(legsOf(scenario).filter(({ mode }) => mode === 'flight' || mode === 'bus')).toEqual(
        [],
      );
    }
  });

  it('changes no planes when asked for direct flights', async () => {
    for (const { stress } of await everyScenario(
      'a week in New York in May from London, direct only',
    )) {
      expect(new Set(stress.journeys.map(({ transfers }) => transfers))).toEqual(new Set([0]));
    }
  });

  it('ends at the last stop one way, and in another town open-jaw', async () => {
    const [oneWay] = await everyScenario('one way from London to Rome, 4 days in May');
    expect(legsOf(oneWay).at(-1).to.countryCode).toBe('IT');
    const [openJaw] = await everyScenario('4 days in Rome in May from London, back to Dublin');
    expect(legsOf(openJaw).at(-1).to.countryCode).toBe('IE');
  });

  it('leaves time between a flight and the ride on from it', async () => {
    const [scenario] = await everyScenario('4 days in Siena in May from New York');
    const legs = legsOf(scenario);
    const landing = legs.findIndex(
      ({ mode }, index) => mode === 'flight' && legs[index + 1]?.mode !== 'flight',
    );
    expect(minutesBetween(legs[landing].end, legs[landing + 1].start)).toBeGreaterThanOrEqual(90);
  });

  it('crosses the date line', async () => {
    const [scenario] = await everyScenario('10 days in Auckland in March from Los Angeles');
    expect(legsOf(scenario).at(-1).end.date).toBe(scenario.end);
  });

  it('sees a must-see', async () => {
    for (const { items } of await everyScenario(
      '8 days in Italy in May from Paris, must see the Uffizi',
    )) {
      expect(ofKind(items, 'visit').map(({ title }) => title)).toContain('Uffizi Gallery');
    }
  });

  it.each([
    ['a week in Honolulu in May from Paris, no flights', /No way from Paris to Honolulu/],
    ['Rome, Paris, Madrid and Oslo for 3 days in May from Berlin', /takes 5 days, not 3/],
  ])('says why “%s” cannot be done', async (text, reason) => {
    await expect(plan(text)).rejects.toMatchObject({
      code: 'plan.impossible',
      message: expect.stringMatching(reason),
    });
  });

  it.each([
    [{ days: 91 }, /1 to 90 days/],
    [{ adults: 21 }, /up to 20 people/],
    [{ stopCount: 16 }, /up to 15 stops/],
  ])('refuses %j, which is past a limit', async (fields, reason) => {
    await expect(plan('a week in Italy in May from Paris', fields)).rejects.toThrow(reason);
  });
});

describe('what is already arranged', () => {
  const flight = {
    kind: 'transport',
    id: 'my-flight',
    title: 'My flight',
    mode: 'flight',
    from: placeNamed('BER'),
    to: placeNamed('FCO'),
    start: { date: '2027-05-03', time: '15:00' },
    end: { date: '2027-05-03', time: '17:10' },
  };
  const flat = {
    kind: 'stay',
    id: 'my-flat',
    title: 'My flat',
    place: placeNamed('Rome'),
    start: { date: '2027-05-03' },
    end: { date: '2027-05-05' },
  };

  it('is kept, and only the rest is planned', async () => {
    for (const { items } of await everyScenario('Rome from Berlin, 3 to 7 May', {
      arranged: [flight, flat],
    })) {
      expect(items).toContainEqual(
        expect.objectContaining({
          id: 'my-flight',
          booked: true,
          start: expect.objectContaining(flight.start),
        }),
      );
      expect(ofKind(items, 'transport').filter(({ mode }) => mode === 'flight')).toHaveLength(2);
      expect(ofKind(items, 'stay').map(({ start }) => start.date)).toEqual([
        '2027-05-03',
        '2027-05-05',
      ]);
    }
  });

  it('is followed by a hired car that is priced between its drives', async () => {
    const text =
      '2 nights in Rome, 3 in Florence and 2 in Venice from Berlin on 3 May, we will rent a car';
    for (const { items } of await everyScenario(text, { arranged: [flight] }))
      expect(items).toContainEqual(
        expect.objectContaining({ title: expect.stringMatching(/^Car hire in Florence/) }),
      );
  });

  it('costs nothing more', async () => {
    const [{ cost }] = await everyScenario(
      '4 days in Kuopio from 3 May, flights and hotel are booked',
    );
    expect([cost.transport.minorUnits, cost.lodging.minorUnits]).toEqual([0, 0]);
  });
});

describe('what a seasoned traveller expects', () => {
  const isOuting = ({ title }) => /^(Excursion|Day trip|Back) to/.test(title);
  const modesOf = (scenario) =>
    legsOf(scenario)
      .filter((leg) => !isOuting(leg))
      .map(({ mode }) => mode);
  const visitsOn = ({ items }, date) =>
    ofKind(items, 'visit').filter(({ start }) => start.date === date);

  it('fits the days to the times of booked flights', async () => {
    const { scenarios } = await plan(
      'Barcelona 12-14 March, flights booked, landing at 21:30 and back at 18:00',
    );
    for (const scenario of scenarios) {
      expect(visitsOn(scenario, '2027-03-12')).toEqual([]);
      const ends = visitsOn(scenario, '2027-03-14').map(({ end }) => end.time);
      expect(ends.at(-1) > '11:00' && ends.at(-1) <= '15:00').toBe(true);
      const transfers = scenario.items.filter(({ purpose }) => purpose === 'transfer');
      expect(transfers.map(({ start, end }) => [start.date, start.time, end.time])).toEqual([
        ['2027-03-12', '21:30', '23:00'],
        ['2027-03-14', '15:00', '18:00'],
      ]);
      expect(scenario.findings).toEqual([]);
    }
  });

  it('takes a train over a drive or a flight that is about as long', async () => {
    const { scenarios } = await plan('Three days in Bamberg in May from Hamburg, two adults');
    expect(new Set(scenarios.flatMap(modesOf))).toEqual(new Set(['train']));
  });

  it('keeps a short, relaxed stay free of long day trips', async () => {
    const { scenarios } = await plan('5 relaxed days in Rome from Berlin, 10-14 May');
    const outings = scenarios.flatMap(legsOf).filter(isOuting);
    expect(outings.filter(({ start, end }) => minutesBetween(start, end) > 60)).toEqual([]);
  });

  it('changes planes at home after an airport with no flights abroad', async () => {
    const { scenarios } = await plan('A week in Kyoto in April from Manchester');
    const flights = scenarios.flatMap(({ items }) => items.filter(({ mode }) => mode === 'flight'));
    const abroad = flights.filter(({ from, to }) => from.countryCode !== to.countryCode);
    expect(abroad.flatMap(({ from, to }) => [from.iata, to.iata])).not.toContain('ITM');
  });

  it('flies over the ocean to a rail trip, and nowhere else', async () => {
    const { scenarios } = await plan('Prague and Kraków by train from Boston, 3-9 May');
    for (const scenario of scenarios)
      expect(modesOf(scenario).join(' ')).toMatch(/^(flight )+(train )+flight( flight)*$/);
  });

  it.each([
    ['Venice and Rome from Munich, 4 days in June, no flights', /^(car ?)+$|^((train|bus) ?)+$/],
    ['Florence and Siena by car from Munich, 4 days in May', /^car( car)+$/],
    [
      'A road trip to Los Angeles and San Francisco from Boston, 5 days in May',
      /^flight (car )+flight$/,
    ],
    ['Machu Picchu from Lima, 4 days in June', /^flight (train )+flight$/],
  ])('makes “%s” in a way that hangs together', async (text, modes) => {
    for (const scenario of (await plan(text)).scenarios)
      expect(modesOf(scenario).join(' ')).toMatch(modes);
  });

  it('prices a hired car on every day from the first drive to the last, once', async () => {
    const text =
      '2 nights in Porto, 3 in Coimbra and 2 in Lisbon from Berlin in May, we will rent a car';
    for (const { items } of await everyScenario(text)) {
      const drives = legsOf({ items }).filter(({ mode }) => mode === 'car');
      const hires = items.filter(({ title }) => title.startsWith('Car hire in'));
      const days = hires.reduce((sum, { title }) => sum + Number(/(\d+) days?$/.exec(title)[1]), 0);
      expect(days).toBeGreaterThanOrEqual(4);
      expect(days).toBeLessThanOrEqual(
        datesFrom(drives[0].start.date, drives.at(-1).start.date).length,
      );
    }
  });

  it('prices no hire for a car from home while it stands', async () => {
    for (const { items } of await everyScenario('Florence by car from Munich, 5 days in May'))
      expect(items.filter(({ title }) => title.startsWith('Car hire'))).toEqual([]);
  });

  it('takes children from Hakone to Kyoto by train', async () => {
    const { scenarios } = await plan(
      '4 nights in Tokyo, 1 in Hakone and 2 in Kyoto from London on 1 April, cheap, family of four',
    );
    for (const scenario of scenarios) {
      const legs = ofKind(scenario.items, 'transport');
      const between = legs.filter(
        ({ from, to }) => [from.name, to.name].sort().join() === 'Hakone,Kyoto',
      );
      expect(between.map(({ mode }) => mode)).toEqual(['train']);
      expect(modesOf(scenario)).not.toContain('ferry');
    }
  });

  it('leaves a country’s second town out of no fortnight there', async () => {
    const { scenarios } = await plan('Two weeks in Japan in April from London, family of four');
    for (const { stops } of scenarios) expect(namesOf(stops)).toContain('Kyoto');
  });

  it('starts late on the morning after a jet-lagged arrival', async () => {
    for (const scenario of (await plan('Tokyo from London, 1-7 April')).scenarios)
      expect(visitsOn(scenario, '2027-04-03')[0].start.time >= '10:30').toBe(true);
  });

  it('gives a town with no guide a day out, and leaves it half of its days', async () => {
    const [scenario] = (await plan('Leiria from Madrid, 3-6 May')).scenarios;
    const days = new Set(ofKind(scenario.items, 'visit').map(({ start }) => start.date));
    expect(['2027-05-04', '2027-05-05'].filter((date) => days.has(date))).toHaveLength(1);
  });
});
