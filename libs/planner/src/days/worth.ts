import { monthOf } from '@portolan/domain';
import type { DayRequest, PricedSight } from './day-request.js';
import { hasYoungChildren } from './day-frame.js';

/** Points for an hour at a sight, by rank. Discomfort is counted in the same points. */
const POINTS_BY_RANK = [0, 25, 42, 70, 140, 280];

const WARM_LATITUDE = 30;

/** More than a whole day of anything else. */
export const MUST_SEE_POINTS = 10_000;

/** What a visit is worth to this party. */
export function worthOf(sight: PricedSight, request: DayRequest): number {
  if (request.mustSeeIds.includes(sight.id)) return MUST_SEE_POINTS;
  // Growing with length keeps a string of quick stops from crowding out a great museum.
  const length = 0.4 + 0.6 * (sight.minutes / 60);
  const points = POINTS_BY_RANK[Math.round(sight.rank)] ?? 0;
  const factors = [appeal, fitForChildren, season, thrift];
  return factors.reduce((worth, factor) => worth * factor(sight, request), points * length);
}

function appeal(sight: PricedSight, { interests }: DayRequest): number {
  if (interests.length === 0) return 1;
  const shared = sight.interests.filter((interest) => interests.includes(interest)).length;
  return shared === 0 ? 0.8 : 1.5 + 0.3 * shared;
}

function fitForChildren(sight: PricedSight, { party, interests }: DayRequest): number {
  if (party.childAges.length === 0) {
    const isForFamilies = sight.interests[0] === 'family' && !interests.includes('family');
    return isForFamilies ? 0.65 : 1;
  }
  if (sight.suitsChildren) return sight.interests.includes('family') ? 1.6 : 1;
  if (sight.interests.includes('nightlife')) return 0;
  return hasYoungChildren(party) ? 0.4 : 0.75;
}

/** Outside the tropics, a beach is only a walk for half the year. */
function season({ kind, place }: PricedSight, { days: [firstDay] }: DayRequest): number {
  if (kind !== 'beach' || !firstDay || Math.abs(place.lat) < WARM_LATITUDE) return 1;
  const month = monthOf(firstDay.date);
  const isNorthernSummer = month >= 5 && month <= 10;
  return isNorthernSummer === place.lat > 0 ? 1 : 0.4;
}

/** Prices are compared within the town, so that the rule holds in any currency. */
function thrift({ price }: PricedSight, { frugal, sights }: DayRequest): number {
  if (!frugal || !price?.minorUnits) return 1;
  const paid = sights.flatMap((sight) => sight.price?.minorUnits || []);
  const usual = paid.reduce((sum, amount) => sum + amount, 0) / paid.length || price.minorUnits;
  return usual / (usual + price.minorUnits);
}
