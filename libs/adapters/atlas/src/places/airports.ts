import { type ZonedPlace, distanceKm } from '@portolan/domain';
import type { Airport } from '../bundle/network.js';
import { PointIndex } from '../bundle/point-index.js';
import type { Gazetteer } from './gazetteer.js';

const TOWN_AIRPORT_KM = 65;
const REACH_KM = 300;
/** People go this much farther for an airport that is one size bigger. */
const KM_PER_SIZE = 40;

/** Which airports a town's travellers use. */
export class Airports {
  private readonly index: PointIndex<Airport>;

  constructor(
    private readonly gazetteer: Gazetteer,
    airports: readonly Airport[],
  ) {
    this.index = PointIndex.of(airports, ({ place }) => place);
  }

  serving(town: ZonedPlace): ZonedPlace[] {
    if (town.iata) return [town];
    const appeal = ({ place, size }: Airport) =>
      KM_PER_SIZE * (size - Number(place.countryCode !== town.countryCode)) -
      distanceKm(town, place);
    const [main, ...others] = this.index
      .around(town, { km: REACH_KM, limit: 20 })
      .sort((a, b) => appeal(b) - appeal(a));
    const isOwn = ({ place, size }: Airport) =>
      size >= 2 &&
      place.countryCode === town.countryCode &&
      distanceKm(town, place) <= TOWN_AIRPORT_KM;
    if (!main) return [];
    // Bergamo and Watford are near several airports too, but those are a bigger town's.
    const namesOne = [main, ...others].some(
      ({ place }) => this.gazetteer.townAt(place)?.place.id === town.id,
    );
    const isHub = main.size >= 3 && isOwn(main) && namesOne;
    return [main, ...(isHub ? others.filter(isOwn) : [])].map(({ place }) => place);
  }
}
