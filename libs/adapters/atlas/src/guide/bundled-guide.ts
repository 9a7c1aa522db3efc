import { type Destination, type Place, type ZonedPlace, distanceKm } from '@portolan/domain';
import type { Guide } from '@portolan/ports';
import type { Area, Entry, Facts } from '../bundle/bundle.js';
import type { Gazetteer } from '../places/gazetteer.js';

/** A point farther than this from a town is out in the country. */
const OUTSKIRTS_KM = 25;
/** The planner drops those that take too long to reach. */
const DAY_TRIPS = { km: 200, most: 3 };

export class BundledGuide implements Guide {
  private readonly destinations: ReadonlyMap<string | undefined, Destination>;

  constructor(
    private readonly gazetteer: Gazetteer,
    private readonly facts: Pick<Facts, 'areas' | 'destinations'>,
  ) {
    this.destinations = new Map(facts.destinations.map((entry) => [entry.place.id, entry]));
  }

  destinationAt(place: ZonedPlace): Destination {
    const town = this.townOf(place);
    const guided = this.destinations.get(town?.place.id) ?? this.destinations.get(town?.townId);
    return guided ?? this.unguided(place, town);
  }

  stopsIn(place: Place): Destination[] {
    const stopIds = this.areaOf(place)?.stopIds ?? [this.gazetteer.townAt(place)?.place.id];
    return stopIds.flatMap((id) => {
      const town = this.gazetteer.byId(id);
      return town ? (this.destinations.get(id) ?? this.unguided(town.place, town)) : [];
    });
  }

  private townOf(place: ZonedPlace): Entry | undefined {
    if (place.kind === 'country' || place.kind === 'region') {
      const [only, ...others] = this.areaOf(place)?.stopIds ?? [];
      return others.length === 0 ? this.gazetteer.byId(only) : undefined;
    }
    const known = this.gazetteer.identify(place)?.place;
    if (known?.kind === 'city' || known?.kind === 'sight' || known?.kind === 'airport') {
      return this.gazetteer.townAt(known);
    }
    const town = this.gazetteer.townAt(place);
    return town && distanceKm(town.place, place) <= OUTSKIRTS_KM ? town : undefined;
  }

  private areaOf(place: Place): Area | undefined {
    const byCode = place.kind === 'country' ? `country:${place.countryCode}` : '';
    const id = this.gazetteer.identify(place)?.place.id ?? byCode;
    return this.facts.areas[id];
  }

  /** It has no sights of its own, but the nearest towns that do may make a day out. */
  private unguided(place: ZonedPlace, town: Entry | undefined): Destination {
    const idealNights = (town?.population ?? 0) >= 1_000_000 ? 3 : 2;
    const dayTrips = this.facts.destinations
      .map((guided) => ({ target: guided.place, km: distanceKm(guided.place, place) }))
      .filter(({ km }) => town && km <= DAY_TRIPS.km)
      .sort((a, b) => a.km - b.km)
      .slice(0, DAY_TRIPS.most)
      .map(({ target }) => target);
    return { place, idealNights, goodMonths: [], sights: [], dayTrips };
  }
}
