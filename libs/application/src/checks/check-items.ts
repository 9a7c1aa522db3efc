import type { CheckRequest, CheckResult } from '@portolan/contracts';
import { applyOperations } from '@portolan/domain';
import { blankTrip } from '../trips/blank-trip.js';
import { type EditPorts, editContext } from '../trips/edit-context.js';
import { assess } from './assess.js';

/** Checks items that are on no trip, exactly as they would be checked on one. */
export class CheckItems {
  constructor(private readonly ports: EditPorts) {}

  run({ items, start = null, end = null, budget, pace, childAges }: CheckRequest): CheckResult {
    const { atlas, newId } = this.ports;
    const blank = {
      ...blankTrip(newId(), ''),
      start,
      end,
      ...(budget && { currency: budget.currency }),
    };
    const trip = applyOperations(
      blank,
      items.map((item) => ({ type: 'add-item', item })),
      editContext(blank, this.ports),
    );
    return assess({ ...trip, budget, pace, childAges }, atlas);
  }
}
