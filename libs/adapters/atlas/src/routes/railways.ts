import { distanceKm } from '@portolan/domain';
import QuickLRU from 'quick-lru';
import type { Facts } from '../bundle/bundle.js';
import { itemAt } from '../bundle/item-at.js';
import { type Port, type Station, countryPair } from '../bundle/network.js';
import { PointIndex } from '../bundle/point-index.js';
import { measure } from './driving.js';
import { type Ride, roundMinutes } from './route.js';
import { type Edge, shortestPath } from './shortest-path.js';
import type { Drive, SurfaceMap } from './surface-map.js';

type Run = Pick<Ride, 'km' | 'minutes'>;

const CHANGE_MINUTES = 25;
const STOPPING_MINUTES = 10;
/** A town this close to a station is served by it. */
const AT_STATION_KM = 12;
/** How far a local train is taken to reach one of the listed lines. */
const FEEDER = { km: 160, stations: 2 };
/** Track is longer than the straight lines between stations. */
const CURVES = 1.15;
/** A train that makes less headway than this, as the crow flies, goes too far round. */
const SLOWEST_KMH = 20;

/** Trains run anywhere in a country with a dense railway, and elsewhere only on the listed lines. */
export class Railways {
  private readonly stations: PointIndex<number>;
  private readonly trains: (Edge & Run)[][];
  private readonly unserved: ReadonlySet<string | undefined>;
  private readonly brokenBorders: ReadonlySet<string>;
  private readonly runs = new QuickLRU<string, Run | undefined>({ maxSize: 5000 });

  constructor(
    private readonly facts: Pick<Facts, 'countries' | 'network'>,
    private readonly map: SurfaceMap,
  ) {
    const { stations, townsWithoutTrains, noThroughTrains } = facts.network;
    this.stations = PointIndex.of([...stations.keys()], (index) => this.station(index).place);
    this.trains = stations.map(({ trains }, from) =>
      trains.map((train) => ({ ...train, from, cost: train.minutes + CHANGE_MINUTES })),
    );
    this.unserved = new Set(townsWithoutTrains);
    this.brokenBorders = new Set(noThroughTrains);
  }

  /** The fastest train, if there is one. Local trains follow the road, so they need a `drive`. */
  between(from: Port, to: Port, drive?: Drive): Ride | undefined {
    if (this.unserved.has(from.place.id) || this.unserved.has(to.place.id)) return undefined;
    const [best] = [drive && this.localTrain(drive), ...this.byListedLines(from, to)]
      .filter((run) => run !== undefined)
      .sort((a, b) => a.minutes - b.minutes);
    if (!best || best.minutes > 60 + (60 * distanceKm(from.place, to.place)) / SLOWEST_KMH) {
      return undefined;
    }
    const minutes = roundMinutes(best.minutes);
    return { mode: 'train', from: from.place, to: to.place, km: best.km, minutes };
  }

  private localTrain(drive: Drive): Run | undefined {
    const kmhIn = (code: string) => this.facts.countries[code]?.railKmh ?? 0;
    const hasTrack = drive.junctions.every(({ countryCode, trackless }, index) => {
      const before = drive.junctions[index - 1]?.countryCode;
      const isCut =
        before !== countryCode && this.brokenBorders.has(countryPair(before, countryCode));
      return !trackless && kmhIn(countryCode) > 0 && !isCut;
    });
    if (!hasTrack) return undefined;
    const { km, minutes } = measure(drive, kmhIn);
    return { km, minutes: minutes + STOPPING_MINUTES };
  }

  private byListedLines(from: Port, to: Port): Run[] {
    const exits = this.feeders(to);
    return this.feeders(from).flatMap((first) =>
      exits.flatMap((last) => {
        const main =
          first.station === last.station ? undefined : this.run(first.station, last.station);
        if (!main) return [];
        return {
          km: first.km + main.km + last.km,
          minutes: first.minutes + main.minutes + last.minutes,
        };
      }),
    );
  }

  /** The stations of listed lines that a place is at, or can take a local train to. */
  private feeders(port: Port): (Run & { station: number })[] {
    const nearby = this.stations.around(port.place, { limit: FEEDER.stations, km: FEEDER.km });
    const feeders = [];
    for (const station of nearby) {
      const to = this.station(station);
      if (!this.map.joins(port, to, false)) continue;
      const km = distanceKm(port.place, to.place);
      if (km <= AT_STATION_KM && port.place.kind !== 'airport')
        return [{ station, km: 0, minutes: 0 }];
      const junctions = [port, to].map(({ junction }) => this.map.junction(junction));
      const local = this.localTrain({ from: port, to, junctions });
      const byTaxi = km <= AT_STATION_KM ? { km, minutes: 0 } : undefined;
      const run = local ?? byTaxi;
      if (run) feeders.push({ station, km: run.km, minutes: run.minutes + CHANGE_MINUTES });
    }
    return feeders;
  }

  private run(from: number, to: number): Run | undefined {
    const key = `${from} ${to}`;
    if (this.runs.has(key)) return this.runs.get(key);
    const path = shortestPath(from, to, { edgesFrom: (station) => itemAt(this.trains, station) });
    const run = path && {
      km: CURVES * path.reduce((km, train) => km + train.km, 0),
      minutes: path.reduce((minutes, train) => minutes + train.cost, -CHANGE_MINUTES),
    };
    this.runs.set(key, run);
    return run;
  }

  private station(index: number): Station {
    return itemAt(this.facts.network.stations, index);
  }
}
