import {
  type Brief,
  type Interest,
  type Listing,
  type SightKind,
  distanceKm,
  mergeListings,
  openIntervals,
} from '@portolan/domain';
import type { PricedSight, PricedStop } from '@portolan/planner';
import { guideListing } from '../searches/place-finder.js';

/** A town with this many sights has a guide, which chooses better than a map can. */
const GUIDED_FROM = 8;
const MOST_SIGHTS = 30;
const LEAST_RANK = 2;
const IN_TOWN_KM = 12;

/** No source says how long a visit takes or whom it suits, so its kind has to. */
const USUAL: Record<SightKind, readonly [minutes: number, indoor: boolean, ...Interest[]]> = {
  museum: [90, true, 'history'],
  gallery: [75, true, 'art'],
  landmark: [30, false, 'architecture', 'history'],
  palace: [90, true, 'history', 'architecture'],
  religious: [30, true, 'architecture', 'history'],
  ruins: [60, false, 'history'],
  park: [60, false, 'nature'],
  viewpoint: [30, false, 'views'],
  neighbourhood: [90, false, 'architecture'],
  market: [45, false, 'food', 'shopping'],
  beach: [120, false, 'beaches'],
  nature: [120, false, 'nature', 'hiking'],
  zoo: [120, false, 'family', 'nature'],
  amusement: [240, false, 'family'],
  experience: [90, false],
};

export function isGuided({ sights }: Pick<PricedStop, 'sights'>): boolean {
  return sights.length >= GUIDED_FROM;
}

/** The guide's sights with live hours in place of its own and, where it has few, the best listed. */
export function withListings(
  { town, arrive, sights }: PricedStop,
  listed: readonly Listing[],
  brief: Brief,
): PricedSight[] {
  const usable = listed
    .filter(({ category, place }) => category === 'sight' && distanceKm(place, town) <= IN_TOWN_KM)
    .map((listing) =>
      openIntervals(listing.openingHours, arrive, listing)
        ? listing
        : { ...listing, openingHours: undefined },
    );
  if (usable.length === 0) return [...sights];
  const merged = mergeListings([...sights.map(guideListing), ...usable]);

  const own = sights.map((sight) => {
    const { openingHours, hoursBasis, hoursSource } =
      merged.find(({ place }) => place.id === sight.id) ?? {};
    return hoursSource
      ? { ...sight, openingHours, provenance: { hoursBasis, hoursSource } }
      : sight;
  });
  if (isGuided({ sights })) return own;
  const listedIds = new Set(usable.map(({ place }) => place.id));
  const best = merged
    .filter(({ place, rank }) => listedIds.has(place.id) && rank >= LEAST_RANK)
    .filter(({ place }) => brief.avoidPlaces.every((avoided) => avoided.name !== place.name))
    .sort((a, b) => b.rank - a.rank);
  return [...own, ...best.slice(0, MOST_SIGHTS).flatMap(sightOf)];
}

function sightOf(listing: Listing): PricedSight | [] {
  const {
    place,
    kind = 'landmark',
    rank,
    summary,
    hoursNote,
    openingHours,
    hoursBasis,
    hoursSource,
    source,
    link,
  } = listing;
  const [minutes, indoor, ...interests] = USUAL[kind];
  const note = [summary, !openingHours && hoursNote && `Hours: ${hoursNote}`]
    .filter(Boolean)
    .join(' ');
  const provenance = { source, link, ...(openingHours && { hoursBasis, hoursSource }) };
  return place.id
    ? {
        id: place.id,
        place,
        kind,
        interests,
        rank,
        minutes,
        indoor,
        suitsChildren: true,
        openingHours,
        note,
        provenance,
      }
    : [];
}
