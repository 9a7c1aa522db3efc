import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { type Brief, type Place, partyOf, toMajorUnits } from '@portolan/domain';
import { type BenchmarkOptions, type BenchmarkResult, readRows } from './benchmark.ts';

const TODAY = '2022-01-01';

interface Row {
  readonly id: string;
  readonly query: string;
  readonly brief: {
    origin: string;
    destination: string;
    dates: string[];
    people: number;
    budget: number;
  };
}

/** The share of requests whose origin, destination, dates, party and budget are all read right. */
export default async function travelPlanner({
  folder,
}: BenchmarkOptions): Promise<BenchmarkResult> {
  const reader = new BuiltInRequestReader((await openAtlas()).atlas);
  const answers = readRows<Row>(folder, 'queries.jsonl').map(({ id, query, brief }) => ({
    id,
    wrong: wrongFields(reader.read(query, TODAY).brief, brief),
  }));
  const right = answers.filter(({ wrong }) => wrong.length === 0).length;
  return { answers, summary: { cases: answers.length, right, share: right / answers.length } };
}

function wrongFields(read: Brief, wanted: Row['brief']): string[] {
  const { adults, childAges } = partyOf(read);
  const isRight = {
    origin: isCalled(read.origin, wanted.origin),
    destination:
      read.destinations.length === 1 && isCalled(read.destinations[0], wanted.destination),
    dates: read.start === wanted.dates[0] && read.end === wanted.dates.at(-1),
    party: adults + childAges.length === wanted.people,
    budget: read.budget?.currency === 'USD' && toMajorUnits(read.budget) === wanted.budget,
  };
  return Object.entries(isRight).flatMap(([field, right]) => (right ? [] : field));
}

/** Every place in the benchmark is in the United States, so a namesake abroad is wrong. */
function isCalled(place: Place | null | undefined, name: string): boolean {
  const fold = (text: string) => text.replace(/^(Saint|St\.?) /, 'St ');
  return place?.countryCode === 'US' && fold(place.name) === fold(name);
}
