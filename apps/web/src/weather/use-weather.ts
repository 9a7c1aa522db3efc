import {
  type Day,
  type WeatherResults,
  type WeatherSearch,
  type Place,
  daysBetween,
  distanceKm,
  endPlaceOf,
} from '@portolan/contracts';
import { type Query, useQueries, useQuery } from '@tanstack/react-query';
import { sessionQuery } from '../accounts/session';
import { request } from '../api/request';

const SAME_WEATHER_KM = 25;
const MOST_STRETCHES = 30;
const LONGEST_STRETCH_DAYS = 360;
const FRESH_MS = 30 * 60_000;
const RETRY_MS = 60_000;

type Stretch = WeatherSearch & { place: Place };

/** The weather on each day, where that day is spent. It arrives after the days and never holds them up. */
export function useWeather(days: readonly Day[]) {
  const travelData = useQuery(sessionQuery).data?.travelData ?? 'offline';
  const queries = (travelData === 'offline' ? [] : stretchesOf(days)).map((stretch) => ({
    queryKey: ['weather', stretch],
    queryFn: () => request<WeatherResults>('POST', '/searches/weather', stretch),
    staleTime: FRESH_MS,
    // A long trip asks for more than the source allows in one minute.
    refetchInterval: ({ state }: Query<WeatherResults>) =>
      state.data?.sources.some(({ problem }) => problem) ? RETRY_MS : false,
  }));
  const results = useQueries({ queries }).flatMap(({ data }) => data ?? []);
  const sources = results.flatMap((result) => result.sources);
  return {
    byDate: new Map(results.flatMap((result) => result.days).map((day) => [day.date, day])),
    sources,
    hasFailed: sources.some(({ problem }) => problem),
  };
}

/** A day goes by its sights, or else by its bed or wherever it ends. */
function stretchesOf(days: readonly Day[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { date, items, stays } of days) {
    const last = stretches.at(-1);
    const places = [
      ...items.filter(({ kind }) => kind === 'visit'),
      ...stays,
      ...items.toReversed(),
    ];
    const place = places.map(endPlaceOf).find(Boolean) ?? last?.place;
    if (!place) continue;
    const goesOn =
      last &&
      distanceKm(last.place, place) <= SAME_WEATHER_KM &&
      daysBetween(last.start, date) < LONGEST_STRETCH_DAYS;
    if (goesOn) last.end = date;
    else
      stretches.push({
        place: { name: place.name, lat: place.lat, lon: place.lon },
        start: date,
        end: date,
      });
  }
  return stretches.slice(0, MOST_STRETCHES);
}
