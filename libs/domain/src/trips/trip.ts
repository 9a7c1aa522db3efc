import { z } from 'zod';
import { briefSchema } from '../briefs/brief.js';
import { itemSchema } from '../items/item.js';
import { currencySchema, moneySchema } from '../money/money.js';
import { idSchema, labelSchema } from '../text/text.js';
import { dateSchema } from '../time/calendar.js';

export const MAX_TRIP_DAYS = 731;

/** Everything about a trip that an edit can change, apart from its items. */
export const tripDetailsSchema = z.object({
  name: labelSchema,
  start: dateSchema.nullable(),
  end: dateSchema.nullable(),
  currency: currencySchema,
  budget: moneySchema.nullable(),
  brief: briefSchema.nullable().describe('What the chosen scenario was planned for.'),
  chosenScenarioId: idSchema.nullable(),
});
export type TripDetails = z.infer<typeof tripDetailsSchema>;

export const tripSchema = z.object({
  id: z.uuid(),
  version: z.int().describe('Goes up by one with every edit, undo included.'),
  ...tripDetailsSchema.shape,
  items: z.array(itemSchema),
});
export type Trip = z.infer<typeof tripSchema>;

export const roleSchema = z.enum(['owner', 'editor', 'viewer']);
export type Role = z.infer<typeof roleSchema>;
