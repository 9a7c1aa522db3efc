import { addDays, briefSchema, datesFrom, distanceKm } from '@portolan/domain';
import { outlineTrips } from '../src/route/outline-trips.js';
import { pairKey } from '../src/route/route-request.js';
import { draftScenarios } from '../src/scenarios/draft-scenarios.js';

// A made-up country on one meridian. It never changes, so no edit of the guide can break a test here.

export const START = '2027-05-03';
const DAY_COST = 20_000;

const townAt = (name, kmNorth) => ({
  id: `city:${name}`,
  kind: 'city',
  name,
  lat: 40 + kmNorth / 111.2,
  lon: 10,
  countryCode: 'IT',
  zone: 'Europe/Rome',
});
export const HOME = townAt('Home', 0);
export const ALDER = townAt('Alder', 200);
export const BIRCH = townAt('Birch', 350);
export const CEDAR = townAt('Cedar', 500);
export const DOGWOOD = townAt('Dogwood', 650);

export const euros = (amount) => ({
  minorUnits: 100 * amount,
  currency: 'EUR',
  basis: 'estimate',
  low: 70 * amount,
  high: 140 * amount,
});

export function leg(mode, from, to, minutes, amount = 40, fields = {}) {
  return { mode, from, to, minutes, price: euros(amount), ...fields };
}

/** A train at 120 km/h, a bus at 60 and a car at 80. */
export function waysBetween(from, to, avoidModes = []) {
  const km = distanceKm(from, to);
  return [
    leg('train', from, to, Math.round(km / 2), Math.round(km / 5)),
    leg('bus', from, to, Math.round(km), Math.round(km / 12)),
    leg('car', from, to, Math.round(0.75 * km), Math.round(km / 6)),
  ]
    .filter(({ mode }) => !avoidModes.includes(mode))
    .map((one) => ({ legs: [one] }));
}

export function sightIn(town, name, fields = {}) {
  const id = `sight:${town.name}.${name}`;
  const { km = 0.5, ...facts } = fields;
  return {
    id,
    place: { ...town, id, kind: 'sight', name, lon: town.lon + km / 83 },
    kind: 'landmark',
    interests: ['history'],
    rank: 4,
    minutes: 90,
    indoor: false,
    suitsChildren: true,
    note: `About ${name}.`,
    ...facts,
  };
}

export const sightsIn = (town) =>
  Array.from({ length: 9 }, (_, index) =>
    sightIn(town, `${town.name} ${index + 1}`, { km: 0.3 * (index + 1), rank: 5 - (index % 3) }),
  );

export const named = (town, fields = {}) => ({
  town,
  idealNights: 2,
  required: true,
  areas: [],
  appeal: 1,
  dayCost: DAY_COST,
  ...fields,
});
export const optional = (town, fields = {}) =>
  named(town, { required: false, areas: ['Land'], ...fields });

export function routeRequest({
  days = 7,
  candidates,
  brief: wishes = {},
  ways = waysBetween,
  ...fields
}) {
  const brief = briefSchema.parse({ origin: HOME, adults: 2, start: START, days, ...wishes });
  const towns = [HOME, ...candidates.map(({ town }) => town)];
  const pairs = towns.flatMap((from) =>
    towns
      .filter((to) => to !== from)
      .map((to) => [pairKey(from, to), ways(from, to, brief.avoidModes)]),
  );
  return {
    brief,
    start: START,
    end: addDays(START, days - 1),
    home: HOME,
    finish: HOME,
    candidates,
    appointments: [],
    bookedHops: [],
    ways: Object.fromEntries(pairs),
    dayCost: DAY_COST,
    styles: ['balanced'],
    ...fields,
  };
}

/** Whole trips, as the application would ask for them. `stopWith` adds to what is known of a stop. */
export function drafts({ stopWith = () => ({}), mustSee = [], mayMiss, ...fields }) {
  const request = routeRequest(fields);
  const { brief, start, end, ways } = request;
  const outlines = outlineTrips(request).map(({ style, stops, hops }) => ({
    style,
    hops: hops.map((hop) => hop && { ...hop, ways: ways[pairKey(hop.from, hop.to)] }),
    stops: stops.map((stop) => ({
      ...stop,
      goodMonths: [],
      sights: sightsIn(stop.town),
      dayTrips: [],
      rates: datesFrom(stop.arrive, stop === stops.at(-1) ? end : addDays(stop.depart, -1)).map(
        (date) => ({
          date,
          night: { budget: euros(60), standard: euros(120), premium: euros(260) },
          day: { budget: euros(50), standard: euros(90), premium: euros(200) },
          carHire: euros(55),
        }),
      ),
      ...stopWith(stop.town),
    })),
  }));
  const setting = { currency: 'EUR', dayCost: DAY_COST, holidays: {}, assumptions: [] };
  return draftScenarios({
    ...setting,
    brief,
    start,
    end,
    outlines,
    mayMiss,
    mustSee: mustSee.map(({ place }) => place),
  });
}

export const ofKind = (items, kind) => items.filter((item) => item.kind === kind);
export const errorsIn = (findings) => findings.filter(({ severity }) => severity === 'error');
