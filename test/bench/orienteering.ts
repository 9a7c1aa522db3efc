import { type TimeWindow, solveOrienteering } from '@portolan/planner';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface BenchmarkPlace extends Point {
  readonly id: number;
  readonly visit: number;
  readonly score: number;
}

/** What the rows of the two orienteering benchmarks have in common. */
export interface Instance<Place extends BenchmarkPlace> {
  readonly id: string;
  /** Distances are rounded down to this many decimals. */
  readonly decimals: number;
  readonly depot: Point & { readonly open: number; readonly close: number };
  readonly places: readonly Place[];
}

const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 32;

/** Runs the day scheduler's search for `ms`, setting up included. */
export function solveInstance<Place extends BenchmarkPlace>(
  { decimals, depot, places }: Instance<Place>,
  { days, ms }: { days: number; ms: number },
  windowOf: (place: Place, day: number) => TimeWindow | undefined,
): { routes: (number | undefined)[][]; ms: number } {
  const began = performance.now();
  const scale = 10 ** decimals;
  const scaled = (time: number) => Math.round(time * scale);
  const scaledWindow = ([from, until]: TimeWindow): TimeWindow => [scaled(from), scaled(until)];
  let progress = 0;

  const rounds = solveOrienteering(
    {
      places: places.map((place) => ({
        score: place.score,
        duration: scaled(place.visit),
        windows: Array.from({ length: days }, (_, day) => {
          const window = windowOf(place, day);
          return window && scaledWindow(window);
        }),
      })),
      days: Array.from({ length: days }, () => scaledWindow([depot.open, depot.close])),
      travel(from, to) {
        const [a = depot, b = depot] = [places[from], places[to]];
        // The nudge keeps a distance of exactly 2.3 from being rounded down to 2.2.
        return Math.floor(Math.hypot(a.x - b.x, a.y - b.y) * scale + 1e-9);
      },
    },
    {
      seed: 1,
      progress(steps) {
        if (steps % STEPS_BETWEEN_LOOKS_AT_THE_CLOCK === 0)
          progress = (performance.now() - began) / ms;
        return progress;
      },
    },
  );
  return {
    routes: rounds.map((round) => round.map((place) => places[place]?.id)),
    ms: performance.now() - began,
  };
}
