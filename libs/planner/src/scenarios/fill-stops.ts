import {
  type Instant,
  type Item,
  MINUTES_PER_DAY,
  type Pace,
  datesFrom,
  daysBetween,
  distanceKm,
  partyOf,
} from '@portolan/domain';
import type { OpenDay, PricedSight } from '../days/day-request.js';
import { planDays } from '../days/plan-days.js';
import { atBaseFrom, atBaseUntil } from '../journeys/booked-travel.js';
import { midnightOf, wallTimeAt } from '../journeys/clocks.js';
import type { TimedHop } from '../journeys/journey.js';
import { type Hop, townKey } from '../route/route-request.js';
import type { PricedOutline, PricedStop, ScenarioRequest } from './scenario-request.js';
import { STYLES } from './styles.js';

const SEED = 1;
/** To drop the bags on arriving, and to fetch them before leaving. */
const LUGGAGE_MINUTES = 20;
/** When travel is booked but its times are unknown. */
const ASSUMED_ARRIVAL = 16 * 60;
const ASSUMED_DEPARTURE = 11 * 60;
const JET_LAG_MINUTES = 6 * 60;
/** A shorter stay cannot spare a second gentle day. */
const NIGHTS_TO_EASE_IN = 4;
const SAME_SIGHT_KM = 0.05;

export type DayPlanner = typeof planDays;

/** Styles often spend the very same days in a town, which are then searched only once. */
export function sharedDayPlanner(): DayPlanner {
  const planned = new Map<string, Item[]>();
  return (request) => {
    const key = JSON.stringify(request);
    const items = planned.get(key) ?? planDays(request);
    planned.set(key, items);
    return items;
  };
}

/** The sightseeing of each stop. No sight or day trip comes twice in a trip. */
export function fillStops(
  outline: PricedOutline,
  hops: readonly (TimedHop | undefined)[],
  pace: Pace,
  request: ScenarioRequest,
  dayPlanner: DayPlanner,
): Item[][] {
  const { brief, holidays, mustSee } = request;
  const seen = brief.arranged.flatMap((item) => (item.kind === 'visit' ? item.place : []));
  const isNew = ({ id, place }: PricedSight) =>
    !seen.some(
      (other) => other.id === id || (!other.id && distanceKm(other, place) < SAME_SIGHT_KM),
    );
  const ends = outline.hops.flatMap((hop) => (hop ? [hop.from, hop.to] : []));
  const beenTo = new Set([...ends, ...outline.stops.map(({ town }) => town)].map(townKey));

  return outline.stops.map((stop, index) => {
    const dayTrips = stop.dayTrips.filter(({ place }) => !beenTo.has(townKey(place)));
    const items = dayPlanner({
      base: stop.town,
      days: openDays(stop, index, outline, hops, request),
      sights: stop.sights.filter(isNew),
      dayTrips: dayTrips.map((trip) => ({ ...trip, sights: trip.sights.filter(isNew) })),
      mustSeeIds: mustSee.flatMap(({ id }) => id ?? []),
      interests: brief.interests,
      pace,
      party: partyOf(brief),
      frugal: STYLES[outline.style].frugal,
      holidays,
      seed: SEED,
    });
    for (const item of items) {
      if (item.kind === 'visit') seen.push(item.place);
      if (item.kind === 'transport' && item.to.zone)
        beenTo.add(townKey({ ...item.to, zone: item.to.zone }));
    }
    return items;
  });
}

function openDays(
  { town, arrive, depart, wetDates }: PricedStop,
  index: number,
  outline: PricedOutline,
  hops: readonly (TimedHop | undefined)[],
  { brief }: ScenarioRequest,
): OpenDay[] {
  const [inbound, outbound] = [hops[index], hops[index + 1]];
  const assumesTimes = brief.alreadyBooked.includes('travel') && arrive !== depart;
  let from = assumesTimes ? midnightOf(arrive) + ASSUMED_ARRIVAL : -Infinity;
  let until = assumesTimes ? midnightOf(depart) + ASSUMED_DEPARTURE : Infinity;
  const arrives = atBaseFrom(brief, arrive, town.zone);
  const leaves = atBaseUntil(brief, depart, town.zone);
  if (arrives !== undefined) from = wallTimeAt(arrives, town.zone);
  if (leaves !== undefined) until = wallTimeAt(leaves, town.zone);
  if (inbound) from = wallTimeAt(inbound.arriveAt, town.zone) + LUGGAGE_MINUTES;
  if (outbound) until = wallTimeAt(outbound.leaveAt, town.zone) - LUGGAGE_MINUTES;

  const way = outline.hops[index];
  const bookedLegs = outline.hops.flatMap((hop) => hop?.booked ?? []).map(({ id }) => id);
  const fixed = brief.arranged.filter(
    (item) => item.kind !== 'stay' && item.start?.time && !bookedLegs.includes(item.id),
  );
  const isJetLagged = way && inbound && clockShift(way, inbound.arriveAt) >= JET_LAG_MINUTES;
  let tiredDays = way && way.leave < way.arrive ? 1 : 0;
  if (isJetLagged) tiredDays = daysBetween(arrive, depart) >= NIGHTS_TO_EASE_IN ? 2 : 1;
  return datesFrom(arrive, depart).map((date, day) => {
    const midnight = midnightOf(date);
    const withinDay = (time: number) => Math.max(0, Math.min(MINUTES_PER_DAY, time - midnight));
    return {
      date,
      ...(from > midnight && { freeFrom: withinDay(from) }),
      ...(until < midnight + MINUTES_PER_DAY && { freeUntil: withinDay(until) }),
      tired: day < tiredDays,
      wet: wetDates?.includes(date),
      fixed: fixed.filter((item) => item.start?.date === date),
    };
  });
}

/** As the body feels it: 21 hours ahead is 3 behind. */
function clockShift({ from, to }: Hop, at: Instant): number {
  const minutes = Math.abs(wallTimeAt(at, to.zone) - wallTimeAt(at, from.zone));
  return Math.min(minutes, Math.abs(MINUTES_PER_DAY - minutes));
}
