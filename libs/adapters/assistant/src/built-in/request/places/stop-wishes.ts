import type { Place } from '@portolan/domain';
import type { Passage } from '../../language/passage.js';
import { type Span, phrases } from '../../language/phrases.js';
import type { Context } from '../context.js';
import type { DateMention } from '../time/dates.js';
import type { Length } from '../time/lengths.js';
import type { Named } from './roles.js';
import { isArea, isSamePlace } from './route.js';

/** The nights or the dates that were said of one town and not of the whole trip. */
export interface TownTime {
  readonly place: Place;
  readonly length?: Length;
  readonly dates?: DateMention;
}

const BEFORE_TOWN = phrases('in|at', 'be in');
const AFTER_TOWN = phrases('for|on|from|between|(|:|- the?');
const BARE_NIGHTS = phrases('# in');

export function findTownTimes(
  cast: readonly Named[],
  times: { lengths: readonly Length[]; dates: readonly DateMention[] },
  { passage, known }: Context,
): TownTime[] {
  const goals = cast.filter(({ role, place }) => role === 'destination' && place.kind !== 'sight');
  const taken = new Set<Span>();
  const beside = <Time extends Span>(town: Named, options: readonly Time[]) => {
    const free = options.filter((time) => !taken.has(time));
    const time =
      free.find(({ to }) => to === town.from || passage.reads(to, town.from, BEFORE_TOWN)) ??
      free.find(({ from }) => from === town.to || passage.reads(town.to, from, AFTER_TOWN));
    if (time) taken.add(time);
    return time;
  };
  // In "Rome and Pisa for a week", and where there is only Rome, the time is the whole trip's.
  const isOneOfSeveral = (town: Named) =>
    !isArea(town.place) &&
    !goals.some((other) => other !== town && other.list === town.list) &&
    (goals.length > 1 || isInKnownTrip(town.place, known.destinations));

  const unit = times.lengths.at(-1)?.unit;
  return goals.filter(isOneOfSeveral).flatMap((town) => {
    const length = beside(town, times.lengths) ?? (unit && bareLength(passage, town, unit));
    const dates = beside(town, times.dates);
    return (length ?? dates) ? { place: town.place, length, dates } : [];
  });
}

function isInKnownTrip(town: Place, destinations: readonly Place[]): boolean {
  const others = destinations.filter((place) => !isSamePlace(place, town));
  const isListed = others.length < destinations.length;
  return others.some(
    (place) =>
      isListed || (isArea(place) && (place.countryCode ?? town.countryCode) === town.countryCode),
  );
}

/** The "2" of "3 nights in Rome and 2 in Florence". */
function bareLength(passage: Passage, town: Span, unit: Length['unit']): Length | undefined {
  const span = passage.endingAt(town.from, BARE_NIGHTS);
  const [count] = span ? passage.numbersIn(span) : [];
  if (!span || !count || !Number.isSafeInteger(count)) return undefined;
  passage.claim(span);
  return { ...span, count, unit, change: 0 };
}
