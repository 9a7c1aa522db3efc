import { idSchema } from '@portolan/domain';
import { z } from 'zod';
import { checkRequestSchema, checkResultSchema } from '../planning/planning.js';
import { newTripSchema, revertedTripSchema, tripViewSchema } from '../trips/trips.js';

const tripId = z.uuid();

/** What an assistant over MCP has beside `TOOLS`, in place of the website's buttons. */
export const REMOTE_TOOLS = {
  create_trip: {
    description: 'Start a trip, to plan scenarios for or to fill by hand.',
    writes: true,
    input: newTripSchema.omit({ items: true }),
    output: tripViewSchema,
  },
  choose_scenario: {
    description:
      'Make a scenario the trip’s itinerary. It replaces whatever is dated and not booked.',
    writes: true,
    input: z.object({ tripId, scenarioId: idSchema }),
    output: tripViewSchema,
  },
  check_items: {
    description: 'Check any list of items for clashes, closed doors, missing beds and stress.',
    writes: false,
    input: checkRequestSchema,
    output: checkResultSchema,
  },
  undo_change: {
    description:
      'Take back one of the traveller’s changes to a trip: this step, or else the latest.',
    writes: true,
    input: z.object({ tripId, stepId: z.uuid().optional() }),
    output: revertedTripSchema,
  },
} as const;
