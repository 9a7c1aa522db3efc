import {
  Failure,
  type Item,
  type Proposal,
  entriesOf,
  formatDate,
  requireItem,
  titleOf,
} from '@portolan/domain';
import { absorbDelay } from './absorb-delay.js';
import { fillFreeDays } from './fill-free-days.js';
import { optimiseDay } from './optimise-day.js';
import { proposalOf } from './proposal.js';
import type { ReplanInput, Revision } from './replan-input.js';
import { replaceClosed } from './replace-closed.js';

/** Every item of a day is weighed against every other, and no real day comes near this. */
const MAX_ITEMS_A_DAY = 60;

/** Works out a change to a saved trip, for the traveller to accept or not. */
export function replan(input: ReplanInput): Proposal {
  requireRoomToWork(input.trip.items);
  return proposalOf(input, revise(input));
}

function revise(input: ReplanInput): Revision {
  const { request, trip } = input;
  switch (request.type) {
    case 'optimise-day':
      return optimiseDay(input, request.date);
    case 'fill-free-days':
      return fillFreeDays(input);
    case 'closed': {
      const item = requireItem(trip.items, request.itemId);
      if (item.kind !== 'visit') throw unsuitable(item, 'is not a visit, so it cannot be closed');
      return replaceClosed(input, item);
    }
    case 'delay': {
      const item = requireItem(trip.items, request.itemId);
      const [entry] = entriesOf([item]);
      if (item.kind === 'stay')
        throw unsuitable(item, 'is a stay. Delay the journey that leads to it');
      if (!entry?.start.time) throw unsuitable(item, 'has no time, so it cannot be late');
      return absorbDelay(input, { entry, minutes: request.minutes });
    }
  }
}

function unsuitable(item: Item, reason: string): Failure {
  const message = `${titleOf({ item })} ${reason}.`;
  return Failure.invalid('itemId', message);
}

function requireRoomToWork(items: readonly Item[]): void {
  for (const [date, { length }] of Map.groupBy(items, ({ start }) => start?.date)) {
    if (date && length > MAX_ITEMS_A_DAY) {
      throw new Failure(
        'plan.impossible',
        `${formatDate(date)} has ${length} items. Days of up to ${MAX_ITEMS_A_DAY} can be replanned.`,
      );
    }
  }
}
