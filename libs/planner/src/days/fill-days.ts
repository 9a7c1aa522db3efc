import type { TimeWindow } from '../search/problem.js';
import { solveOrienteering } from '../search/solve.js';
import { type Candidate, type Chance, chanceOn } from './chance.js';
import type { DayFrame } from './day-frame.js';
import type { DayRequest, PricedSight } from './day-request.js';
import { discomfortOf } from './discomfort.js';
import { rememberOrders } from './remember-orders.js';
import { Spot } from './spot.js';
import { Timetable } from './timetable.js';
import { withoutSameness, worthOf } from './worth.js';

const STEPS_PER_SIGHT = 24;

/** The sights worth a visit, each once, less those that the party has already arranged to see. */
export function candidatesAmong(sights: readonly PricedSight[], request: DayRequest): Candidate[] {
  const arranged = new Set(
    request.days.flatMap(({ fixed }) =>
      fixed.map((item) => item.kind === 'visit' && item.place.id),
    ),
  );
  const candidates = [...new Map(sights.map((sight) => [sight.id, sight])).values()]
    .filter((sight) => !arranged.has(sight.id))
    .map((sight) => ({
      sight,
      spot: new Spot(sight.place, sight.ride?.minutes),
      worth: worthOf(sight, request),
    }))
    .filter(({ worth }) => worth > 0);
  return withoutSameness(candidates);
}

/** Chooses and orders the sights of one town across its days. */
export function fillDays(
  frames: readonly DayFrame[],
  candidates: readonly Candidate[],
  { holidays, seed, mostSightsADay = Infinity }: DayRequest,
): Timetable[] {
  const [first] = frames;
  if (!first) return [];
  const chances = frames.map((frame) =>
    candidates.map((candidate) => chanceOn(frame, candidate, holidays)),
  );
  const spotAt = (place: number) => candidates[place]?.spot ?? first.base;
  const timetableOf = (day: number, places: readonly number[]) => {
    const frame = frames[day];
    const chosen = places.map((place) => chances[day]?.[place]);
    return frame && chosen.every((chance) => chance !== undefined)
      ? Timetable.of(frame, chosen)
      : undefined;
  };

  // The windows let the search rule out most orders at once; the timetable judges the rest.
  const rounds = solveOrienteering(
    {
      places: candidates.map(({ sight, worth }, place) => ({
        score: worth,
        duration: Math.min(sight.minutes, ...chances.map((day) => day[place]?.minutes ?? Infinity)),
        windows: chances.map((day) => startWindowOf(day[place])),
      })),
      days: frames.map(({ from, until }) => [from, until]),
      travel: (from, to) => spotAt(from).minutesTo(spotAt(to)),
      penalty: rememberOrders(candidates.length, (day, places) => {
        const isOverfull =
          places.length > mostSightsADay &&
          places.filter((place) => candidates[place]?.sight.serves !== 'meal').length >
            mostSightsADay;
        const timetable = !isOverfull && timetableOf(day, places);
        return timetable ? discomfortOf(timetable) : Infinity;
      }),
    },
    { seed, progress: (steps) => steps / (STEPS_PER_SIGHT * candidates.length) },
  );
  return frames.map((frame, day) => timetableOf(day, rounds[day] ?? []) ?? Timetable.empty(frame));
}

function startWindowOf(chance: Chance | undefined): TimeWindow | undefined {
  if (!chance) return undefined;
  const edges = chance.spans.flat();
  return [Math.min(...edges), Math.max(...edges) - chance.minutes];
}
