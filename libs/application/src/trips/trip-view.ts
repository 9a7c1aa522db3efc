import type { TripView } from '@portolan/contracts';
import { costOf } from '@portolan/domain';
import type { Atlas, Membership } from '@portolan/ports';
import { assess } from '../checks/assess.js';

/** Cost, stress and findings are worked out on every read, so they cannot go stale. */
export function viewOf({ trip, role, canUndo }: Membership, atlas: Atlas): TripView {
  const { pace, childAges } = trip.brief ?? {};
  return {
    ...trip,
    role,
    canUndo,
    cost: costOf(trip.items, trip.currency),
    ...assess({ ...trip, pace, childAges }, atlas),
  };
}
