import { distanceKm } from '@portolan/domain';
import { placeNamed } from '../../support/world.ts';

/** Far enough to take in a town's airports. */
const SAME_TOWN_KM = 60;

export const isSameTown = (a, b) => distanceKm(a, b) <= SAME_TOWN_KM;

/** Whether a place lies in the country, or at the town or airport, of this name. */
export function isAt(place, name) {
  const wanted = placeNamed(name);
  if (!place) return false;
  if (wanted.kind === 'country') return place.countryCode === wanted.countryCode;
  return isSameTown(place, wanted);
}

export const stopsAt = ({ stops }, name) => stops.some(({ place }) => isAt(place, name));

export const nightsAt = ({ stops }, name) =>
  stops.reduce((sum, { place, nights }) => sum + (isAt(place, name) ? nights : 0), 0);
