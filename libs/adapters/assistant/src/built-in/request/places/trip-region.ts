import { type Place, type ZonedPlace, distanceKm, wordsOf } from '@portolan/domain';
import type { Atlas, NamedPlace } from '@portolan/ports';
import { phrases } from '../../language/phrases.js';
import type { Context } from '../context.js';
import type { Mention } from './mentions.js';

/** Over a border, but still a day's journey. */
const REGION_KM = 600;
/** From the middle of a goal that spans countries, such as South America. */
const CONTINENT_KM = 3500;
const SEARCH_DEPTH = 50;
/** Below this, "must see the Old Town" does not mean the town of that name. */
const ORDINARY_PROMINENCE = 0.4;

const FROM = phrases('from|leaving|departing the?', 'out of', 'based|live|living in');
const SEE = phrases('see|seeing the?');
const NEXT_GOAL = phrases(',? and|then then? the?');

/**
 * Reads the sights of a message as those of the trip's own region. "Universal Studios" in Japan is
 * the one in Osaka, and a "Chinatown" that is only known elsewhere is not known at all.
 */
export function keepSightsInRegion(mentions: readonly Mention[], context: Context): Mention[] {
  const { passage, atlas, known, around = [], asked } = context;
  const isSight = ({ candidates: [best], isMisspelt, from }: Mention) =>
    !best ||
    best.place.kind === 'sight' ||
    (passage.follows(from, SEE) && (isMisspelt === true || best.prominence < ORDINARY_PROMINENCE));
  const isGoal = ({ from }: Mention) => asked !== 'origin' && !passage.follows(from, FROM);
  const named = mentions
    .filter((mention) => isGoal(mention) && !isSight(mention))
    .flatMap(({ candidates }) => candidates[0]?.place ?? []);
  const goals = [...named, ...known.destinations, ...around];

  if (goals.length === 0) return [...mentions];

  const kept = mentions.map((mention, index) => {
    if (!isGoal(mention) || !isSight(mention)) return mention;
    const local = mention.candidates.filter(({ place }) => isInRegion(place, goals));
    if (local.length > 0) return { ...mention, candidates: local };

    // "Japan and the Great Wall" goes farther on purpose, as does an answer that insists.
    const previous = mentions[index - 1];
    const isFartherGoal =
      asked === 'destinations' ||
      (previous && !isSight(previous) && passage.reads(previous.to, mention.from, NEXT_GOAL));
    if (isFartherGoal && mention.candidates.length > 0) return mention;
    return { ...mention, candidates: onlySightCalled(passage.quote(mention), goals, atlas) };
  });
  return [...kept, ...shortNamesIn(context, goals)].sort((a, b) => a.from - b.from);
}

/** Everyday words with capitals, which are no place by themselves but are part of a sight's name. */
function shortNamesIn({ passage, atlas }: Context, goals: readonly Place[]): Mention[] {
  const hasCapital = (at: number) =>
    passage.isFree(at) && /^\p{Lu}\p{Ll}/u.test(passage.quote({ from: at, to: at + 1 }));
  const found = [
    ...passage.scan((from) => {
      let to = from;
      while (hasCapital(to)) to += 1;
      if (to - from < 2) return undefined;
      return { from, to, candidates: onlySightCalled(passage.quote({ from, to }), goals, atlas) };
    }),
  ].filter(({ candidates }) => candidates.length > 0);
  passage.claim(...found);
  return found;
}

/** What a search finds in the region of the goals, or anywhere while there are none. */
export function searchRegion(name: string, goals: readonly Place[], atlas: Atlas): ZonedPlace[] {
  return atlas
    .search(name, { limit: SEARCH_DEPTH, near: goals[0] })
    .filter((place) => goals.length === 0 || isInRegion(place, goals));
}

function onlySightCalled(name: string, goals: readonly Place[], atlas: Atlas): NamedPlace[] {
  const [place, other] = searchRegion(name, goals, atlas).filter(
    (found) => found.kind === 'sight' && wordsOf(name).isSubsetOf(wordsOf(found.name)),
  );
  return place && !other ? [{ place, matched: 'name', prominence: ORDINARY_PROMINENCE }] : [];
}

function isInRegion(place: Place, goals: readonly Place[]): boolean {
  return goals.some(
    (goal) =>
      goal.countryCode === place.countryCode ||
      distanceKm(goal, place) <= (goal.countryCode ? REGION_KM : CONTINENT_KM),
  );
}
