import { distanceKm } from '@portolan/domain';
import type { Facts } from '../bundle/bundle.js';
import { itemAt } from '../bundle/item-at.js';
import type { Port } from '../bundle/network.js';
import { byRoad, withDriver } from './driving.js';
import { Railways } from './railways.js';
import { type End, type Ride, minutesOf, roundMinutes } from './route.js';
import { type Drive, type Stage, SurfaceMap, isSailing } from './surface-map.js';

/** Beyond this, going round the water is no alternative to the ferry. */
const ROUND_BY_LAND = 2.5;
/** A train is preferred to a bus that is a little faster. */
const TRAIN_PREFERENCE = 1.15;

/** Journeys by train, bus, car and ferry. */
export class Overland {
  readonly map: SurfaceMap;
  private readonly railways: Railways;

  constructor(private readonly facts: Pick<Facts, 'countries' | 'network'>) {
    this.map = new SurfaceMap(facts.network);
    this.railways = new Railways(facts, this.map);
  }

  /** One journey for each way of travelling, when the way is no longer than about `km`. */
  journeys(from: Port, to: Port, km: number): Ride[][] {
    const stages = this.map.stages(from, to, { ferries: true, km });
    if (!stages) return [];
    const [first] = stages;
    if (stages.length === 1 && first && !isSailing(first)) {
      return this.ridesAlong(first).map((ride) => [ride]);
    }

    const byFerry = this.byPublicTransport(stages);
    const roundKm = Math.min(km, 100 * Math.ceil((ROUND_BY_LAND * minutesOf(byFerry)) / 100));
    const [round] = this.map.stages(from, to, { ferries: false, km: roundKm }) ?? [];
    const byLand =
      round && !isSailing(round) ? this.ridesAlong(round) : [this.railways.between(from, to)];
    const byCarFerry = stages.map((stage, index) =>
      isSailing(stage) ? itemAt(byFerry, index) : byRoad('car', stage, this.facts.countries),
    );
    const isDriven = byCarFerry.some(({ mode }) => mode === 'car');
    return [
      byFerry,
      ...(isDriven ? [byCarFerry] : []),
      ...byLand.flatMap((ride) => (ride ? [[ride]] : [])),
    ];
  }

  /** By car for those who have one, and otherwise the usual way to go without. */
  toAirport(from: End, to: Port, km: number): Ride[] | undefined {
    const stages = this.map.stages(from, to, { ferries: true, km });
    const [only, ...others] = stages ?? [];
    if (from.hasCar && only && !isSailing(only) && others.length === 0 && !this.lacksRoad(only))
      return [byRoad('car', only, this.facts.countries)];
    const rides = stages && this.byPublicTransport(stages);
    return rides?.some((ride) => ride.mode === 'bus' && this.lacksRoad({ from, to }))
      ? undefined
      : rides?.map((ride) => withDriver(ride, [from]));
  }

  train(from: Port, to: Port): Ride | undefined {
    return this.railways.between(from, to);
  }

  private ridesAlong(drive: Drive): Ride[] {
    const train = this.railways.between(drive.from, drive.to, drive);
    if (this.lacksRoad(drive)) return train ? [train] : [];
    const car = byRoad('car', drive, this.facts.countries);
    return [...(train ? [train] : []), byRoad('bus', drive, this.facts.countries), car];
  }

  private byPublicTransport(stages: readonly Stage[]): Ride[] {
    return stages.map((stage) => {
      if (isSailing(stage)) {
        const [from, to] = [stage.from.place, stage.to.place];
        const minutes = roundMinutes(stage.minutes);
        return { mode: 'ferry', from, to, km: distanceKm(from, to), minutes };
      }
      const bus = byRoad('bus', stage, this.facts.countries);
      const train = this.railways.between(stage.from, stage.to, stage);
      const busMinutes = this.lacksRoad(stage) ? Infinity : bus.minutes;
      return train && train.minutes <= busMinutes * TRAIN_PREFERENCE ? train : bus;
    });
  }

  private lacksRoad({ from, to }: Pick<Drive, 'from' | 'to'>): boolean {
    const { townsWithoutRoads } = this.facts.network;
    return townsWithoutRoads.some((id) => id === from.place.id || id === to.place.id);
  }
}
