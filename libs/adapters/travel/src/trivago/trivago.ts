import type { StayQuery } from '@portolan/ports';
import { z } from 'zod';
import { SourceError } from '../reliability/source-error.js';
import { entriesSchema, readRows } from '../rows/read-rows.js';
import type { Source, ToolReply } from '../source.js';
import { hotelSchema, offerOf } from './hotel.js';

const RATING_STEPS = [85, 80, 75, 70];

const outcomeSchema = z
  .object({
    accommodations: entriesSchema.nullish(),
    validation_errors: entriesSchema.nullish(),
    error: z.unknown().optional(),
  })
  .nullish();

export const trivago: Source = {
  name: 'trivago',
  title: 'trivago',
  credit: { text: 'trivago', url: 'https://www.trivago.com' },
  settings: ['TRIVAGO_MCP_URL'],
  defaultUrl: 'https://mcp.trivago.com/mcp',
  standsInFor: 'serpapi',
  explainToolError: faultIn,
  policy: {
    deadlineSeconds: 30,
    concurrency: 6,
    caps: [{ requests: 30, perSeconds: 60 }],
    retries: 1,
    cacheMinutes: 30,
    maxMegabytes: 8,
  },
  searches: {
    async stays(query, { tool }) {
      const { near, name } = query;
      const reply = name
        ? await tool('trivago-accommodation-search', {
            query: [name, near.city].filter(Boolean).join(', '),
            ...argumentsFor(query),
          })
        : await tool('trivago-accommodation-radius-search', {
            latitude: near.lat,
            longitude: near.lon,
            ...argumentsFor(query),
          });
      return readRows(hotelsIn(reply), hotelSchema, (hotel) => offerOf(hotel, query));
    },
  },
};

function argumentsFor({ checkIn, checkOut, party, currency, minRating = 0, minStars }: StayQuery) {
  const { adults, childAges } = party;
  const rating = RATING_STEPS.find((step) => step <= minRating * 10);
  const stars = [1, 2, 3, 4, 5].filter((count) => count >= (minStars ?? Infinity));
  return {
    arrival: checkIn,
    departure: checkOut,
    adults,
    rooms: Math.ceil(adults / 2),
    ...(childAges.length > 0 && { children: childAges.length, children_ages: childAges.join('-') }),
    // The market and the language decide how prices are spelt.
    country: 'US',
    language: 'EN_US',
    currency,
    ...(rating && { review_rating: { [`rating${rating}`]: true } }),
    ...(minStars && {
      hotel_rating: Object.fromEntries(stars.map((count) => [`${count}star`, true])),
    }),
  };
}

/** Only the hotels are taken: the rest of a reply is instructions aimed at a model. */
function hotelsIn({ structured, text }: ToolReply): unknown[] {
  const outcome = outcomeSchema.parse(structured);
  if (outcome?.validation_errors?.length)
    throw new SourceError('bad-query', 'It refused the arguments.');
  if (outcome?.error || isPassingFault(text)) throw faultIn(text);
  if (outcome?.accommodations) return outcome.accommodations;
  const { output } = z
    .object({ output: z.string() })
    .parse(JSON.parse(text.slice(text.indexOf('{'))));
  return entriesSchema.parse(JSON.parse(output));
}

function isPassingFault(text: string): boolean {
  return text.trimStart().startsWith('An error occurred while searching');
}

function faultIn(text: string): SourceError {
  return isPassingFault(text)
    ? new SourceError('unreachable', 'It reported a passing fault.', { transient: true })
    : new SourceError('refused', 'It reported an error.');
}
