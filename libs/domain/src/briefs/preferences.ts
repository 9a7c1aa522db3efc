import { z } from 'zod';
import { type Brief, briefSchema, emptyBrief } from './brief.js';

const { origin, directOnly, avoidModes, comfort, interests, currency } = briefSchema.shape;

export const preferencesSchema = z
  .object({ home: origin, directOnly, avoidModes, comfort, interests, currency })
  .meta({ id: 'Preferences', description: 'What holds for all of a person’s trips.' });
export type Preferences = z.infer<typeof preferencesSchema>;

/** Where a new trip starts from. Whatever the traveller then says takes its place. */
export function briefFrom({ home, ...tastes }: Preferences): Brief {
  return { ...emptyBrief(), origin: home, ...tastes };
}

/** What a conversation learns adds to the lists. Only the person takes things off them. */
export function withLearned(known: Preferences, learned: Partial<Preferences>): Preferences {
  return {
    ...known,
    ...learned,
    avoidModes: [...new Set([...known.avoidModes, ...(learned.avoidModes ?? [])])],
    interests: [...new Set([...known.interests, ...(learned.interests ?? [])])],
  };
}
