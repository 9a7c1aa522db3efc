import { distanceKm } from '@portolan/domain';
import QuickLRU from 'quick-lru';
import { itemAt } from '../bundle/item-at.js';
import { type Airport, type Network, countryPair } from '../bundle/network.js';
import { PointIndex } from '../bundle/point-index.js';
import { type Ride, roundMinutes } from './route.js';

/** The longest likely direct flight in km, by the sizes of the larger and the smaller airport. */
const RANGE_KM = {
  domestic: [
    [150],
    [300, 300],
    [500, 700, 1100],
    [600, 1500, 3000, 4500],
    [600, 1800, 4200, 8200, 9000],
  ],
  abroad: [[0], [0, 0], [0, 0, 900], [0, 500, 2700, 4300], [0, 900, 3400, 10600, 12600]],
};
const SHORT_HAUL_KM = 6900;
/** Nobody flies between two airports of one city. */
const SHORTEST_FLIGHT_KM = 70;
/** A change of planes is worth this much extra flying. */
const CHANGE_KM = 1500;
/** Makes a foreign airport seem this much farther when choosing where a small one's flights go. */
const FOREIGN_FEEDER = 3;
const FLYING = { groundMinutes: 35, kmh: 830, eastwardGain: 0.05 };

/** Guesses which flights exist from the sizes of the airports and the distance between them. */
export class Airways {
  readonly airports: PointIndex<Airport>;
  private readonly hubs: readonly Airport[];
  private readonly barred: ReadonlySet<string>;
  private readonly laddersOf = new QuickLRU<Airport, Airport[][]>({ maxSize: 1000 });
  private readonly hubsInRange = new QuickLRU<Airport, Map<Airport, number>>({ maxSize: 500 });

  constructor({ airports, noDirectFlights }: Pick<Network, 'airports' | 'noDirectFlights'>) {
    this.airports = PointIndex.of(airports, ({ place }) => place);
    this.hubs = airports.filter(({ size }) => size >= 3);
    this.barred = new Set(noDirectFlights);
  }

  /** The flights from one airport to another, with the fewest changes and the least detour. */
  flights(from: Airport, to: Airport): Ride[] | undefined {
    if (from === to) return undefined;
    let best: { stops: Airport[]; cost: number } | undefined;
    const floorKm = kmBetween(from, to);
    const inward = this.ladders(to);
    for (const up of this.ladders(from)) {
      for (const down of inward) {
        if (best && floorKm + (up.length + down.length - 2) * CHANGE_KM >= best.cost) break;
        const between = this.between(itemAt(up, up.length - 1), itemAt(down, down.length - 1));
        if (!between) continue;
        const stops = [...new Set([...up, ...between, ...down.toReversed()])];
        const cost = hopsOf(stops).reduce((km, [a, b]) => km + kmBetween(a, b) + CHANGE_KM, 0);
        if (stops.at(-1) === to && cost < (best?.cost ?? Infinity)) best = { stops, cost };
      }
    }
    return best && hopsOf(best.stops).map(([a, b]) => flight(a, b));
  }

  /** The hub to change at: none when there is a direct flight, undefined when no one hub will do. */
  private between(from: Airport, to: Airport): Airport[] | undefined {
    if (from === to || this.isDirect(from, to)) return [];
    const onward = this.hubsFrom(to);
    let best: { hub: Airport; km: number } | undefined;
    for (const [hub, firstKm] of this.hubsFrom(from)) {
      const km = firstKm + (onward.get(hub) ?? Infinity) + (hub.size === 4 ? 0 : CHANGE_KM / 5);
      if (km < (best?.km ?? Infinity)) best = { hub, km };
    }
    return best && [best.hub];
  }

  private hubsFrom(airport: Airport): Map<Airport, number> {
    const known = this.hubsInRange.get(airport);
    if (known) return known;
    const hubs = this.hubs.filter((hub) => this.isDirect(airport, hub));
    const distances = new Map(hubs.map((hub) => [hub, kmBetween(airport, hub)]));
    this.hubsInRange.set(airport, distances);
    return distances;
  }

  private isDirect(a: Airport, b: Airport): boolean {
    const km = kmBetween(a, b);
    const ranges = RANGE_KM[a.place.countryCode === b.place.countryCode ? 'domestic' : 'abroad'];
    const rangeKm = itemAt(itemAt(ranges, Math.max(a.size, b.size)), Math.min(a.size, b.size));
    const limitKm = a.isShortHaul || b.isShortHaul ? Math.min(rangeKm, SHORT_HAUL_KM) : rangeKm;
    return km <= limitKm && this.mayFly(a, b);
  }

  private mayFly(a: Airport, b: Airport): boolean {
    const [from, to] = [a.place.countryCode, b.place.countryCode];
    const isBarred =
      this.barred.has(countryPair(from, to)) || (from !== to && (a.isDomestic || b.isDomestic));
    return !isBarred && kmBetween(a, b) >= SHORTEST_FLIGHT_KM;
  }

  /** The ways up from an airport to larger ones, shortest first: [it], [it, its feeder], and so on. */
  private ladders(airport: Airport): Airport[][] {
    const known = this.laddersOf.get(airport);
    if (known) return known;
    const feeder = this.feederOf(airport);
    const globalHubs = [...this.hubsFrom(airport)]
      .filter(([hub]) => airport.size < 4 && hub.size === 4 && hub !== feeder)
      .sort(([, a], [, b]) => a - b)
      .slice(0, 2);
    const above = [...globalHubs.map(([hub]) => [hub]), ...(feeder ? this.ladders(feeder) : [])];
    const ladders = [[], ...above].map((rest) => [airport, ...rest]);
    this.laddersOf.set(airport, ladders);
    return ladders;
  }

  /** However remote, an airport with scheduled flights has one to the nearest larger airport. */
  private feederOf(airport: Airport): Airport | undefined {
    if (airport.size === 4) return undefined;
    const isLarger = (other: Airport) =>
      other.size > Math.max(1, airport.size) && this.mayFly(airport, other);
    const remoteness = (other: Airport) =>
      kmBetween(airport, other) *
      (other.place.countryCode === airport.place.countryCode ? 1 : FOREIGN_FEEDER);
    const candidates =
      airport.size === 3
        ? this.hubs.filter(isLarger)
        : this.airports.around(airport.place, { limit: 8, where: isLarger });
    return candidates.sort((a, b) => remoteness(a) - remoteness(b))[0];
  }
}

function kmBetween(a: Airport, b: Airport): number {
  return distanceKm(a.place, b.place);
}

function hopsOf(stops: readonly Airport[]): [Airport, Airport][] {
  return stops.slice(1).map((stop, index) => [itemAt(stops, index), stop]);
}

function flight({ place: from }: Airport, { place: to }: Airport): Ride {
  const km = distanceKm(from, to);
  // The winds aloft blow from the west.
  const degreesEast = ((to.lon - from.lon + 540) % 360) - 180;
  const eastward = degreesEast / Math.hypot(degreesEast, to.lat - from.lat);
  const kmh = FLYING.kmh * (1 + FLYING.eastwardGain * eastward);
  return {
    mode: 'flight',
    from,
    to,
    km,
    minutes: roundMinutes(FLYING.groundMinutes + (60 * km) / kmh),
  };
}
