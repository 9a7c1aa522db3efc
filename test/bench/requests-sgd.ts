import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { type BenchmarkOptions, type BenchmarkResult, readRows, timed } from './benchmark.ts';

const TODAY = '2019-03-01';

/** Opening messages about flights, hotels, trains, buses and attractions. */
export default async function requestsSgd({ folder }: BenchmarkOptions): Promise<BenchmarkResult> {
  const reader = new BuiltInRequestReader((await openAtlas()).atlas);
  const answers = readRows<{ id: string; text: string }>(folder, 'first-turns.jsonl').map(
    ({ id, text }) => {
      const { result, ms } = timed(() => reader.read(text, TODAY));
      const { origin, destinations, start, end, adults, childAges } = result.brief;
      const people = adults === null ? null : adults + childAges.length;
      return {
        id,
        origin: origin?.name ?? null,
        destination: destinations[0]?.name ?? null,
        start,
        end,
        people,
        ms,
      };
    },
  );
  return { answers };
}
