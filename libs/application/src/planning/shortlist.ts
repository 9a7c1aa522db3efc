import {
  type Destination,
  Failure,
  type Place,
  type ZonedPlace,
  fieldError,
  say,
} from '@portolan/domain';
import type { Candidate } from '@portolan/planner';
import type { Gazetteer } from '../places/gazetteer.js';

export interface ShortlistedTown extends Omit<Candidate, 'dayCost'> {
  readonly destination: Destination;
}

/** Every pair of towns is priced, so the areas of a brief share this many between them. */
const AREA_TOWNS = 16;
const FEWEST_PER_AREA = 2;
/** How fast appeal falls down an area's list of stops. */
const APPEAL_DECAY = 0.35;
const SIDE_TRIP_APPEAL = 0.2;

/** The towns that a trip must or may stop in. */
export class Shortlist {
  private readonly entries = new Map<ZonedPlace, ShortlistedTown>();

  constructor(
    private readonly places: Gazetteer,
    private readonly avoided: readonly Place[],
    private readonly origin: ZonedPlace | undefined,
  ) {}

  get towns(): ShortlistedTown[] {
    return [...this.entries.values()];
  }

  has(town: ZonedPlace, { required = false } = {}): boolean {
    const entry = this.entries.get(town);
    return entry !== undefined && (entry.required || !required);
  }

  require(destination: Destination, nights?: number): ZonedPlace {
    this.refuseIfAvoided(destination.place);
    const entry = this.entryFor(destination);
    const asked = nights === undefined ? {} : { nights: nights + (entry.nights ?? 0) };
    this.entries.set(entry.town, { ...entry, ...asked, required: true, appeal: 1 });
    return entry.town;
  }

  keep(stops: readonly { place: Place; nights: number }[]): void {
    for (const { place, nights } of stops) {
      const destination = this.places.townOf(place);
      const idealNights = nights + (this.entries.get(destination.place)?.idealNights ?? 0);
      this.require(destination);
      this.entries.set(destination.place, { ...this.entryFor(destination), idealNights });
    }
  }

  addDestinations(destinations: readonly Place[], stopCount: number | null): void {
    const areas = destinations.filter((place) => this.places.isArea(place));
    for (const place of destinations) {
      if (!areas.includes(place)) this.require(this.places.townOf(place));
    }
    const share = Math.max(FEWEST_PER_AREA, Math.floor(AREA_TOWNS / areas.length));
    for (const area of areas) this.addArea(area, share);
    if (stopCount !== null && stopCount > this.entries.size) this.addNeighbours(stopCount);
  }

  refuseIfAvoided(place: ZonedPlace): void {
    const avoided = this.avoided.find((area) => this.places.contains(area, place));
    if (!avoided) return;
    const message = say(
      '{place} is asked for, but {same, select, true {it} other {{avoided}}} is also to be avoided.',
      { place: place.name, same: avoided.name === place.name, avoided: avoided.name },
    );
    throw Failure.inFields('brief.invalid', [fieldError('avoidPlaces', message)]);
  }

  private addArea(area: Place, limit: number): void {
    const allowed = this.places.stopsIn(area).filter((stop) => !this.isAvoided(stop));
    const away = allowed.filter(({ place }) => place !== this.origin);
    (away.length > 0 ? away : allowed).slice(0, limit).forEach((stop, rank) => {
      const entry = this.entryFor(stop);
      const appeal = Math.max(entry.appeal, 1 / (1 + APPEAL_DECAY * rank));
      this.entries.set(entry.town, { ...entry, appeal, areas: [...entry.areas, area.name] });
    });
    for (const entry of this.towns) {
      if (!entry.required || !this.places.contains(area, entry.town)) continue;
      this.entries.set(entry.town, { ...entry, areas: [...entry.areas, area.name] });
    }
    if (!this.towns.some(({ areas }) => areas.includes(area.name))) {
      throw new Failure(
        'plan.impossible',
        say('No town is left to stay in in {area}. Name one.', { area: area.name }),
      );
    }
  }

  /** More stops were asked for than named: offer the towns around, then the country's classics. */
  private addNeighbours(stopCount: number): void {
    const neighbours = this.towns.flatMap(({ destination }) => [
      ...this.places.dayTripsFrom(destination),
      ...this.places.stopsInCountryOf(destination.place),
    ]);
    for (const neighbour of neighbours) {
      if (this.entries.size >= Math.max(stopCount, AREA_TOWNS)) return;
      if (this.has(neighbour.place) || neighbour.place === this.origin || this.isAvoided(neighbour))
        continue;
      this.entries.set(neighbour.place, { ...this.entryFor(neighbour), appeal: SIDE_TRIP_APPEAL });
    }
  }

  private isAvoided({ place }: Destination): boolean {
    return this.avoided.some((area) => this.places.contains(area, place));
  }

  private entryFor(destination: Destination): ShortlistedTown {
    const { place: town, idealNights } = destination;
    const fresh = { destination, town, idealNights, required: false, areas: [], appeal: 0 };
    return this.entries.get(town) ?? fresh;
  }
}
