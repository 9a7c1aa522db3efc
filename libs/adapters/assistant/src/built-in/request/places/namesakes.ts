import { type Place, type ZonedPlace, distanceKm } from '@portolan/domain';
import type { NamedPlace } from '@portolan/ports';
import { phrases } from '../../language/phrases.js';
import type { Context } from '../context.js';
import type { Mention } from './mentions.js';

/** Added to a place's prominence, which runs from 0 to 1. */
const BONUS = {
  alias: -0.15,
  sameCountry: 0.3,
  ownCurrency: 0.25,
  nearby: 0.1,
  nearbyOnOuting: 0.6,
  holdsTowns: 0.5,
};
const NEARBY_FADES_KM = 300;
/** A runner-up this close is worth a word to the traveller. */
const CLOSE_CALL = 0.25;
const SAME_PLACE_KM = 400;
/** The prominence of a town that people from other countries have heard of. */
const KNOWN_ABROAD = 0.4;

const OUTING = phrases('day trip|trips', 'daytrip');
const TOWNS_IN = phrases('cities|towns|stops|places in|of|across|within|around|throughout');

interface Clues {
  /** The trip's other places. */
  readonly company: readonly Place[];
  /** People budget in the money of the place that they leave from. */
  readonly currencies: readonly string[];
}

/** Which of the places with a name is meant, going by fame and by the trip's other places. */
export function chooseNamesake(
  mention: Mention,
  { company, currencies }: Clues,
  { passage, atlas, assume }: Pick<Context, 'passage' | 'atlas' | 'assume'>,
): ZonedPlace | undefined {
  const nearby =
    mention.candidates.length > 1 && passage.mentions(OUTING) ? BONUS.nearbyOnOuting : BONUS.nearby;
  const holdsTowns = passage.follows(mention.from, TOWNS_IN);
  const scoreOf = ({ place, prominence, matched }: NamedPlace) => {
    const km = Math.min(...company.map((other) => distanceKm(place, other)));
    return (
      prominence +
      (matched === 'alias' ? BONUS.alias : 0) +
      (company.some(({ countryCode }) => countryCode === place.countryCode)
        ? BONUS.sameCountry
        : 0) +
      (currencies.includes(atlas.currencyOf(place.countryCode ?? '') ?? '')
        ? BONUS.ownCurrency
        : 0) +
      (holdsTowns && (place.kind === 'region' || place.kind === 'country') ? BONUS.holdsTowns : 0) +
      nearby * Math.exp(-km / NEARBY_FADES_KM)
    );
  };
  const [best, ...others] = mention.candidates
    .map((candidate) => ({ ...candidate, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;

  const { place, score, matched, prominence } = best;
  const rival = others.find(
    (other) =>
      other.prominence >= Math.min(prominence - 0.1, KNOWN_ABROAD) &&
      distanceKm(other.place, place) > SAME_PLACE_KM,
  );
  if (mention.isMisspelt || (matched === 'alias' && prominence < KNOWN_ABROAD)) {
    assume(`I read “${passage.quote(mention)}” as ${place.name}.`);
  } else if (rival && score - rival.score < CLOSE_CALL) {
    assume(
      `I took “${passage.quote(mention)}” to be ${fullName(place)}, not ${fullName(rival.place)}.`,
    );
  }
  return place.kind === 'airport' ? (atlas.townAt(place) ?? place) : place;
}

const COUNTRY_NAMES = new Intl.DisplayNames('en', { type: 'region' });

/** "Perth, Scotland, United Kingdom". It reads back as the same place. */
export function fullName({ name, kind, region, countryCode }: Place): string {
  if (kind === 'country' || !countryCode) return name;
  return [...new Set([name, region ?? name, COUNTRY_NAMES.of(countryCode)])].join(', ');
}
