import { z } from 'zod';
import { basisSchema, priceSchema } from '../money/price.js';
import { type Place, placeSchema } from '../places/place.js';
import { idSchema, labelSchema, textSchema } from '../text/text.js';
import { momentSchema } from '../time/moment.js';

export const MAX_ITEMS = 2000;

export const modeSchema = z.enum(['flight', 'train', 'bus', 'ferry', 'car', 'walk', 'other']);
export type Mode = z.infer<typeof modeSchema>;

const common = {
  id: idSchema,
  title: labelSchema,
  start: momentSchema.optional(),
  end: momentSchema.optional(),
  timeBasis: basisSchema.optional().describe('Where the times came from; `entered` when absent.'),
  price: priceSchema.optional(),
  booked: z.boolean().optional().describe('The planner never moves a booked item.'),
  notes: textSchema(10_000).optional(),
  participants: z.array(labelSchema).max(50).optional().describe('Everyone, when absent or empty.'),
};

const transport = z.object({
  kind: z.literal('transport'),
  ...common,
  mode: modeSchema,
  from: placeSchema,
  to: placeSchema,
});

const stay = z.object({ kind: z.literal('stay'), ...common, place: placeSchema });

const visit = z.object({
  kind: z.literal('visit'),
  ...common,
  place: placeSchema,
  openingHours: textSchema(1000).optional().describe('In OpenStreetMap syntax.'),
  hoursBasis: basisSchema.optional().describe('Where the hours came from; `entered` when absent.'),
});

// Airport transfers are notes, not transport, so that they do not count as changes in a journey.
const note = z.object({
  kind: z.literal('note'),
  ...common,
  purpose: z
    .enum(['daily-spend', 'transfer', 'meal', 'free-time'])
    .optional()
    .describe('Set on notes that the planner writes. Their prices make up `cost.daily`.'),
});

export const itemSchema = z
  .discriminatedUnion('kind', [transport, stay, visit, note])
  .meta({ id: 'Item' });
export type Item = z.infer<typeof itemSchema>;
export type Transport = z.infer<typeof transport>;
export type Stay = z.infer<typeof stay>;
export type Visit = z.infer<typeof visit>;
export type Note = z.infer<typeof note>;

const optionalId = { id: idSchema.optional().describe('Chosen by the server when absent.') };

export const newItemSchema = z
  .discriminatedUnion('kind', [
    transport.extend(optionalId),
    stay.extend(optionalId),
    visit.extend(optionalId),
    note.extend(optionalId),
  ])
  .meta({ id: 'NewItem' });
export type NewItem = z.infer<typeof newItemSchema>;

export const itemChangesSchema = z
  .object({
    title: labelSchema,
    start: common.start.nullable(),
    end: common.end.nullable(),
    timeBasis: common.timeBasis.nullable(),
    price: common.price.nullable(),
    booked: common.booked.nullable(),
    notes: common.notes.nullable(),
    participants: common.participants.nullable(),
    mode: modeSchema,
    from: placeSchema,
    to: placeSchema,
    place: placeSchema,
    openingHours: visit.shape.openingHours.nullable(),
    hoursBasis: visit.shape.hoursBasis.nullable(),
    purpose: note.shape.purpose.nullable(),
  })
  .partial()
  .meta({ id: 'ItemChanges', description: 'The fields to change; null clears one.' });
export type ItemChanges = z.infer<typeof itemChangesSchema>;

/** Where the traveller is when the item begins. */
export function startPlaceOf(item: Item): Place | undefined {
  if (item.kind === 'note') return undefined;
  return item.kind === 'transport' ? item.from : item.place;
}

/** Where the traveller is when the item is over. */
export function endPlaceOf(item: Item): Place | undefined {
  return item.kind === 'transport' ? item.to : startPlaceOf(item);
}
