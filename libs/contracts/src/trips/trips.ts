import {
  MAX_ITEMS,
  PLANNING_LIMITS,
  costSchema,
  dateSchema,
  findingSchema,
  idSchema,
  itemInputSchema,
  itemSchema,
  operationSchema,
  packingHintSchema,
  placeSchema,
  priceSchema,
  roleSchema,
  shiftDaysSchema,
  stressSchema,
  textSchema,
  tripDetailsSchema,
  tripSchema,
} from '@portolan/domain';
import { z } from 'zod';
import { searchStatusSchema, sourceReportSchema } from '../searches/source-report.js';

export const pictureSchema = z
  .object({
    status: z
      .enum(['none', 'pending', 'ready', 'error'])
      .describe('Of the latest picture that was asked for.'),
    generated: z
      .boolean()
      .describe('Whether `url` is such a picture, and not a cover drawn from the route.'),
    url: z.string(),
  })
  .meta({ id: 'Picture' });
export type Picture = z.infer<typeof pictureSchema>;

export const tripViewSchema = tripSchema
  .extend({
    role: roleSchema,
    cost: costSchema,
    stress: stressSchema,
    findings: z.array(findingSchema),
    canUndo: z.boolean(),
    canRedo: z.boolean(),
  })
  .meta({ id: 'Trip' });
export type TripView = z.infer<typeof tripViewSchema>;

export const revertedTripSchema = tripViewSchema.extend({
  kept: z
    .array(z.string())
    .optional()
    .describe('The titles of what a later change kept from being put back.'),
});
export type RevertedTrip = z.infer<typeof revertedTripSchema>;

export const tripSummarySchema = tripSchema
  .pick({ id: true, kind: true, version: true, name: true, start: true, end: true })
  .extend({ role: roleSchema, updatedAt: z.iso.datetime(), picture: pictureSchema })
  .meta({ id: 'TripSummary' });
export type TripSummary = z.infer<typeof tripSummarySchema>;

export const pageQuerySchema = z.object({
  cursor: z.string().max(200).optional().describe('The `next` of the page before.'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const tripPageSchema = z.object({
  items: z.array(tripSummarySchema).describe('Most recently changed first.'),
  next: z.string().nullable(),
});
export type TripPage = z.infer<typeof tripPageSchema>;

export const TRASH_DAYS = 30;

export const trashSchema = z.object({
  items: z.array(
    tripSchema.pick({ id: true, kind: true, name: true }).extend({ deletedAt: z.iso.datetime() }),
  ),
});
export type Trash = z.infer<typeof trashSchema>;

export const basedOnSchema = z.object({
  version: z
    .int()
    .optional()
    .describe(
      'The version that you saw. The edit is refused if it changes what has been changed since.',
    ),
});

const tripFieldsSchema = tripDetailsSchema
  .pick({ name: true, start: true, end: true, currency: true, budget: true })
  .partial();

export const tripChangesSchema = tripFieldsSchema.extend({
  ...basedOnSchema.shape,
  moveItems: z.boolean().optional().describe('As in the `set-dates` operation.'),
});
export type TripChanges = z.infer<typeof tripChangesSchema>;

export const newTripSchema = tripFieldsSchema
  .required({ name: true })
  .extend({ items: z.array(itemInputSchema).max(MAX_ITEMS).optional() });
export type NewTrip = z.infer<typeof newTripSchema>;

export const editRequestSchema = z.object({
  operations: z
    .array(operationSchema)
    .min(1)
    .max(2 * MAX_ITEMS),
  ...basedOnSchema.shape,
  strict: z.boolean().optional().describe('Refuse it after any change at all since `version`.'),
});
export type EditRequest = z.infer<typeof editRequestSchema>;

export const shiftRequestSchema = z.object({ days: shiftDaysSchema });
export type ShiftRequest = z.infer<typeof shiftRequestSchema>;

export const MAX_ATTACHMENT_MEGABYTES = 20;

export const packingSchema = z.object({
  items: z.array(packingHintSchema).describe('Less what the checklist already has.'),
  weather: searchStatusSchema.describe('Unless `ok`, the hints say nothing about clothes.'),
  sources: z.array(sourceReportSchema),
});
export type Packing = z.infer<typeof packingSchema>;

export const newCollectionSchema = newTripSchema.pick({ name: true, items: true });

export const itemQuerySchema = z.object({
  q: textSchema(200).default('').describe('Words of a name, note or tag.'),
});
export const itemListSchema = z.object({ items: z.array(itemSchema) });

export const collectionPlanSchema = z.object({
  start: dateSchema,
  days: z.int().min(1).max(PLANNING_LIMITS.days),
  origin: placeSchema.optional().describe('With none, the way there and back is left out.'),
  adults: z.int().min(1).max(PLANNING_LIMITS.party).optional(),
  itemIds: z
    .array(idSchema)
    .max(MAX_ITEMS)
    .optional()
    .describe('The places to take. All, when absent.'),
});
export type CollectionPlan = z.infer<typeof collectionPlanSchema>;

export const scenarioReferenceSchema = z.object({ scenarioId: idSchema });
export type ScenarioReference = z.infer<typeof scenarioReferenceSchema>;

export const repricingSchema = z.object({
  outcome: z
    .enum(['repriced', 'gone', 'failed', 'off'])
    .describe('`gone`: the source answered without this offer. Only `repriced` changes the trip.'),
  before: priceSchema.describe('Of the whole ticket or stay.'),
  after: priceSchema.optional(),
  sources: z.array(sourceReportSchema),
  trip: tripViewSchema,
});
export type Repricing = z.infer<typeof repricingSchema>;
