import { dateSchema, listingSchema, placeSchema, textSchema } from '@portolan/domain';
import { z } from 'zod';
import { modelChoiceSchema } from '../models/models.js';
import { sourceReportSchema, searchStatusSchema } from '../searches/source-report.js';

export const suggestionRequestSchema = z.object({
  date: dateSchema,
  wish: textSchema(400).trim().optional().describe('Such as "something indoors".'),
  model: modelChoiceSchema.optional().describe('In place of your default.'),
});
export type SuggestionRequest = z.infer<typeof suggestionRequestSchema>;

export const suggestionsSchema = z.object({
  status: searchStatusSchema,
  sources: z.array(sourceReportSchema),
  near: placeSchema,
  model: z.string().describe('What chose them: `built-in` or `provider:model`.'),
  items: z.array(z.object({ listing: listingSchema, reason: z.string().optional() })),
});
export type Suggestions = z.infer<typeof suggestionsSchema>;
