import { type Item, addDays, checkItinerary, timeOfDay } from '@portolan/domain';
import { type BenchmarkResult, median, timed } from './benchmark.ts';

const SIZES = [250, 500, 1000, 2000];
const RUNS = 9;
const VISITS_A_DAY = 5;
const START = '2027-01-01';
const ZONE = 'Europe/Rome';

/** Milliseconds to check ever longer itineraries, in which one visit in five is at a closed door. */
export default function checker(): BenchmarkResult {
  const entries = SIZES.map((size) => {
    const items = Array.from({ length: size }, (_, index) => visit(index));
    const trip = { items, start: START, end: addDays(START, size / VISITS_A_DAY), holidays: {} };
    const times = Array.from({ length: RUNS }, () => timed(() => checkItinerary(trip)).ms);
    return [`${size} items`, Number(median(times).toFixed(1))];
  });
  return { summary: Object.fromEntries(entries) };
}

function visit(index: number): Item {
  const date = addDays(START, Math.floor(index / VISITS_A_DAY));
  const begins = (9 + 2 * (index % VISITS_A_DAY)) * 60;
  return {
    kind: 'visit',
    id: `visit-${index}`,
    title: `Sight ${index}`,
    place: {
      name: 'Rome',
      lat: 41.89 + (index % 7) / 500,
      lon: 12.48,
      countryCode: 'IT',
      zone: ZONE,
    },
    start: { date, time: timeOfDay(begins), zone: ZONE },
    end: { date, time: timeOfDay(begins + 60), zone: ZONE },
    openingHours: '10:00-19:00',
  };
}
