import {
  type Destination,
  type Place,
  type Sight,
  type ZonedPlace,
  distanceKm,
  inEnglish,
  say,
} from '@portolan/domain';
import type { Atlas, Guide } from '@portolan/ports';

/** The atlas, the guide and a traveller may each put the centre of a town in a different spot. */
const SAME_TOWN_KM = 4;
const SAME_NAME_KM = 30;
/** A sight or hotel this near a town's centre is seen from that town. */
const IN_TOWN_KM = 25;

/** Reads the places of one brief, however bare, so that each town is one destination throughout. */
export class Gazetteer {
  private readonly towns: Destination[] = [];

  constructor(
    private readonly atlas: Atlas,
    private readonly guide: Guide,
  ) {}

  /** The atlas's entry for a place, or else the place itself with its zone. */
  identify(place: Place): ZonedPlace {
    return this.atlas.identify(place) ?? this.atlas.locate(place);
  }

  isArea(place: Place): boolean {
    const { kind } = this.identify(place);
    return kind === 'country' || kind === 'region';
  }

  stopsIn(area: Place): Destination[] {
    return this.guide.stopsIn(this.identify(area)).map((stop) => this.remember(stop));
  }

  stopsInCountryOf({ countryCode = '' }: ZonedPlace): Destination[] {
    const country = this.atlas.named(countryCode).find(({ place }) => place.kind === 'country');
    return country ? this.stopsIn(country.place) : [];
  }

  /** The town that a place is, or lies in. An area stands for its main town. */
  townOf(place: Place): Destination {
    const known = this.identify(place);
    const [mainTown] = this.isArea(known) ? this.stopsIn(known) : [];
    if (mainTown) return mainTown;
    const town = known.kind === 'city' ? known : (this.atlas.townAt(known) ?? known);
    const destination = this.guide.destinationAt(town);
    const isGuideTown = isOneTown(destination.place, town) || known.kind !== 'city';
    return this.remember(isGuideTown ? destination : { ...destination, place: town });
  }

  /** As `townOf`, but a suburb gives way to a town that the trip already has. */
  townNear(place: Place): Destination {
    const [nearest] = this.towns.toSorted(
      (a, b) => distanceKm(a.place, place) - distanceKm(b.place, place),
    );
    return nearest && distanceKm(nearest.place, place) <= IN_TOWN_KM ? nearest : this.townOf(place);
  }

  dayTripsFrom(town: Destination): Destination[] {
    return town.dayTrips.map((place) => this.remember(this.guide.destinationAt(place)));
  }

  /** The guide's sight, or a plain visit to a place that the guide does not know. */
  sightAt(place: Place): Sight {
    const known = this.identify(place);
    const listed = this.guide.destinationAt(known).sights.find(({ id }) => id === known.id);
    if (listed) return listed;
    const id = known.id ?? `place:${known.lat.toFixed(5)}:${known.lon.toFixed(5)}`;
    const notePhrase = say('The guide does not list this place, so check its hours and tickets.');
    return {
      id,
      place: { ...known, id },
      kind: 'landmark',
      interests: [],
      rank: 5,
      minutes: 90,
      indoor: false,
      suitsChildren: true,
      note: inEnglish(notePhrase),
      notePhrase,
    };
  }

  /** Whether a town or sight is `area`, or lies in it. */
  contains(area: Place, place: ZonedPlace): boolean {
    const known = this.identify(area);
    if (known.kind === 'country') return known.countryCode === place.countryCode;
    if (known.kind === 'region') {
      const isInState = place.region === known.name && place.countryCode === known.countryCode;
      return isInState || this.stopsIn(known).some((stop) => isOneTown(stop.place, place));
    }
    if (known.kind === 'city' && place.kind !== 'sight') return isOneTown(known, place);
    return known.id === undefined ? known.name === place.name : known.id === place.id;
  }

  private remember(destination: Destination): Destination {
    const known = this.towns.find(({ place }) => isOneTown(place, destination.place));
    if (!known) this.towns.push(destination);
    return known ?? destination;
  }
}

function isOneTown(a: ZonedPlace, b: ZonedPlace): boolean {
  const km = distanceKm(a, b);
  return (
    km <= SAME_NAME_KM &&
    (a.name === b.name || (km <= SAME_TOWN_KM && a.countryCode === b.countryCode))
  );
}
