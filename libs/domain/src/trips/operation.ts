import { z } from 'zod';
import { itemChangesSchema, itemInputSchema } from '../items/item.js';
import { idSchema } from '../text/text.js';
import { dateSchema } from '../time/calendar.js';
import { timeSchema } from '../time/moment.js';
import { tripDetailsSchema } from './trip.js';

const after = idSchema
  .nullable()
  .optional()
  .describe('The item to follow in the list; null puts it first.');

export const operationSchema = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('add-item'), item: itemInputSchema, after }),
    z.object({ type: z.literal('update-item'), itemId: idSchema, changes: itemChangesSchema }),
    z
      .object({
        type: z.literal('move-item'),
        itemId: idSchema,
        date: dateSchema.nullable().optional().describe('Null makes it an undated idea.'),
        time: timeSchema.optional(),
        after,
      })
      .describe('Moves an item to another date, time or position. It keeps its length.'),
    z.object({ type: z.literal('remove-item'), itemId: idSchema }),
    z.object({ type: z.literal('update-trip'), changes: tripDetailsSchema.partial() }),
  ])
  .meta({ id: 'Operation' });
export type Operation = z.infer<typeof operationSchema>;
