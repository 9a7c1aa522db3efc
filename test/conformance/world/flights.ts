import { NO_SOURCES, standalonePlanner } from '@portolan/application';
import { briefSchema, distanceKm, toMajorUnits } from '@portolan/domain';
import { median } from '../../bench/benchmark.ts';
import { type Measure, percent, readTable } from './tables.ts';

const TODAY = '2027-01-02';
const PAIRS = 400;
const pairOf = (a, b) => [a, b].sort().join();

/** So many, spread evenly through a sorted table. */
function sampleOf<T>(all: readonly T[], count: number): T[] {
  return Array.from(
    { length: count },
    (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)],
  );
}

/** Plans trips between towns that three airlines join, and between destinations of the guide. */
export async function auditFlights(world, folder: string): Promise<Measure[]> {
  const { atlas, guide } = world;
  const planner = standalonePlanner({ ...world, travelSources: NO_SOURCES });
  const routes = readTable(folder, 'direct-flights.csv');
  const real = new Set(routes.map(({ a, b }) => pairOf(a, b)));
  const townOf = (iata) => {
    const airport = atlas.named(iata).find(({ place }) => place.iata === iata)?.place;
    return airport && atlas.townAt(airport);
  };
  const flightsOf = async ([origin, destination], month) => {
    const brief = briefSchema.parse({
      origin,
      destinations: [destination],
      month,
      days: 8,
      adults: 2,
    });
    const plan = await planner.plan(brief, { today: TODAY }).catch(() => undefined);
    return (plan?.scenarios ?? []).map(({ items }) =>
      items.filter(({ mode }) => mode === 'flight'),
    );
  };
  const planAll = async (pairs, monthOf = (index) => 2 + (index % 11)) => {
    const plans = [];
    for (const [index, pair] of pairs.entries())
      plans.push(await flightsOf(pair, `2027-${String(monthOf(index)).padStart(2, '0')}`));
    return plans;
  };

  const busy = routes
    .filter(({ airlines }) => Number(airlines) >= 3)
    .map(({ a, b }) => [townOf(a), townOf(b)])
    .filter(([a, b]) => a && b && a.countryCode !== b.countryCode && distanceKm(a, b) > 1200);
  // The table has no seasons, and most holiday routes in it are flown only in summer.
  const [inJune, direct] = [
    await planAll(sampleOf(busy, PAIRS), () => 6),
    await planAll(sampleOf(busy, PAIRS)),
  ];
  const fliesDirect = (plan) => plan.length > 0 && plan.every((flights) => flights.length <= 2);

  const destinations = guide
    .candidates({ limit: Infinity })
    .map(({ destination }) => destination.place);
  const homes = sampleOf(busy, 97).map(([home]) => home);
  const anywhere = await planAll(
    sampleOf(destinations, PAIRS).map((place, index) => [homes[index % homes.length], place]),
  );
  const isReal = ({ from, to }) => real.has(pairOf(from.iata, to.iata));
  return [
    {
      name: 'Busy international pairs on which every scenario flies direct in June, %',
      ...percent(inJune, fliesDirect),
      least: 90,
    },
    { name: 'The same from February to December, %', ...percent(direct, fliesDirect) },
    {
      name: 'Flights planned on those pairs that exist, %',
      ...percent(direct.flat(2), isReal),
      least: 97,
    },
    {
      name: 'Flights planned to any destination that exist, %',
      ...percent(anywhere.flat(2), isReal),
      least: 97,
    },
    {
      name: 'Trips to any destination that are planned, %',
      ...percent(anywhere, (plan) => plan.length > 0),
    },
  ];
}

/** One adult's estimated fare in the middle of each quarter of the last year, against the cheapest airline's mean. */
export function auditFares({ atlas, estimator }, folder: string): Measure[] {
  const rows = readTable(folder, 'prices/us-air-fares.csv');
  const quarters = [...new Set(rows.map(({ Year, quarter }) => Year + quarter))].sort().slice(-4);
  const townOf = (market) => {
    const [, town, state] = /^([^,/]+)[^,]*, ([A-Z]{2})/.exec(market) ?? [];
    return atlas.named(town ?? '', state)[0]?.place;
  };
  const fares = rows
    .filter(({ Year, quarter }) => quarters.includes(Year + quarter))
    .flatMap(({ city1, city2, quarter, fare_low: fare }) => {
      const [from, to] = [townOf(city1), townOf(city2)];
      const date = `2027-${String(3 * Number(quarter) - 1).padStart(2, '0')}-12`;
      const pricing = { party: { adults: 1, childAges: [] }, currency: 'USD', date };
      const [flights] = (from && to ? estimator.connections(from, to, pricing) : [])
        .map(({ legs }) => legs.filter(({ mode }) => mode === 'flight'))
        .filter((legs) => legs.length > 0);
      const sum = (bound) =>
        flights.reduce(
          (total, { price }) => total + toMajorUnits({ ...price, minorUnits: price[bound] }),
          0,
        );
      return flights
        ? {
            real: Number(fare.slice(1)),
            estimate: sum('minorUnits'),
            low: sum('low'),
            high: sum('high'),
          }
        : [];
    });
  const errors = fares.map(({ real, estimate }) => (100 * Math.abs(estimate - real)) / real);
  return [
    {
      name: 'Median error of fares in the United States, %',
      value: median(errors),
      of: errors.length,
      most: 25,
    },
    {
      name: 'Those fares inside the range, %',
      ...percent(fares, ({ real, low, high }) => low <= real && real <= high),
      least: 80,
    },
  ];
}
