import type { Item } from '../items/item.js';
import type { Scenario } from '../scenarios/scenario.js';
import type { Operation } from './operation.js';
import type { Trip } from './trip.js';

/** The edit that makes a scenario the trip's itinerary. Bookings and undated ideas stay. */
export function adoptScenario(trip: Trip, scenario: Scenario): Operation[] {
  const stays = (item: Item) => item.booked === true || !item.start;
  const keptIds = new Set(trip.items.filter(stays).map((item) => item.id));
  const { start, end, brief, cost } = scenario;
  return [
    ...trip.items
      .filter((item) => !keptIds.has(item.id))
      .map((item): Operation => ({ type: 'remove-item', itemId: item.id })),
    ...scenario.items
      .filter((item) => !keptIds.has(item.id))
      .map((item): Operation => ({ type: 'add-item', item })),
    {
      type: 'update-trip',
      changes: {
        start,
        end,
        brief,
        currency: cost.total.currency,
        budget: brief.budget ?? trip.budget,
        chosenScenarioId: scenario.id,
      },
    },
  ];
}
