import { type BenchmarkOptions, type BenchmarkResult, readRows } from './benchmark.ts';
import { type BenchmarkPlace, type Instance, solveInstance } from './orienteering.ts';

type Row = Instance<BenchmarkPlace & { readonly open: number; readonly close: number }>;

/** Team orienteering with time windows: each instance with one to four days. */
export default function toptw({ folder, ms }: BenchmarkOptions): BenchmarkResult {
  const answers = readRows<Row>(folder, 'instances.jsonl').flatMap((row) =>
    [1, 2, 3, 4].map((days) => ({
      id: row.id,
      m: days,
      ...solveInstance(row, { days, ms }, ({ open, close }) => [open, close]),
    })),
  );
  return { answers };
}
