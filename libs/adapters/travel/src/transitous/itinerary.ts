import {
  type Mode,
  type Segment,
  type ZonedPlace,
  distanceKm,
  momentAt,
  zoneSchema,
} from '@portolan/domain';
import type { Atlas, GroundQuery } from '@portolan/ports';
import { z } from 'zod';
import { idFor, optional, optionalName } from '../rows/read-rows.js';
import type { Found } from '../source.js';

const MODES: Record<string, Mode> = {
  WALK: 'walk',
  BUS: 'bus',
  COACH: 'bus',
  FERRY: 'ferry',
  TRAM: 'other',
  SUBWAY: 'other',
};
const RAIL = /RAIL|LONG_DISTANCE|SUBURBAN/;
/** A ride at either end that is shorter than both of these is only the way to the station. */
const LOCAL_RIDE = { km: 15, shareOfJourney: 0.1 };

const stopSchema = z.object({
  name: optionalName,
  lat: z.number(),
  lon: z.number(),
  tz: optional(zoneSchema),
});
const instant = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text) / 60_000);

const legSchema = z.object({
  mode: z.string(),
  from: stopSchema,
  to: stopSchema,
  startTime: instant,
  endTime: instant,
  displayName: optionalName,
  agencyName: optionalName,
  agencyUrl: optional(z.string().min(1)),
  agencyFareUrl: optional(z.string().min(1)),
  cancelled: optional(z.boolean()),
  interlineWithPreviousLeg: optional(z.boolean()),
  loopedCalendarSince: optional(z.string()),
});
type Leg = z.infer<typeof legSchema>;

export const itinerarySchema = z.object({ legs: z.array(legSchema).min(1) });

/** Nothing for a journey that has been cancelled. */
export function offerOf(
  { legs }: z.infer<typeof itinerarySchema>,
  query: GroundQuery,
  atlas: Atlas,
): Found<'ground'> | undefined {
  if (legs.some(({ cancelled }) => cancelled)) return undefined;
  const rides = withoutLocalRides(joined(legs.filter(({ mode }) => mode !== 'WALK')), query);
  const main = rides.length > 0 ? rides : legs;
  const segments = main.map((leg) => segmentOf(leg, query, atlas));
  return {
    id: idFor('transitous', segments),
    segments,
    // Such times are carried over from a timetable that has run out.
    timeBasis: main.some(({ loopedCalendarSince }) => loopedCalendarSince) ? 'estimate' : 'quoted',
    link: main[0]?.agencyFareUrl ?? main[0]?.agencyUrl,
  };
}

/** A train that changes its number on the way is not a transfer. */
function joined(legs: readonly Leg[]): Leg[] {
  const rides: Leg[] = [];
  for (const leg of legs) {
    const first = leg.interlineWithPreviousLeg ? rides.pop() : undefined;
    rides.push(first ? { ...first, to: leg.to, endTime: leg.endTime } : leg);
  }
  return rides;
}

function withoutLocalRides(rides: Leg[], { from, to }: GroundQuery): Leg[] {
  const localKm = Math.min(LOCAL_RIDE.km, LOCAL_RIDE.shareOfJourney * distanceKm(from, to));
  const isMain = (ride: Leg) => distanceKm(ride.from, ride.to) > localKm;
  return rides.some(isMain)
    ? rides.slice(rides.findIndex(isMain), rides.findLastIndex(isMain) + 1)
    : rides;
}

function segmentOf(leg: Leg, query: GroundQuery, atlas: Atlas): Segment {
  const [from, to] = [placeOf(leg.from, query.from, atlas), placeOf(leg.to, query.to, atlas)];
  return {
    mode: MODES[leg.mode] ?? (RAIL.test(leg.mode) ? 'train' : 'other'),
    from,
    to,
    start: momentAt(leg.startTime, from.zone),
    end: momentAt(leg.endTime, to.zone),
    operator: leg.agencyName,
    number: leg.displayName,
  };
}

/** MOTIS calls the points that it was given START and END. */
function placeOf({ name, lat, lon, tz }: Leg['from'], end: ZonedPlace, atlas: Atlas): ZonedPlace {
  if (!name || name === 'START' || name === 'END') return end;
  return atlas.locate({
    id: idFor('stop', name, lat.toFixed(2), lon.toFixed(2)),
    name,
    lat,
    lon,
    zone: tz,
  });
}
