import { type Candidate, chanceOn } from './chance.js';
import { HOUR, nextQuarter } from './clock.js';
import type { DayFrame } from './day-frame.js';
import type { DayRequest, DayTrip } from './day-request.js';
import { candidatesAmong, fillDays } from './fill-days.js';
import { Spot } from './spot.js';
import type { Timetable } from './timetable.js';
import { MUST_SEE_POINTS } from './worth.js';

/** A day trip on a chosen date. */
export interface Outing {
  readonly trip: DayTrip;
  /** The day as it would have been at the base. */
  readonly home: DayFrame;
  readonly leaves: number;
  /** The time spent in the other town. */
  readonly timetable: Timetable;
}

const POINTS_PER_MINUTE_OF_RIDE = 0.5;
/** A sight takes this much of a day beyond its own length. */
const USUAL_HOP_MINUTES = 15;
const LATEST_RETURN = 20 * HOUR;

/** The day trips that beat what one more day at the base would offer, best first. */
export function chooseOutings(
  frames: readonly DayFrame[],
  atBase: readonly Candidate[],
  request: DayRequest,
): Outing[] {
  const wholeDays = frames.filter((_, index) => {
    const day = request.days[index];
    return day && !day.tired && (day.freeFrom ?? day.freeUntil) === undefined;
  });
  const outings: Outing[] = [];
  const seen = new Set(atBase.map(({ sight }) => sight.id));
  const offers = request.dayTrips
    .map((trip) => ({ trip, candidates: candidatesAmong(trip.sights, request) }))
    .map((offer) => ({
      ...offer,
      promise: bestOf(offer.candidates, 5 * HOUR) - rideCost(offer.trip),
    }))
    .sort((a, b) => b.promise - a.promise);

  for (const { trip, candidates, promise } of offers) {
    const isLeft = (frame: DayFrame) => outings.every(({ home }) => home !== frame);
    const free = wholeDays.filter((frame) => isLeft(frame) && frame.appointments.length === 0);
    const [anyDay] = free;
    if (!anyDay) break;
    const room = sum(frames.filter(isLeft).map(roomIn));
    const givenUp = bestOf(atBase, room) - bestOf(atBase, room - roomIn(anyDay));
    // The base keeps most of the days: it is where the party chose to stay.
    const hasDayToSpare = 2 * (outings.length + 1) < wholeDays.length || givenUp === 0;
    if (promise <= givenUp || !(hasDayToSpare || promise > MUST_SEE_POINTS / 2)) continue;

    const unseen = candidates.filter(({ sight }) => !seen.has(sight.id));
    const home = bestDayFor(trip, unseen, { free, frames, outings, atBase, request });
    const [timetable] = fillDays([awayFrame(home, trip)], unseen, request);
    const chances = timetable?.visits.map(({ chance }) => chance) ?? [];
    if (!timetable || sum(chances.map(({ worth }) => worth)) - rideCost(trip) <= givenUp) continue;
    chances.forEach(({ sight }) => seen.add(sight.id));
    outings.push({ trip, home, leaves: departureOn(home), timetable });
  }
  return outings;
}

interface Stay {
  readonly free: readonly DayFrame[];
  readonly frames: readonly DayFrame[];
  readonly outings: readonly Outing[];
  readonly atBase: readonly Candidate[];
  readonly request: DayRequest;
}

/** A day when the other town is open and the base is not, away from arrival and other outings. */
function bestDayFor(trip: DayTrip, there: readonly Candidate[], stay: Stay): DayFrame {
  const { free, frames, outings, atBase, request } = stay;
  const openWorth = (frame: DayFrame, candidates: readonly Candidate[]) =>
    bestOf(
      candidates.filter((candidate) => chanceOn(frame, candidate, request.holidays)),
      frame.allowance,
    );
  const travelDays = [0, frames.length, ...outings.map(({ home }) => frames.indexOf(home))];
  const rated = free.map((frame) => {
    const rest = Math.min(...travelDays.map((day) => Math.abs(day - frames.indexOf(frame))));
    const points = openWorth(awayFrame(frame, trip), there) - 0.1 * openWorth(frame, atBase);
    return { frame, points: points + 40 * Math.min(rest, 3) };
  });
  return rated.reduce((best, day) => (day.points > best.points ? day : best)).frame;
}

function awayFrame(home: DayFrame, { place, ride }: DayTrip): DayFrame {
  const backBy = Math.min(LATEST_RETURN, ...home.meals.slice(1).map(({ latest }) => latest - 15));
  return {
    ...home,
    town: place,
    base: new Spot(place),
    from: departureOn(home) + ride.minutes,
    until: backBy - ride.minutes - STATION_MINUTES - 15,
    allowance: home.allowance - ride.minutes,
    meals: home.meals.slice(0, 1),
  };
}

/** To find the platform. */
export const STATION_MINUTES = 10;

function departureOn(home: DayFrame): number {
  return nextQuarter(home.from - 15);
}

function rideCost({ ride }: DayTrip): number {
  return POINTS_PER_MINUTE_OF_RIDE * 2 * ride.minutes;
}

function roomIn({ from, until, allowance, appointments }: DayFrame): number {
  const daytime = 0.75 * (Math.min(until, 19 * HOUR) - from);
  const taken = sum(appointments.map((appointment) => appointment.until - appointment.from));
  return Math.max(0, Math.min(allowance, daytime) - taken);
}

/** Roughly what the best of these sights are worth, given so many minutes to see them in. */
function bestOf(candidates: readonly Candidate[], minutes: number): number {
  const length = ({ sight }: Candidate) => sight.minutes + USUAL_HOP_MINUTES;
  let points = 0;
  let left = minutes;
  for (const candidate of candidates.toSorted(
    (a, b) => b.worth / length(b) - a.worth / length(a),
  )) {
    if (left <= 0) break;
    points += candidate.worth * Math.min(1, left / length(candidate));
    left -= length(candidate);
  }
  return points;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
