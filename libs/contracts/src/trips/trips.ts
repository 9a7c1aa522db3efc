import {
  MAX_ITEMS,
  costSchema,
  findingSchema,
  idSchema,
  itemInputSchema,
  operationSchema,
  priceSchema,
  roleSchema,
  stressSchema,
  tripDetailsSchema,
  tripSchema,
} from '@portolan/domain';
import { z } from 'zod';
import { sourceReportSchema } from '../searches/source-report.js';

export const pictureSchema = z
  .object({
    status: z
      .enum(['none', 'pending', 'ready', 'error'])
      .describe(
        'Of a generated picture. Until one is ready, `url` is a cover drawn from the route.',
      ),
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
  })
  .meta({ id: 'Trip' });
export type TripView = z.infer<typeof tripViewSchema>;

export const tripSummarySchema = tripSchema
  .pick({ id: true, version: true, name: true, start: true, end: true })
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

export const tripChangesSchema = tripDetailsSchema
  .pick({ name: true, start: true, end: true, currency: true, budget: true })
  .partial();
export type TripChanges = z.infer<typeof tripChangesSchema>;

export const newTripSchema = tripChangesSchema
  .required({ name: true })
  .extend({ items: z.array(itemInputSchema).max(MAX_ITEMS).optional() });
export type NewTrip = z.infer<typeof newTripSchema>;

export const editRequestSchema = z.object({
  operations: z
    .array(operationSchema)
    .min(1)
    .max(2 * MAX_ITEMS),
  version: z.int().optional().describe('Refuse the edit unless the trip is still at this version.'),
});
export type EditRequest = z.infer<typeof editRequestSchema>;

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
