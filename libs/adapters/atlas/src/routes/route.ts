import type { Mode, ZonedPlace } from '@portolan/domain';

/** A leg before it is priced. */
export interface Ride {
  readonly mode: Extract<Mode, 'flight' | 'train' | 'bus' | 'car' | 'ferry'>;
  readonly from: ZonedPlace;
  readonly to: ZonedPlace;
  readonly km: number;
  readonly minutes: number;
}

/** A connection before it is priced. It does not depend on the party or the date. */
export interface Route {
  readonly access?: Ride;
  readonly rides: readonly Ride[];
  readonly egress?: Ride;
}

export function minutesOf(rides: readonly Ride[]): number {
  return rides.reduce((minutes, ride) => minutes + ride.minutes, 0);
}

/** An estimate should not look exact. */
export function roundMinutes(minutes: number): number {
  return Math.max(10, Math.round(minutes / 5) * 5);
}

/** To or from an airport: slow through the town and quicker beyond it. */
export function transferMinutes(km: number): number {
  return roundMinutes(10 + 6.5 * Math.sqrt(km));
}
