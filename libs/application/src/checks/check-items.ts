import type { CheckRequest, CheckResult } from '@portolan/contracts';
import { applyOperations } from '@portolan/domain';
import type { Atlas } from '@portolan/ports';
import { blankTrip } from '../trips/blank-trip.js';
import { assess } from './assess.js';

interface Ports {
  readonly atlas: Atlas;
  readonly newId: () => string;
}

/** Checks items that are on no trip, exactly as they would be checked on one. */
export class CheckItems {
  constructor(private readonly ports: Ports) {}

  run({ items, start = null, end = null, budget, pace, childAges }: CheckRequest): CheckResult {
    const { atlas, newId } = this.ports;
    const trip = applyOperations(
      { ...blankTrip(newId(), ''), start, end },
      items.map((item) => ({ type: 'add-item', item })),
      { locate: (place) => atlas.locate(place), newId },
    );
    return assess({ ...trip, budget, pace, childAges }, atlas);
  }
}
