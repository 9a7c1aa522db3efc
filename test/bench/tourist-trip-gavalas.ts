import type { TimeWindow } from '@portolan/planner';
import { type BenchmarkOptions, type BenchmarkResult, readRows } from './benchmark.ts';
import { type BenchmarkPlace, type Instance, solveInstance } from './orienteering.ts';

/** `hours` has a window for each weekday from Monday, and `[0, 0]` is closed. */
interface Row extends Instance<BenchmarkPlace & { readonly hours: readonly TimeWindow[] }> {
  readonly days: number;
  readonly startWeekday: number;
}

/** City sightseeing with weekly closing days. */
export default function touristTrips({ folder, ms }: BenchmarkOptions): BenchmarkResult {
  const answers = readRows<Row>(folder, 'instances.jsonl').map((row) => ({
    id: row.id,
    ...solveInstance(row, { days: row.days, ms }, ({ hours }, day) => {
      const window = hours[(row.startWeekday + day) % 7];
      return window?.[1] === 0 ? undefined : window;
    }),
  }));
  return { answers };
}
