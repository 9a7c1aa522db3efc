import { distanceKm } from '@portolan/domain';
import QuickLRU from 'quick-lru';
import type { Airport, Port } from '../bundle/network.js';
import type { Airways } from './airways.js';
import type { Overland } from './overland.js';
import { type Ride, type Route, minutesOf, transferMinutes } from './route.js';

/** An airport that a town uses, and the way there. */
interface Gateway {
  readonly airport: Airport;
  readonly rides: readonly Ride[];
  /** Whether the way is one short ride, which is a transfer and not a leg. */
  readonly isLocal: boolean;
}

const LOCAL_KM = 65;
/** How much longer people travel for a bigger airport than for their handiest. */
const FOR_BIGGER_MINUTES = 240;
/** How far people go for a bigger airport than their own, and for any airport at all. */
const REACH_KM = { bigger: 260, any: 1500 };
/** What is weighed against the minutes spent moving. */
const PENALTY_MINUTES = { change: 150, groundLeg: 60, foreignAirport: 45, perSizeBelowHub: 25 };
/** A flight must cover this share of the way, or it is not worth the airports. */
const LEAST_FLOWN = 0.5;

/** Journeys by air, from door to door. */
export class AirRoutes {
  private readonly gateways = new QuickLRU<string, Gateway[]>({ maxSize: 1000 });

  constructor(
    private readonly airways: Airways,
    private readonly overland: Overland,
  ) {}

  /** The best way to fly and, when that has a change of planes, the best with fewer. */
  between(from: Port, to: Port): Route[] {
    const km = distanceKm(from.place, to.place);
    const exits = this.gatewaysOf(to);
    const options = this.gatewaysOf(from)
      .flatMap((out) =>
        exits.flatMap((back) => {
          if (distanceKm(out.airport.place, back.airport.place) < km * LEAST_FLOWN) return [];
          const flights = this.airways.flights(out.airport, back.airport);
          if (!flights) return [];
          const flying = minutesOf(flights) + PENALTY_MINUTES.change * flights.length;
          return { out, flights, back, effort: effortOf(out) + flying + effortOf(back) };
        }),
      )
      .sort((a, b) => a.effort - b.effort);
    const [best] = options;
    if (!best) return [];
    const straighter = options.find(({ flights }) => flights.length < best.flights.length);
    return [best, ...(straighter ? [straighter] : [])].map(({ out, flights, back }) => {
      const home = back.rides.map((ride) => ({ ...ride, from: ride.to, to: ride.from })).reverse();
      return {
        access: out.isLocal ? out.rides[0] : undefined,
        rides: [...(out.isLocal ? [] : out.rides), ...flights, ...(back.isLocal ? [] : home)],
        egress: back.isLocal ? home[0] : undefined,
      };
    });
  }

  /** The handiest airport, and each larger one that is within reach. */
  private gatewaysOf(port: Port): Gateway[] {
    const { id, name, lat, lon } = port.place;
    const key = [id, name, lat, lon].join();
    const gateways = this.gateways.get(key) ?? this.findGateways(port);
    this.gateways.set(key, gateways);
    return gateways;
  }

  private findGateways(port: Port): Gateway[] {
    const reachable = (km: number, limit: number, leastSize: number) =>
      this.airways.airports.around(port.place, {
        km,
        limit,
        where: (airport) =>
          airport.size >= leastSize && this.overland.map.joins(port, airport, true),
      });
    const nearest = reachable(REACH_KM.any, 4, 0);
    const asked = nearest.filter(({ place }) => place.iata === port.place.iata);
    const larger = [...reachable(REACH_KM.bigger, 2, 2), ...reachable(REACH_KM.bigger, 3, 3)];

    const gateways: Gateway[] = [];
    const candidates = [...new Set(asked.length > 0 ? asked : [...nearest, ...larger])]
      .flatMap((airport) => this.gateway(port, airport) ?? [])
      .sort((a, b) => effortOf(a) - effortOf(b));
    for (const candidate of candidates) {
      const last = gateways.at(-1);
      const isWorthIt =
        minutesOf(candidate.rides) <= FOR_BIGGER_MINUTES + minutesOf(gateways[0]?.rides ?? []);
      if (!last || (candidate.airport.size > last.airport.size && isWorthIt))
        gateways.push(candidate);
    }
    return gateways;
  }

  private gateway(port: Port, airport: Airport): Gateway | undefined {
    const km = distanceKm(port.place, airport.place);
    const rides = this.overland.publicJourney(port, airport, 100 * Math.ceil(4 + km / 40));
    const [ride] = rides ?? [];
    if (!rides || !ride) return undefined;
    if (rides.length > 1 || km > LOCAL_KM || ride.km > 1.5 * LOCAL_KM) {
      return { airport, rides, isLocal: false };
    }
    return { airport, rides: [{ ...ride, minutes: transferMinutes(km) }], isLocal: true };
  }
}

function effortOf({ airport, rides, isLocal }: Gateway): number {
  const isForeign = rides[0]?.from.countryCode !== airport.place.countryCode;
  return (
    minutesOf(rides) +
    (isLocal ? 0 : PENALTY_MINUTES.groundLeg * rides.length) +
    (isForeign ? PENALTY_MINUTES.foreignAirport : 0) +
    PENALTY_MINUTES.perSizeBelowHub * (4 - airport.size)
  );
}
