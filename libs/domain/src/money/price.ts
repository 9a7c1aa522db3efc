import { z } from 'zod';
import { minorUnitsSchema, moneySchema } from './money.js';

/** Where a price, time or opening hour came from, most trustworthy first. */
export const BASES = ['entered', 'quoted', 'researched', 'estimate', 'sample'] as const;
export const basisSchema = z.enum(BASES);
export type Basis = z.infer<typeof basisSchema>;

export const priceSchema = moneySchema
  .extend({
    basis: basisSchema.default('entered'),
    low: minorUnitsSchema.optional(),
    high: minorUnitsSchema.optional(),
  })
  .refine(({ minorUnits, low = minorUnits, high = minorUnits }) => {
    return low <= minorUnits && minorUnits <= high;
  }, 'The amount must lie between low and high.')
  .meta({ id: 'Price', description: 'An amount for the whole party, and where it came from.' });
export type Price = z.infer<typeof priceSchema>;

/** Adds prices that are all in `currency`. The sum is only as certain as its weakest part. */
export function sumPrices(prices: readonly Price[], currency: string): Price {
  const sum = { minorUnits: 0, low: 0, high: 0 };
  let weakest = 0;
  for (const price of prices) {
    if (price.currency !== currency) {
      throw new RangeError(`Cannot add ${price.currency} to ${currency}`);
    }
    sum.minorUnits += price.minorUnits;
    sum.low += price.low ?? price.minorUnits;
    sum.high += price.high ?? price.minorUnits;
    weakest = Math.max(weakest, BASES.indexOf(price.basis));
  }
  const basis = BASES[weakest] ?? 'entered';
  const isRange = basis === 'estimate' || sum.low < sum.high;
  return isRange ? { ...sum, currency, basis } : { minorUnits: sum.minorUnits, currency, basis };
}

/** The price of `count` of something: nights, days or tickets. */
export function multiplyPrice(price: Price, count: number): Price {
  const times = (minorUnits: number) => Math.round(minorUnits * count);
  return {
    ...price,
    minorUnits: times(price.minorUnits),
    ...(price.low !== undefined && { low: times(price.low) }),
    ...(price.high !== undefined && { high: times(price.high) }),
  };
}
