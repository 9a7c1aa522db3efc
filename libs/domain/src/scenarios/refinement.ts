import { z } from 'zod';
import { placeSchema } from '../places/place.js';

export const refinementSchema = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('cheaper') }),
    z.object({ type: z.literal('calmer') }),
    z.object({ type: z.literal('swap-stop'), remove: placeSchema, add: placeSchema }),
    z.object({ type: z.literal('add-stop'), place: placeSchema }),
    z.object({ type: z.literal('remove-stop'), place: placeSchema }),
    z.object({
      type: z.literal('change-nights'),
      place: placeSchema,
      by: z.int().min(-90).max(90).describe('Nights to add; negative takes some away.'),
    }),
  ])
  .meta({ id: 'Refinement', description: 'A change to one scenario.' });
export type Refinement = z.infer<typeof refinementSchema>;
