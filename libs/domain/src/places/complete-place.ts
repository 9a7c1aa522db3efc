import type { Place, ZonedPlace } from './place.js';

/** A place with an id came whole from the atlas or a source. */
export function isIncomplete({ id, city, address, guessed }: Place): boolean {
  return guessed !== undefined || (id === undefined && (!city || !address));
}

/** Fills the gaps and the guesses from what a geocoder found. What a person typed stays. */
export function completePlace({ guessed = [], ...place }: Place, found: ZonedPlace): Place {
  const completed = { ...place };
  for (const field of ['name', 'city', 'region', 'countryCode', 'address'] as const) {
    const isOpen = place[field] === undefined || guessed.some((guess) => guess === field);
    if (isOpen && found[field]) completed[field] = found[field];
  }
  if (!guessed.includes('position')) return completed;
  return { ...completed, lat: found.lat, lon: found.lon, zone: found.zone };
}
