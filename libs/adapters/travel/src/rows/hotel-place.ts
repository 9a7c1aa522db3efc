import type { Point, ZonedPlace } from '@portolan/domain';
import { idFor } from './read-rows.js';

/** No source's own id for a hotel lasts, so it is known by its name and rough position. */
export function hotelPlace(name: string, { lat, lon }: Point, near: ZonedPlace): ZonedPlace {
  const { zone, countryCode, city = near.name } = near;
  return {
    id: idFor('hotel', name, lat.toFixed(2), lon.toFixed(2)),
    name,
    lat,
    lon,
    city,
    countryCode,
    zone,
  };
}
