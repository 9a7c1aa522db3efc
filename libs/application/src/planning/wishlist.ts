import {
  type Brief,
  type Destination,
  Failure,
  type Interest,
  type Place,
  type Sight,
  type ZonedPlace,
  distanceKm,
  fieldError,
  locateItem,
  say,
} from '@portolan/domain';
import type { Appointment, Hop } from '@portolan/planner';
import type { Atlas, Guide } from '@portolan/ports';
import { appointmentsOf, bookedHopsOf } from './bookings.js';
import { Gazetteer } from '../places/gazetteer.js';
import { Shortlist, type ShortlistedTown } from './shortlist.js';

/** A brief with its places resolved: the towns to choose from, and what ties the choice down. */
export interface Wishlist {
  readonly brief: Brief;
  readonly places: Gazetteer;
  readonly home?: ZonedPlace;
  readonly finish?: ZonedPlace;
  readonly towns: readonly ShortlistedTown[];
  readonly appointments: readonly Appointment[];
  readonly bookedHops: readonly Hop[];
  readonly mustSee: readonly { readonly sight: Sight; readonly town: ZonedPlace }[];
}

/** A stop of an earlier scenario that its refinement starts from. */
export interface KeptStop {
  readonly place: Place;
  readonly nights: number;
}

/** An arranged visit this near a town that was asked for is an outing from there. */
const OUTING_KM = 60;

export function wishlistOf(
  asked: Brief,
  { atlas, guide }: { atlas: Atlas; guide: Guide },
  keptStops?: readonly KeptStop[],
): Wishlist {
  const places = new Gazetteer(atlas, guide);
  const arranged = asked.arranged.map((item) => ({
    ...locateItem(item, (place) => atlas.locate(place)),
    booked: true,
  }));
  const brief = { ...asked, arranged };
  const origin = brief.origin ? places.townOf(brief.origin).place : undefined;
  const shortlist = new Shortlist(places, brief.avoidPlaces, origin);

  const sights = brief.destinations.filter((place) => places.identify(place).kind === 'sight');
  if (keptStops) shortlist.keep(keptStops);
  else shortlist.addDestinations(brief.destinations, brief.stopCount);
  const wished = brief.stopWishes.flatMap(({ place, nights, from, to }, index): Appointment[] => {
    const town = shortlist.require(places.townOf(place), nights ?? undefined);
    const [first, last] = [from ?? to, to ?? from];
    if (!first || !last) return [];
    if (last < first) {
      const message = say('The dates in {town} end on {last}, before they start on {first}.', {
        town: town.name,
        last: { dateWithYear: last },
        first: { dateWithYear: first },
      });
      throw Failure.inFields('brief.invalid', [fieldError(`stopWishes.${index}.to`, message)]);
    }
    return [{ town, from: first, to: last, isStay: nights !== null && first < last }];
  });

  const booked = appointmentsOf(arranged, ({ kind, place }) => {
    const base = shortlist.towns.find(
      ({ town, required }) => kind === 'visit' && required && distanceKm(town, place) <= OUTING_KM,
    );
    return base?.town ?? shortlist.require(places.townNear(place));
  });
  const bookedHops = bookedHopsOf(arranged, places);
  const ends = endsOf(brief, origin ?? startOfBookings(bookedHops, shortlist), places);
  for (const town of bookedHops.flatMap(({ from, to }) => [from, to])) {
    if (shortlist.has(town) && town !== ends.home) shortlist.require(places.townOf(town));
  }
  const mustSee = [...sights, ...brief.mustSee].flatMap((place) =>
    hostOf(place, shortlist, places),
  );

  return {
    brief,
    places,
    ...ends,
    towns: shortlist.towns.map((town) => withInterests(town, brief.interests)),
    appointments: [...wished, ...booked],
    bookedHops,
    mustSee,
  };
}

function endsOf(
  { alreadyBooked, oneWay, returnTo }: Brief,
  home: ZonedPlace | undefined,
  places: Gazetteer,
): Pick<Wishlist, 'home' | 'finish'> {
  if (alreadyBooked.includes('travel')) return {};
  if (returnTo) return { home, finish: places.townOf(returnTo).place };
  return oneWay ? { home } : { home, finish: home };
}

/** With no origin, a first booking that sets out from none of the destinations shows where home is. */
function startOfBookings([first]: readonly Hop[], shortlist: Shortlist): ZonedPlace | undefined {
  return first && !shortlist.has(first.from) ? first.from : undefined;
}

/** Makes sure of a stop from which a must-see can be seen. */
function hostOf(place: Place, shortlist: Shortlist, places: Gazetteer): Wishlist['mustSee'] {
  const isTown = places.isArea(place) || places.identify(place).kind === 'city';
  const own = isTown ? places.townOf(place) : places.townNear(place);
  const base = shortlist.towns
    .toSorted((a, b) => Number(b.required) - Number(a.required))
    .find(({ destination }) => places.dayTripsFrom(destination).includes(own));
  const sight = isTown ? bestSightOf(own) : places.sightAt(place);
  const isOuting =
    base && sight && own.sights.includes(sight) && !shortlist.has(own.place, { required: true });
  shortlist.require(isOuting ? base.destination : own);
  if (sight) shortlist.refuseIfAvoided(sight.place);
  return sight && (isOuting || !isTown) ? [{ sight, town: own.place }] : [];
}

function bestSightOf({ sights }: Destination): Sight | undefined {
  return sights.toSorted((a, b) => b.rank - a.rank)[0];
}

/** A town gains appeal with each of its sights that suits an interest, up to a point. */
function withInterests(town: ShortlistedTown, interests: readonly Interest[]): ShortlistedTown {
  const { sights } = town.destination;
  if (sights.length === 0) return { ...town, isUnguided: true };
  const suited = sights.filter((sight) => sight.interests.some((one) => interests.includes(one)));
  return {
    ...town,
    appeal: town.appeal + Math.min(0.4, suited.length / sights.length),
  };
}
