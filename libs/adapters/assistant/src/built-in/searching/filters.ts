import type { TimeOfDay } from '@portolan/contracts';
import type { Bags, Cabin } from '@portolan/domain';
import type { Passage } from '../language/passage.js';
import { type Phrases, phrases } from '../language/phrases.js';
import { amountAt } from '../request/budget.js';

const CABINS: [Cabin, Phrases][] = [
  ['premium', phrases('in? premium economy')],
  ['business', phrases('business class', 'in business', ', business')],
  ['first', phrases('first class')],
  ['economy', phrases('economy class?')],
];
const TIMES: [TimeOfDay, Phrases][] = [
  ['morning', phrases('in? the? morning')],
  ['afternoon', phrases('in? the? afternoon')],
  ['evening', phrases('in? the? evening')],
];
const DIRECT = phrases(
  'direct|nonstop only?',
  'non stop only?',
  'no|without stops|changes|transfers',
);
const STOPS = phrases('max|maximum|most? # stop|stops|change|changes|transfer|transfers');
const CHECKED = phrases(
  'with a|#? checked|hold? bag|bags|suitcase|suitcases|luggage|baggage each?',
  'a|#? checked|hold bag|bags|luggage each?',
);
const CARRIED = phrases('with? a? cabin|hand bag|bags|luggage', 'with? a? carry on');

const STARS = phrases('at? least? # +? star|stars');
const RATED = phrases('rated|rating of|above|over? at? least? # +?');
const AT_MOST = phrases(
  'under|below|max|maximum|<',
  'less|cheaper than',
  'up to',
  'at most',
  'no more than',
);
const AT_LEAST = phrases('over|above|min|minimum', 'more than', 'at least');
const PER_NIGHT = phrases('per|a|/ night');

export function readJourneyFilters(passage: Passage) {
  const first = <Value>(options: [Value, Phrases][]) =>
    options.find(([, words]) => passage.take(words).length > 0)?.[0];
  const cabin = passage.take(CARRIED).length > 0 ? 1 : 0;
  const [checked] = passage
    .take(CHECKED)
    .map((span) => Math.min(2, Math.round(passage.numbersIn(span)[0] ?? 1)));
  const stops = passage.take(DIRECT).length > 0 ? 0 : passage.takeNumber(STOPS);
  return {
    cabin: first(CABINS),
    timeOfDay: first(TIMES),
    maxStops: stops === undefined ? undefined : Math.min(3, Math.round(stops)),
    bags: { cabin, checked: checked ?? 0 } satisfies Bags,
  };
}

export function readRoomFilters(passage: Passage) {
  const [stars, rating] = [passage.takeNumber(STARS), passage.takeNumber(RATED)];
  passage.take(PER_NIGHT);
  return {
    minStars: stars ? Math.min(5, Math.ceil(stars)) : undefined,
    // Nobody asks for a hotel rated 4 out of 10.
    minRating: rating === undefined ? undefined : Math.min(10, rating <= 5 ? 2 * rating : rating),
    most: limitIn(passage, AT_MOST),
    least: limitIn(passage, AT_LEAST),
  };
}

function limitIn(passage: Passage, words: Phrases) {
  for (const span of passage.find(words)) {
    const limit = amountAt(passage, span.to);
    if (!limit) continue;
    passage.claim({ from: span.from, to: limit.to });
    return limit;
  }
  return undefined;
}
