import { z } from 'zod';
import { moneySchema } from '../money/money.js';
import { idSchema } from '../text/text.js';
import { dateSchema } from '../time/calendar.js';

export const partySchema = z.object({
  adults: z.int().min(1).max(20),
  childAges: z.array(z.int().min(0).max(17)).max(20).readonly(),
});
export type Party = z.infer<typeof partySchema>;

export const cabinSchema = z.enum(['economy', 'premium', 'business', 'first']);
export type Cabin = z.infer<typeof cabinSchema>;

export const bagsSchema = z
  .object({ cabin: z.int().min(0).max(1).default(0), checked: z.int().min(0).max(2).default(0) })
  .describe('For each traveller with a seat.');
export type Bags = z.infer<typeof bagsSchema>;

/** Under this age a child flies on a lap, with no seat and no bags. */
export const SEAT_FROM_AGE = 2;

export const termsSchema = z.object({
  party: partySchema,
  cabin: cabinSchema.optional(),
  bags: bagsSchema.optional(),
});

export const quoteSchema = termsSchema
  .extend({
    offerId: idSchema.describe('The flights of one ticket share it, and share its fare.'),
    start: dateSchema,
    end: dateSchema,
    fare: moneySchema.optional().describe('The whole ticket, when this flight is only part of it.'),
    inbound: z.boolean().optional().describe('On the way back of a return ticket.'),
  })
  .meta({ id: 'Quote', description: 'What a price was quoted for, so it can be asked for again.' });
export type Quote = z.infer<typeof quoteSchema>;
