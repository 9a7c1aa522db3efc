import { z } from 'zod';
import { planningStepSchema } from '../planning/planning.js';

const toolCallSchema = z.object({
  id: z.string(),
  type: z.literal('function'),
  function: z.object({ name: z.string(), arguments: z.string() }),
});

/** The AG-UI messages that a thread holds. Tool arguments and results are JSON text. */
export const messageSchema = z
  .discriminatedUnion('role', [
    z.object({ id: z.string(), role: z.literal('user'), content: z.string() }),
    z.object({
      id: z.string(),
      role: z.literal('assistant'),
      content: z.string().optional(),
      toolCalls: z.array(toolCallSchema).optional(),
    }),
    z.object({
      id: z.string(),
      role: z.literal('tool'),
      toolCallId: z.string(),
      content: z.string(),
    }),
  ])
  .meta({ id: 'Message' });
export type Message = z.infer<typeof messageSchema>;

export const messageListSchema = z.object({ items: z.array(messageSchema) });
export type MessageList = z.infer<typeof messageListSchema>;

/** The AG-UI state that the server shares with the client. */
export const threadStateSchema = z.object({
  tripId: z.uuid(),
  step: planningStepSchema.nullable().describe('The planning work under way.'),
});
export type ThreadState = z.infer<typeof threadStateSchema>;
