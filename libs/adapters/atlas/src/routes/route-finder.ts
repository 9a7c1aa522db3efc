import { type ZonedPlace, distanceKm } from '@portolan/domain';
import QuickLRU from 'quick-lru';
import type { Facts } from '../bundle/bundle.js';
import type { Port } from '../bundle/network.js';
import type { Gazetteer } from '../places/gazetteer.js';
import { AirRoutes } from './air-routes.js';
import { Airways } from './airways.js';
import { Overland } from './overland.js';
import { type Route, minutesOf } from './route.js';

/** A point farther than this from any town is out of reach. */
const WILDERNESS_KM = 300;
const LONGEST_OVERLAND = { straightKm: 4200, minutes: 60 * 60, lastResortKm: 8000 };
/** An overland journey may wander this far: a multiple of the straight line, and a bit. */
const DETOUR = { factor: 2, km: 600 };
/** Nobody flies where the ground is this quick. */
const FLYING_FROM = { minutes: 150, km: 150, anyDistanceMinutes: 300 };
/** Check-in, and each change of planes. */
const AIRPORT_MINUTES = 100;
/** A flight that loses more than this to the ground, door to door, is not offered. */
const SLOWER_BY_AIR_MINUTES = 50;

/** Every plausible way between two places. */
export class RouteFinder {
  private readonly overland: Overland;
  private readonly air: AirRoutes;
  private readonly routes = new QuickLRU<string, Route[]>({ maxSize: 2000 });

  constructor(
    private readonly gazetteer: Gazetteer,
    facts: Pick<Facts, 'countries' | 'network'>,
  ) {
    this.overland = new Overland(facts);
    this.air = new AirRoutes(new Airways(facts.network), this.overland);
  }

  between(from: ZonedPlace, to: ZonedPlace): Route[] {
    const key = JSON.stringify([from, to]);
    const routes = this.routes.get(key) ?? this.find(from, to);
    this.routes.set(key, routes);
    return routes;
  }

  private find(start: ZonedPlace, end: ZonedPlace): Route[] {
    const km = distanceKm(start, end);
    const [from, to] = [this.portOf(start), this.portOf(end)];
    if (!from || !to || km === 0) return [];

    const detourKm = 100 * Math.ceil((DETOUR.factor * km + DETOUR.km) / 100);
    const ground = (
      km <= LONGEST_OVERLAND.straightKm ? this.overland.journeys(from, to, detourKm) : []
    )
      .filter((rides) => minutesOf(rides) <= LONGEST_OVERLAND.minutes)
      .map((rides) => ({ rides }));

    const groundMinutes = Math.min(...ground.map(({ rides }) => minutesOf(rides)));
    const { minutes, anyDistanceMinutes } = FLYING_FROM;
    const mayFly = groundMinutes > (km >= FLYING_FROM.km ? minutes : anyDistanceMinutes);
    const air = (mayFly ? this.air.between(from, to) : []).filter(
      (route) => doorToDoorMinutes(route) < groundMinutes + SLOWER_BY_AIR_MINUTES,
    );

    if (ground.length + air.length > 0) return [...ground, ...air];
    return this.overland
      .journeys(from, to, LONGEST_OVERLAND.lastResortKm)
      .map((rides) => ({ rides }));
  }

  private portOf(place: ZonedPlace): Port | undefined {
    const { gazetteer } = this;
    const junction =
      gazetteer.identify(place)?.junction ??
      gazetteer.towns.nearest(place, { km: WILDERNESS_KM })?.junction;
    return junction === undefined ? undefined : { place, junction };
  }
}

function doorToDoorMinutes({ access, rides, egress }: Route): number {
  const flights = rides.filter(({ mode }) => mode === 'flight').length;
  return (
    (access?.minutes ?? 0) + minutesOf(rides) + (egress?.minutes ?? 0) + flights * AIRPORT_MINUTES
  );
}
