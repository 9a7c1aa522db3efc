import { NO_SOURCES, standalonePlanner } from '@portolan/application';
import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { type BenchmarkResult, median } from './benchmark.ts';

const TODAY = '2027-01-10';
const RUNS = 5;
const ROUTES = [
  'Rome, Florence, Venice and Naples from Berlin',
  'Madrid, Seville, Granada and Barcelona from London',
  'Tokyo, Kyoto, Osaka and Hiroshima from Sydney',
  'Italy from New York',
];

/** Milliseconds from a brief to its scenarios, offline, on one thread. */
export default async function plans(): Promise<BenchmarkResult> {
  const world = await openAtlas();
  const reader = new BuiltInRequestReader(world.atlas);
  const planner = standalonePlanner({ ...world, travelSources: NO_SOURCES });

  const summary: Record<string, object> = {};
  for (const text of [14, 60].flatMap((days) =>
    ROUTES.map((route) => `${days} days in ${route}`),
  )) {
    const { brief } = reader.read(`${text} in May, two adults`, TODAY);
    const times: number[] = [];
    let scenarios = 0;
    for (let run = 0; run < RUNS; run += 1) {
      const began = performance.now();
      scenarios = (await planner.plan(brief, { today: TODAY })).scenarios.length;
      times.push(Math.round(performance.now() - began));
    }
    summary[text] = { scenarios, firstMs: times[0], medianMs: median(times) };
  }
  return { summary };
}
