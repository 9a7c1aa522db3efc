import { type Point, distanceKm } from '@portolan/domain';
import type { Facts } from '../bundle/bundle.js';
import { type End, type Ride, roundMinutes } from './route.js';
import type { Drive } from './surface-map.js';

/** Roads bend between junctions. */
const BENDS = 1.13;
/** Getting out of one town and into the next. */
const TOWN_STREETS = { km: 3, minutes: 15 };
const BUS = { slowerBy: 1.2, minutes: 5 };
const USUAL_KMH = 55;

/** The length of a drive, and how long it takes at each country's own speed. */
export function measure({ from, to, junctions }: Drive, kmhIn: (countryCode: string) => number) {
  // The first and last junctions only stand for the ends, which are known exactly.
  const points = [
    ...junctions.slice(1, -1),
    { ...to.place, countryCode: junctions.at(-1)?.countryCode },
  ];
  let here: Point = from.place;
  let [km, minutes] = [TOWN_STREETS.km, 0];
  for (const point of points) {
    const stretchKm = BENDS * distanceKm(here, point);
    km += stretchKm;
    minutes += (60 * stretchKm) / kmhIn(point.countryCode ?? '');
    here = point;
  }
  return { km, minutes };
}

export function byRoad(mode: 'car' | 'bus', drive: Drive, countries: Facts['countries']): Ride {
  const { km, minutes } = measure(drive, (code) => countries[code]?.roadKmh ?? USUAL_KMH);
  const moving = mode === 'bus' ? busMinutes(minutes) : minutes;
  const [from, to] = [drive.from.place, drive.to.place];
  return { mode, from, to, km, minutes: roundMinutes(moving + TOWN_STREETS.minutes) };
}

/** No bus runs into a safari park: the same road is taken in a guide's vehicle. */
export function withDriver(ride: Ride, ends: readonly End[]): Ride {
  const isGuided = ends.some(
    ({ place, profile }) =>
      profile?.around === 'driver' && [ride.from.id, ride.to.id].includes(place.id),
  );
  return ride.mode === 'bus' && isGuided ? { ...ride, mode: 'other', fare: undefined } : ride;
}

/** A coach is slower than a car on the same road. */
export function busMinutes(byCar: number): number {
  return byCar * BUS.slowerBy + BUS.minutes;
}
