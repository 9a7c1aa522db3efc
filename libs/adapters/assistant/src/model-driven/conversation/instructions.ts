import { LANGUAGES } from '@portolan/contracts';
import { cityAndCountry, weekdayOf } from '@portolan/domain';
import type { Turn } from '@portolan/ports';
import { briefDigest, plainly } from './digests.js';

const MOST_STOPS = 8;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** The base prompt and the date come first, and alone, so that a provider can cache them. */
export function instructionsFor(
  basePrompt: string,
  { today, trip, stops, travellers, language }: Turn,
): string {
  const [traveller, ...companions] = travellers;
  const { id, name, start, end, items } = trip;
  const context = {
    traveller,
    companions,
    trip: {
      id,
      name,
      start,
      end,
      items: items.length,
      stops: stops.slice(0, MOST_STOPS).map(cityAndCountry),
    },
  };
  return [
    basePrompt,
    `Today is ${WEEKDAYS[weekdayOf(today) - 1]}, ${today}.`,
    `Context: ${JSON.stringify(plainly(context))}`,
    ...(language && language !== 'en'
      ? [
          `The traveller’s language is ${LANGUAGES[language]}. Reply in it, unless they write in another.`,
        ]
      : []),
    ...(companions.length > 0
      ? ['Weigh the companions’ preferences too, and say where they conflict.']
      : []),
  ].join('\n\n');
}

/** What the turns that were trimmed away had settled. */
export function recapOf({ brief }: Turn, latestPlan: string | undefined): string {
  const gathered = JSON.stringify(plainly({ brief: briefDigest(brief) }));
  return `Earlier messages are left out. They settled: ${gathered} ${latestPlan ?? ''}`.trim();
}
