import type { TripView } from '@portolan/contracts';
import { MS_PER_MINUTE, costOf } from '@portolan/domain';
import type { Atlas, Membership } from '@portolan/ports';
import { assess } from '../checks/assess.js';

export interface ViewPorts {
  readonly atlas: Atlas;
  readonly now: () => Date;
}

/** Cost, stress and findings are worked out on every read, so they cannot go stale. */
export function viewOf({ trip, ...standing }: Membership, { atlas, now }: ViewPorts): TripView {
  const { pace, childAges } = trip.brief ?? {};
  return {
    ...trip,
    ...standing,
    cost: costOf(trip.items, trip.currency),
    ...assess({ ...trip, pace, childAges, now: now().getTime() / MS_PER_MINUTE }, atlas),
  };
}
