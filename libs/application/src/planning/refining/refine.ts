import type { Refinement } from '@portolan/domain';
import type { Alternative } from '@portolan/planner';
import { changeNights, replaceStop } from './change-stops.js';
import { calmer, cheaper } from './ease.js';
import type { Redraft } from './redraft.js';

/** Plans one scenario again with one thing changed. */
export function refine(trip: Redraft, refinement: Refinement): Promise<Alternative> {
  switch (refinement.type) {
    case 'cheaper':
      return cheaper(trip);
    case 'calmer':
      return calmer(trip);
    case 'change-nights':
      return changeNights(trip, trip.stopAt(refinement.place), refinement.by);
    case 'add-stop':
      return replaceStop(trip, undefined, refinement.place);
    case 'remove-stop':
      return replaceStop(trip, trip.stopAt(refinement.place), undefined);
    case 'swap-stop':
      return replaceStop(trip, trip.stopAt(refinement.remove), refinement.add);
  }
}
