import type { Comfort } from '@portolan/domain';
import type { Pricing } from '@portolan/ports';
import type { Spread } from './exchange.js';
import type { Market } from './markets.js';
import { adultShares, doubleRooms } from './party.js';
import { seasonFactor } from './seasons.js';

/**
 * Euros for a double room, and for one adult's day, where the price level is 1. The level is raised
 * to `elasticity`: a cheap country's guesthouses are very cheap, and its grand hotels are not.
 */
const STANDARDS: Readonly<Record<Comfort, { room: number; day: number; elasticity: number }>> = {
  budget: { room: 62, day: 34, elasticity: 1.15 },
  standard: { room: 118, day: 60, elasticity: 1 },
  premium: { room: 260, day: 125, elasticity: 0.7 },
};
/** Meals follow a town's room prices only loosely. */
const DAY_FOLLOWS_ROOMS = 0.35;

export const ROOM_SPREAD: Spread = [0.7, 1.45];
export const DAY_SPREAD: Spread = [0.75, 1.35];
export const TICKET_SPREAD: Spread = [0.9, 1.25];

export function nightCost(market: Market, comfort: Comfort, { party, date }: Pricing): number {
  const { room, elasticity } = STANDARDS[comfort];
  const demand = market.roomPremium * seasonFactor(date, market.goodMonths);
  return room * market.priceLevel ** elasticity * demand * doubleRooms(party);
}

export function dayCost(market: Market, comfort: Comfort, { party }: Pricing): number {
  const { day, elasticity } = STANDARDS[comfort];
  const premium = market.roomPremium ** DAY_FOLLOWS_ROOMS;
  return day * market.priceLevel ** elasticity * premium * adultShares(party, 'food');
}
