import type { Connection, Instant, IsoDate, Leg, ZonedPlace } from '@portolan/domain';
import { changeMinutes, formalitiesOf } from './buffers.js';
import { type Clocks, MINUTES_PER_DAY, midnightOf } from './clocks.js';

export type Purpose = 'outward' | 'onward' | 'homeward';

/** The place in a trip that a journey has to fill. */
export interface Slot {
  readonly from: ZonedPlace;
  readonly to: ZonedPlace;
  readonly purpose: Purpose;
  readonly leave: IsoDate;
  /** Midnights between leaving and arriving, when that is already settled. */
  readonly nights?: number;
  readonly notBefore?: Instant;
  readonly notAfter?: Instant;
}

export interface TimedLeg extends Leg {
  readonly departAt: Instant;
  readonly arriveAt: Instant;
}

/** A connection at one time of day. */
export interface Timetable {
  readonly connection: Connection;
  readonly legs: readonly TimedLeg[];
  /** Door to door. */
  readonly leaveAt: Instant;
  readonly arriveAt: Instant;
  readonly nights: number;
  /** How unpleasant its times are, in hours of travel that one would accept to avoid them. */
  readonly awkwardness: number;
}

const FIRST_DEPARTURE = 6 * 60;
const DEPARTURE_INTERVAL = 30;

/**
 * The most humane way to run an estimated connection within a slot. It has no schedule of its own,
 * so every half hour is tried. A quoted offer brings its own timetable and skips this.
 */
export function timetableFor(
  connection: Connection,
  slot: Slot,
  clocks: Clocks,
): Timetable | undefined {
  const legs = spaceOut(connection.legs);
  const [first, last] = [legs[0], legs.at(-1)];
  if (!first || !last) return undefined;
  const lead = roundUp(connection.access?.minutes ?? 0) + formalitiesOf(first).before;
  const length =
    last.arriveAt + formalitiesOf(last).after + roundUp(connection.egress?.minutes ?? 0);
  const midnight = midnightOf(slot.leave);
  const hourAt = (instant: Instant, place: ZonedPlace) =>
    (clocks.wallTime(instant, place.zone) - midnight) / 60;

  let best: { departAt: Instant; nights: number; awkwardness: number } | undefined;
  for (let minute = FIRST_DEPARTURE; minute < MINUTES_PER_DAY; minute += DEPARTURE_INTERVAL) {
    const departAt = clocks.instant(midnight + minute, first.from.zone);
    if (departAt - lead < (slot.notBefore ?? -Infinity)) continue;
    if (departAt + length > (slot.notAfter ?? Infinity)) break;

    const nights = Math.floor(hourAt(departAt + last.arriveAt, last.to) / 24);
    // Landing on the day before, over the date line, would need two beds for one night.
    if (nights < 0 || nights !== (slot.nights ?? nights)) continue;
    const leaveHour = hourAt(departAt - lead, slot.from);
    const arriveHour = hourAt(departAt + length, slot.to) - 24 * nights;
    let awkwardness = unsocialHours(leaveHour, arriveHour);
    awkwardness += lostHours(slot.purpose, leaveHour, arriveHour, nights);
    for (const leg of legs.slice(1)) {
      const hour = (hourAt(departAt + leg.departAt, leg.from) + 48) % 24;
      if (hour < 6 || hour > 23) awkwardness += leg.mode === 'flight' ? 1.5 : 8;
    }
    if (awkwardness < (best?.awkwardness ?? Infinity)) best = { departAt, nights, awkwardness };
  }
  if (!best) return undefined;

  const { departAt, nights, awkwardness } = best;
  return {
    connection,
    legs: legs.map((leg) => ({
      ...leg,
      departAt: departAt + leg.departAt,
      arriveAt: departAt + leg.arriveAt,
    })),
    leaveAt: departAt - lead,
    arriveAt: departAt + length,
    nights,
    awkwardness,
  };
}

/** The legs in minutes from the first departure, with time to change between them. */
function spaceOut(legs: readonly Leg[]): TimedLeg[] {
  const timed: TimedLeg[] = [];
  for (const leg of legs) {
    const previous = timed.at(-1);
    const departAt = previous ? previous.arriveAt + roundUp(changeMinutes(previous, leg)) : 0;
    timed.push({ ...leg, departAt, arriveAt: departAt + roundUp(leg.minutes) });
  }
  return timed;
}

/** Setting off at dawn, or reaching the door late at night or in the small hours. */
function unsocialHours(leaveHour: number, arriveHour: number): number {
  const earlyStart = 2 * Math.max(0, 7 - leaveHour);
  const lateArrival = 2.5 * Math.max(0, arriveHour - 21.5);
  const earlyArrival = Math.min(14, 4 * Math.max(0, 7 - arriveHour));
  return earlyStart + lateArrival + earlyArrival;
}

/** Time lost to the trip: go out in the morning, move on after breakfast, get home by evening. */
function lostHours(
  purpose: Purpose,
  leaveHour: number,
  arriveHour: number,
  nights: number,
): number {
  if (nights > 0)
    return 4 * nights + 0.25 * Math.abs(arriveHour - 9) + 0.1 * Math.abs(leaveHour - 20);
  if (purpose === 'homeward') return 0.4 * Math.abs(arriveHour - 20.5);
  return 0.4 * Math.abs(leaveHour - (purpose === 'outward' ? 7.5 : 9));
}

/** An estimate to the minute would claim too much. */
export function roundUp(minutes: number): number {
  return Math.ceil(minutes / 5) * 5;
}
