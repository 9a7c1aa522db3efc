import {
  type Brief,
  type Destination,
  Failure,
  type Interest,
  PLANNING_LIMITS,
  type Place,
  type Theme,
  type Town,
  type ZonedPlace,
  distanceKm,
  distinctBy,
  fieldError,
  isOutdoors,
  isWithinReach,
  say,
  suits,
} from '@portolan/domain';
import type { Candidate } from '@portolan/planner';
import type { Guide, RankedDestination } from '@portolan/ports';
import type { Gazetteer } from '../places/gazetteer.js';

export interface ShortlistedTown extends Omit<Candidate, 'dayCost'> {
  readonly destination: Destination;
}

/** Every pair of towns is priced, so the areas of a brief share this many between them. */
const AREA_TOWNS = 14;
const DAYS_PER_TOWN = 3.5;
/** An area with more stops than this is a continent, of which a named country is only a part. */
const MOST_IN_REGION = 16;
const FEWEST_PER_AREA = 3;
/** Of the towns that are offered around those named: how many, and at what distance their appeal halves. */
const NEIGHBOURS = { most: 7, halvesAtKm: 250, considered: 80 };
/** How far the named stays may be stretched before a town that nobody named is added. */
const SPARE_FROM = { besideArea: 1.2, besideTowns: 1.9, besideOneTown: 2.5 };
/** A trip has a night fewer than days, and may spend one in the air and one back where it began. */
const NIGHTS_OFF_ROUTE = 3;
const PURSUITS = new Set<Interest>(['wildlife', 'skiing', 'diving', 'surfing', 'beaches']);
const DAYS_FOR_PURSUITS = 6;
const RESORTS = new Set<Theme | undefined>(['beaches', 'island', 'skiing', 'diving', 'surfing']);
const DAY_TRIP_APPEAL = 0.4;
const IF_TIME_APPEAL = 1.5;

/** The towns that a trip must or may stop in. */
export class Shortlist {
  private readonly entries = new Map<string, ShortlistedTown>();

  constructor(
    private readonly places: Gazetteer,
    private readonly guide: Guide,
    private readonly brief: Brief,
    private readonly origin: Town | undefined,
  ) {}

  get towns(): ShortlistedTown[] {
    return [...this.entries.values()];
  }

  get required(): ShortlistedTown[] {
    return this.towns.filter(({ required }) => required);
  }

  has({ id }: Town, { required = false } = {}): boolean {
    const entry = this.entries.get(id);
    return entry !== undefined && (entry.required || !required);
  }

  /** Changes what is known of a town, and lists it if it is new. */
  amend(destination: Destination, changes: (entry: ShortlistedTown) => Partial<Candidate>): Town {
    const { place: town, idealNights, profile } = destination;
    const entry = this.entries.get(town.id) ?? {
      ...{ destination, town, idealNights, required: false, areas: [], appeal: 0 },
      ...{ isUnguided: !profile, isOutdoors: isOutdoors(profile?.themes) },
    };
    this.entries.set(town.id, { ...entry, ...changes(entry) });
    return entry.town;
  }

  require(destination: Destination, nights?: number): Town {
    this.refuseIfAvoided(destination.place);
    return this.amend(destination, (entry) => ({
      ...(nights !== undefined && { nights: nights + (entry.nights ?? 0) }),
      required: true,
      appeal: 1,
    }));
  }

  /** A town itself. For an area, a stop that lies in it or else its best for this trip. */
  townFor(place: Place): Destination {
    if (!this.places.isArea(place)) return this.places.townOf(place);
    const stop = this.required.find(({ town }) => this.places.contains(place, town));
    return (
      (stop ?? this.ranked(this.places.identify(place), 1)[0])?.destination ??
      this.places.townOf(place)
    );
  }

  keep(stops: readonly { place: Place; nights: number }[]): void {
    for (const { place, nights } of stops) {
      const destination = this.places.townOf(place);
      const before = this.entries.get(destination.place.id)?.idealNights ?? 0;
      this.require(destination);
      this.amend(destination, () => ({ idealNights: before + nights }));
    }
  }

  /** To be called once the named towns are in, because an area that holds them is only their setting. */
  addAreas(areas: readonly Place[], { wholeRoutes }: { wholeRoutes: boolean }): void {
    const share = Math.max(
      FEWEST_PER_AREA,
      Math.floor(Math.max(AREA_TOWNS, (this.brief.days ?? 0) / DAYS_PER_TOWN) / areas.length),
    );
    const named = this.required.map(({ town }) => town);
    for (const area of areas.map((place) => this.places.identify(place))) {
      const route = this.guide.routeOf(area);
      const all = this.ranked(area, Infinity);
      const ranked = route ? all : this.inNamedCountries(all);
      if (route) this.addRoute(ranked, { areas: areas.length, isWhole: wholeRoutes });
      else {
        const parts = areas.filter(
          (other) => other.id !== area.id && (other.kind === 'region' || !area.countryCode),
        );
        const inside = [...named, ...parts.map((part) => this.places.townOf(part).place)].filter(
          (town) => this.places.contains(area, town),
        );
        this.offer(
          ranked.slice(0, share),
          this.brief.interests.includes('skiing')
            ? SPARE_FROM.besideOneTown
            : inside.length > 1
              ? SPARE_FROM[area.kind === 'region' ? 'besideTowns' : 'besideArea']
              : undefined,
        );
      }
      for (const { destination, town } of this.towns) {
        const isStop = ranked.some((one) => one.destination.place.id === town.id);
        if (isStop || (!destination.profile && this.places.contains(area, town)))
          this.amend(destination, (entry) => ({ areas: [...entry.areas, area.name] }));
      }
      if (!this.towns.some((town) => town.areas.includes(area.name))) {
        throw new Failure(
          'plan.impossible',
          say('No town is left to stay in in {area}. Name one.', { area: area.name }),
        );
      }
    }
  }

  /** Some wishes can be met only in the right place. Each is answered as an area is, by one stop at least. */
  addPursuits(areas: readonly Place[]): void {
    if ((this.brief.days ?? 0) < DAYS_FOR_PURSUITS) return;
    const all = areas.flatMap((area) => this.ranked(area, Infinity));
    for (const wish of this.brief.interests.filter((interest) => PURSUITS.has(interest))) {
      if (this.required.some(({ destination }) => isFor(destination, wish))) continue;
      const best = all
        .filter(({ destination }) => isFor(destination, wish))
        // The cheapest trip would otherwise go where the season is over.
        .filter(({ appeal }, _, [first]) => 2 * appeal >= (first?.appeal ?? 0))
        .slice(0, FEWEST_PER_AREA);
      this.offer(
        best.filter(({ destination }) => !this.has(destination.place)),
        undefined,
      );
      for (const { destination } of best)
        this.amend(destination, (entry) => ({ areas: [...entry.areas, wish] }));
    }
  }

  addIfTime(places: readonly Place[]): void {
    for (const destination of places.map((place) => this.places.townOf(place))) {
      if (!this.has(destination.place, { required: true }))
        this.amend(destination, () => ({ appeal: IF_TIME_APPEAL, spareFrom: undefined }));
    }
  }

  /**
   * Offers the towns around those named, for a trip that is far longer than they need or that asks for
   * more stops. Somebody who names one city or one beach means to stay there.
   */
  addNeighbours({ forSights }: { forSights: boolean }): void {
    const named = this.required;
    const themes = named[0]?.destination.profile?.themes ?? [];
    const isPlaceToStay = named.length === 1 && (!isOutdoors(themes) || RESORTS.has(themes[0]));
    const wantsMore = (this.brief.stopCount ?? 0) > named.length;
    if (!wantsMore && (this.brief.stopCount || (isPlaceToStay && !forSights))) return;

    const { besideArea, besideTowns, besideOneTown } = SPARE_FROM;
    const spareFrom = forSights ? besideArea : named.length > 1 ? besideTowns : besideOneTown;
    const idealNights = named.reduce((sum, town) => sum + (town.nights ?? town.idealNights), 0);
    if (!wantsMore && (this.brief.days ?? 0) - 1 <= spareFrom * idealNights) return;

    const countries = distinctBy(
      named.flatMap(({ town }) => this.places.countryOf(town) ?? []),
      ({ name }) => name,
    );
    const kmTo = (place: Town) => Math.min(...named.map(({ town }) => distanceKm(town, place)));
    const nearby = countries
      .flatMap((country) => this.ranked(country, NEIGHBOURS.considered))
      .filter(({ destination }) => !this.has(destination.place))
      .map(({ destination, appeal }) => ({
        destination,
        appeal: (appeal + 0.3) / (1 + kmTo(destination.place) / NEIGHBOURS.halvesAtKm),
      }))
      .sort((a, b) => b.appeal - a.appeal);
    for (const { destination, appeal } of nearby.slice(
      0,
      Math.max(NEIGHBOURS.most, this.brief.stopCount ?? 0),
    ))
      this.amend(destination, () => ({ appeal, spareFrom }));
  }

  refuseIfAvoided(place: ZonedPlace): void {
    const avoided = this.avoiding(place);
    if (!avoided) return;
    const message = say(
      '{place} is asked for, but {same, select, true {it} other {{avoided}}} is also to be avoided.',
      { place: place.name, same: avoided.name === place.name, avoided: avoided.name },
    );
    throw Failure.inFields('brief.invalid', [fieldError('avoidPlaces', message)]);
  }

  /** A town that is offered twice is spare only if it is so both times. */
  private offer(ranked: readonly RankedDestination[], spareFrom: number | undefined): void {
    for (const { destination, appeal } of ranked) {
      const isNew = !this.has(destination.place);
      this.amend(destination, (entry) => ({
        appeal: Math.max(entry.appeal, appeal),
        spareFrom: isNew || entry.spareFrom ? spareFrom : undefined,
      }));
    }
  }

  /** The point of a named route is to do all of it, so its stays shrink before any stop is left out. */
  private addRoute(
    stops: readonly RankedDestination[],
    { areas, isWhole }: { areas: number; isWhole: boolean },
  ): void {
    const ids = new Set(stops.map(({ destination }) => destination.place.id));
    const elsewhere = this.required
      .filter(({ town }) => !ids.has(town.id))
      .reduce((sum, town) => sum + (town.nights ?? town.idealNights), 0);
    const nights = ((this.brief.days ?? 0) - NIGHTS_OFF_ROUTE - elsewhere) / areas;
    const share = Math.min(
      1,
      nights / stops.reduce((sum, { destination }) => sum + destination.idealNights, 0),
    );
    const fits = isWhole && stops.length <= Math.min(nights, PLANNING_LIMITS.stops - 1);
    for (const { destination } of stops) {
      const fame = destination.profile?.fame ?? 0;
      this.amend(destination, ({ idealNights, required, appeal }) => ({
        appeal: Math.max(appeal, 0.5 + fame / 10),
        idealNights: required ? idealNights : Math.max(1, share * idealNights),
        required: required || fits,
        spareFrom: undefined,
      }));
    }
  }

  /** "Austria, to ski in the Alps" keeps to Austria. */
  private inNamedCountries(ranked: RankedDestination[]): RankedDestination[] {
    const named = this.brief.destinations.map((place) => this.places.identify(place));
    const isIn =
      (places: readonly Place[]) =>
      ({ destination }: RankedDestination) =>
        places.some(({ countryCode }) => countryCode === destination.place.countryCode);
    const countries = named.filter(({ kind }) => kind === 'country');
    return ranked.length <= MOST_IN_REGION && ranked.some(isIn(countries))
      ? ranked.filter(isIn(named))
      : ranked;
  }

  /** The best of an area for this trip, other than home and what is to be avoided. */
  private ranked(within: Place, limit: number): RankedDestination[] {
    const { start, end, month, interests, dislikes = [] } = this.brief;
    const when = start ?? month ?? end;
    const allowed = this.guide
      .candidates({
        within,
        month: when ? Number(when.slice(5, 7)) : undefined,
        themes: interests,
        origin: this.origin,
        limit: Infinity,
      })
      .filter(({ destination }) => !this.avoiding(destination.place));
    const isWelcome = ({ destination: { place, profile } }: RankedDestination) =>
      place.id !== this.origin?.id && !dislikes.some((theme) => theme === profile?.themes[0]);
    // Nobody moves hotels to a town that is a short day trip from a better one.
    const isDayTrip = ({ destination: { place }, appeal }: RankedDestination) =>
      allowed.some(
        (base) =>
          base.appeal > appeal &&
          isWithinReach(base.destination.place, place) &&
          base.destination.dayTrips.some(({ id }) => id === place.id),
      );
    const best = (allowed.some(isWelcome) ? allowed.filter(isWelcome) : allowed)
      .map((one) => (isDayTrip(one) ? { ...one, appeal: DAY_TRIP_APPEAL * one.appeal } : one))
      .sort((a, b) => b.appeal - a.appeal)
      .slice(0, limit);
    // The planner weighs appeal against hours of travel, on a scale where the best is 1.
    return best.map((one) => ({ ...one, appeal: one.appeal / (best[0]?.appeal || 1) }));
  }

  private avoiding(place: ZonedPlace): Place | undefined {
    return this.brief.avoidPlaces.find((area) => this.places.contains(area, place));
  }
}

/** Whether a wish is one of the two main reasons to go somewhere. */
function isFor({ profile }: Destination, wish: Interest): boolean {
  return suits(profile?.themes.slice(0, 2) ?? [], wish);
}
