import { NO_SOURCES, PlanFromText, standalonePlanner } from '@portolan/application';
import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { distanceKm } from '@portolan/domain';
import { type BenchmarkOptions, type BenchmarkResult, readRows } from './benchmark.ts';

interface Row {
  readonly name: string;
  readonly lat: number;
  readonly lon: number;
  /** A visit this near counts as seeing it. */
  readonly km: number;
}

const TODAY = '2027-01-02';
const HOMES = ['Manchester', 'Denver', 'Brisbane', 'Hamburg', 'Ottawa'];

/** The share of famous places that every scenario visits, when nothing else says where the trip goes. */
export default async function famousSights({ folder }: BenchmarkOptions): Promise<BenchmarkResult> {
  const world = await openAtlas();
  const planner = new PlanFromText({
    requestReader: new BuiltInRequestReader(world.atlas),
    tripPlanner: standalonePlanner({ ...world, travelSources: NO_SOURCES }),
  });
  const rows = readRows<Row>(folder || `${import.meta.dirname}/requests`, 'famous-sights.jsonl');
  const missed: string[] = [];
  for (const [index, row] of rows.entries()) {
    const month = row.lat < -30 ? 'February' : 'September';
    const text = `We want to see ${row.name}. 10 days in ${month} from ${HOMES[index % HOMES.length]}, 2 adults`;
    const plan = await planner.run(text, { today: TODAY }).catch(() => undefined);
    const isSeen = plan?.scenarios.every(({ items }) =>
      items.some((item) => item.kind === 'visit' && distanceKm(item.place, row) <= row.km),
    );
    if (!isSeen) missed.push(row.name);
  }
  return { summary: { places: rows.length, visited: rows.length - missed.length, missed } };
}
