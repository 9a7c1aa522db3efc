import {
  type Item,
  MINUTES_PER_DAY,
  type Pace,
  datesFrom,
  distanceKm,
  partyOf,
} from '@portolan/domain';
import type { OpenDay, PricedSight } from '../days/day-request.js';
import { planDays } from '../days/plan-days.js';
import { midnightOf, wallTimeAt } from '../journeys/clocks.js';
import type { TimedHop } from '../journeys/journey.js';
import { townKey } from '../route/route-request.js';
import type { PricedOutline, PricedStop, ScenarioRequest } from './scenario-request.js';
import { STYLES } from './styles.js';

const SEED = 1;
/** To drop the bags on arriving, and to fetch them before leaving. */
const LUGGAGE_MINUTES = 20;
/** When travel is booked but its times are unknown. */
const ASSUMED_ARRIVAL = 16 * 60;
const ASSUMED_DEPARTURE = 11 * 60;
const SAME_SIGHT_KM = 0.05;

/** The sightseeing of each stop. No sight or day trip comes twice in a trip. */
export function fillStops(
  outline: PricedOutline,
  hops: readonly (TimedHop | undefined)[],
  pace: Pace,
  request: ScenarioRequest,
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
    const items = planDays({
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
  if (inbound) from = wallTimeAt(inbound.arriveAt, town.zone) + LUGGAGE_MINUTES;
  if (outbound) until = wallTimeAt(outbound.leaveAt, town.zone) - LUGGAGE_MINUTES;

  const way = outline.hops[index];
  const bookedLegs = outline.hops.flatMap((hop) => hop?.booked ?? []).map(({ id }) => id);
  const fixed = brief.arranged.filter(
    (item) => item.kind !== 'stay' && item.start?.time && !bookedLegs.includes(item.id),
  );
  return datesFrom(arrive, depart).map((date) => {
    const midnight = midnightOf(date);
    const withinDay = (time: number) => Math.max(0, Math.min(MINUTES_PER_DAY, time - midnight));
    return {
      date,
      ...(from > midnight && { freeFrom: withinDay(from) }),
      ...(until < midnight + MINUTES_PER_DAY && { freeUntil: withinDay(until) }),
      tired: date === arrive && way != null && way.leave < way.arrive,
      wet: wetDates?.includes(date),
      fixed: fixed.filter((item) => item.start?.date === date),
    };
  });
}
