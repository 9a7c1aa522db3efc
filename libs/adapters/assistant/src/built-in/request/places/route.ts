import type { Place } from '@portolan/domain';
import { phrases } from '../../language/phrases.js';
import type { Context, Said } from '../context.js';
import type { Named, Role } from './roles.js';

const ADDING = phrases('add|adding|also|too|include|including|plus|must', 'as well', 'stop in|at');
const ADDING_FIRST = /^(and|with|then|via)$/;
const STOP_COUNT = phrases(
  '# different|distinct|separate|unique|major? city|cities|towns|stops|places|destinations|bases',
);

export function isSamePlace(a: Place, b: Place): boolean {
  return a.id === b.id && a.name === b.name;
}

export function isArea({ kind }: Place): boolean {
  return kind === 'country' || kind === 'region';
}

/** To be read before the party, which would take the "2" of "for 2 cities". */
export function readStopCount({ passage }: Context): Said {
  const count = passage.takeNumber(STOP_COUNT);
  return count && Number.isSafeInteger(count) ? { stopCount: count } : {};
}

/**
 * Where from and where to. A new destination replaces the earlier ones, unless it is added to
 * them, stands in for one of them, or comes with nights or dates of its own (`wished`).
 */
export function readRoute(
  cast: readonly Named[],
  wished: readonly Place[],
  context: Context,
): Said {
  const { passage, known, asked } = context;
  const playing = (role: Role) =>
    cast.filter((named) => named.role === role).map(({ place }) => place);
  const isAmong = (places: readonly Place[]) => (place: Place) =>
    places.some((other) => isSamePlace(place, other));
  const without = (places: readonly Place[], gone: readonly Place[]) =>
    places.filter((place) => !isAmong(gone)(place));
  const joined = (...lists: (readonly Place[])[]) =>
    lists
      .flat()
      .filter((place, index, all) => all.findIndex((other) => isSamePlace(place, other)) === index);

  const [origin = known.origin] = playing('origin');
  const [returnTo = known.returnTo] = playing('returnTo');
  const wanted = playing('destination');
  const [sights, goals] = [
    wanted.filter(({ kind }) => kind === 'sight'),
    wanted.filter(({ kind }) => kind !== 'sight'),
  ];
  const dropped = [...playing('avoided'), ...playing('replaced')];

  const adds =
    passage.mentions(ADDING) ||
    ADDING_FIRST.test(passage.word(0)) ||
    asked === 'destinations' ||
    playing('replaced').length > 0 ||
    goals.every(isAmong(wished));
  const destinations = joined(adds ? without(known.destinations, dropped) : [], goals);
  // What was wished for in places that are no longer on the trip goes with them.
  const isKept = (place: Place) =>
    !isAmong(dropped)(place) &&
    (adds || destinations.some(({ countryCode }) => countryCode === place.countryCode));
  const mustSee = joined(known.mustSee.filter(isKept), sights);
  const formerOrigin = known.origin && playing('origin').length > 0 ? [known.origin] : [];

  return {
    origin,
    returnTo: returnTo && origin && isSamePlace(returnTo, origin) ? null : returnTo,
    destinations: destinations.length > 0 ? destinations : sights,
    mustSee,
    avoidPlaces: without(joined(known.avoidPlaces, dropped), [...wanted, ...formerOrigin]),
    stopWishes: known.stopWishes.filter(({ place }) => isKept(place)),
  };
}
