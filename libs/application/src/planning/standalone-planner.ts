import { randomUUID } from 'node:crypto';
import { ExchangeRates } from '../money/exchange-rates.js';
import type { SearchPorts } from '../searches/search-context.js';
import { inlinePlannerPool } from './inline-planner-pool.js';
import { TripPlanner } from './trip-planner.js';

/** A planner for a program with no server around it. It plans on the calling thread. */
export function standalonePlanner(ports: Omit<SearchPorts, 'exchangeRates'>): TripPlanner {
  return new TripPlanner({
    ...ports,
    exchangeRates: new ExchangeRates({ ...ports, now: () => new Date() }),
    plannerPool: inlinePlannerPool,
    newId: randomUUID,
  });
}
