import { phraseSchema } from '@portolan/domain';
import { z } from 'zod';

export const fieldErrorSchema = z.object({
  path: z.string(),
  message: z.string(),
  phrase: phraseSchema.optional(),
});

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The cause, in words that can be shown to a person.'),
    phrase: phraseSchema.optional(),
    code: z.string().describe('Stable, such as `trip.stale`.'),
    requestId: z.string().optional().describe('By this the server’s log knows the request.'),
    errors: z.array(fieldErrorSchema).optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type Problem = z.infer<typeof problemSchema>;
