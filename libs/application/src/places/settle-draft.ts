import {
  Failure,
  type Item,
  type Place,
  type PlaceDraft,
  type ZonedPlace,
  distanceKm,
  endPlaceOf,
  formatPoint,
  isInTown,
  say,
} from '@portolan/domain';
import type { Atlas } from '@portolan/ports';

const NEAR_THE_TRIP_KM = 100;
const LONGEST_NAME_WORDS = 3;
/** With no comma to set it apart, only a well-known town is told from a street of the same name. */
const WELL_KNOWN = 0.5;

/** Makes a whole place of a draft at once, from the atlas. What it has to guess is marked so. */
export function settleDraft(draft: PlaceDraft, atlas: Atlas, items: readonly Item[]): ZonedPlace {
  const { name, lat, lon, address } = draft;
  const needsNoTown = draft.id ?? draft.city ?? (draft.kind && draft.kind !== 'sight');
  if (name && lat !== undefined && lon !== undefined && needsNoTown)
    return atlas.locate({ ...draft, name, lat, lon });

  const point = lat === undefined || lon === undefined ? undefined : { lat, lon };
  const town = point ? atlas.townAt(point) : townOf(draft, atlas, items);
  const position = point ?? (town && { lat: town.lat, lon: town.lon });
  if (!position) {
    const message = say('Add a town to the address “{address}”, or give its coordinates.', {
      address: address ?? '',
    });
    throw Failure.invalid('address', message);
  }
  const liesInIt = town && !(point && town.name === name) && isInTown(town, position);
  const around = liesInIt ? town : undefined;
  const guesses = {
    city: around?.name,
    region: around?.region,
    ...(!point && { countryCode: town?.countryCode }),
  };
  const used = Object.entries(guesses).filter(([field, value]) => value && !(field in draft));
  const guessed = new Set([
    ...(draft.guessed ?? []),
    ...used.map(([field]) => field),
    ...(point ? [] : ['position']),
    ...((name ?? address) ? [] : ['name']),
  ]);
  return atlas.locate({
    ...Object.fromEntries(used),
    ...draft,
    ...position,
    name: name ?? address ?? formatPoint(position),
    ...(guessed.size > 0 && { guessed: [...guessed] as Place['guessed'] }),
  });
}

/** The town that an address names, or else the one that the trip was last in. */
function townOf(draft: PlaceDraft, atlas: Atlas, items: readonly Item[]): ZonedPlace | undefined {
  const known = items.flatMap((item) => endPlaceOf(item) ?? []);
  const last = known.at(-1);
  return townInAddress(draft, atlas, known) ?? (last && atlas.townAt(last));
}

export function townInAddress(
  { address = '', city, countryCode }: PlaceDraft,
  atlas: Atlas,
  known: readonly Place[],
): ZonedPlace | undefined {
  const [street = '', ...rest] = address.split(/[,\n]/);
  const country =
    countryCode ??
    atlas.named(rest.at(-1) ?? '').find(({ place }) => place.kind === 'country')?.place.countryCode;
  const townsIn = (text: string) =>
    phrasesIn(text)
      .flatMap((phrase) => atlas.named(phrase, country))
      .filter(({ place, matched }) => place.kind === 'city' && matched !== 'code');
  const named = [city ?? [], rest].flat().flatMap(townsIn);
  const candidates =
    named.length > 0 ? named : townsIn(street).filter(({ prominence }) => prominence >= WELL_KNOWN);

  const likelihood = ({ place, prominence }: (typeof named)[number]) =>
    prominence + Number(known.some((other) => distanceKm(other, place) <= NEAR_THE_TRIP_KM));
  const [best] = candidates.sort((a, b) => likelihood(b) - likelihood(a));
  return best?.place;
}

/** Every run of up to three words. Postcodes and house numbers are no part of a town's name. */
function phrasesIn(text: string): string[] {
  const words = text.split(/\s+/).filter((word) => word && !/\d/.test(word));
  return words.flatMap((_, from) =>
    words
      .slice(from, from + LONGEST_NAME_WORDS)
      .map((_last, more) => words.slice(from, from + more + 1).join(' ')),
  );
}
