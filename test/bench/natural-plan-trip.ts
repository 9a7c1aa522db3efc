import { orderStops } from '@portolan/planner';
import { type BenchmarkOptions, type BenchmarkResult, readRows, timed } from './benchmark.ts';

interface Row {
  readonly id: string;
  readonly totalDays: number;
  readonly cities: readonly { name: string; days: number }[];
  readonly windows: readonly { city: string; from: number; to: number }[];
  readonly flights: readonly [string, string][];
  readonly oneWayFlights: readonly [string, string][];
}

const SAME_DAY = { nights: 0, cost: 0 };

/** Cities to put in order, given their nights, fixed days and direct flights. */
export default function naturalPlanTrip({ folder }: BenchmarkOptions): BenchmarkResult {
  const answers = readRows<Row>(folder, 'instances.jsonl').map((row) => {
    const { result: order, ms } = timed(() => orderOf(row));
    return { id: row.id, order, ms };
  });
  return { answers };
}

function orderOf({ totalDays, cities, windows, flights, oneWayFlights }: Row): string[] {
  const links = new Set(
    [...flights, ...flights.map((pair) => pair.toReversed()), ...oneWayFlights].map(String),
  );
  // The benchmark numbers days from 1, and the planner from 0.
  const stops = cities.map(({ name, days }) => {
    const own = windows.filter(({ city }) => city === name);
    return {
      name,
      minNights: days - 1,
      maxNights: days - 1,
      arriveBy: Math.min(totalDays, ...own.map(({ from }) => from)) - 1,
      leaveFrom: Math.max(1, ...own.map(({ to }) => to)) - 1,
    };
  });
  const route = orderStops({
    stops,
    lastDay: totalDays - 1,
    passage: (from, to) =>
      !from || !to || links.has(`${from.name},${to.name}`) ? SAME_DAY : undefined,
  });
  return route?.map(({ name }) => name) ?? [];
}
