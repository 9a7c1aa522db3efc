import { type IsoDate, type Place, addDays, distanceKm } from '@portolan/domain';
import { type Span, phrases } from '../../language/phrases.js';
import type { Context } from '../context.js';
import type { Named } from '../places/roles.js';
import { weekdayOnOrAfter } from './calendar-words.js';
import { type DateMention, type Frame, resolveDates } from './dates.js';

/** Something of the traveller's own that fixes where they have to be, and when. */
export interface Engagement {
  readonly title: string;
  readonly place: Place;
  readonly dates: readonly DateMention[];
}

const OCCASIONS = phrases(
  'wedding|conference|congress|convention|summit|symposium|workshop|offsite|graduation|reunion|funeral',
  'christening|meeting|meetings|marathon|tournament|concert|gig|expo|retreat',
  'trade show|fair',
  'work event|trip',
);
const NOT_AN_OCCASION = phrases('anniversary|up|my|our|friends|family|a|with');
const THROUGH_THE_WEEKEND = phrases('through|for|over|until the weekend');
/** Beyond this, the way there may take a night. */
const LONG_HAUL_KM = 7000;
const SUNDAY = 7;

/** "My cousin's wedding is in Como on 19 June": the occasion, with the place and dates of its sentence. */
export function findEngagement(
  cast: readonly Named[],
  dates: readonly DateMention[],
  { passage }: Context,
): Engagement | undefined {
  for (const word of passage.find(OCCASIONS)) {
    if (passage.precedes(word.to, NOT_AN_OCCASION)) continue;
    const sentence = passage.sentenceAt(word.from);
    const gapTo = ({ from, to }: Span) =>
      from >= word.to ? from - word.to : 2 * (word.from - to) + 1;
    const nearest = <Found extends Span>(all: readonly Found[]) =>
      all
        .filter(({ from }) => sentence.from <= from && from < sentence.to)
        .sort((a, b) => gapTo(a) - gapTo(b));
    const goals = cast.filter(({ role }) => role === 'destination');
    const [named = goals.length === 1 ? goals[0] : undefined] = nearest(
      goals.filter(({ place }) => place.kind !== 'country'),
    );
    const [day] = nearest(
      dates.filter(({ first, last, isEnd }) => !isEnd && (first.month ?? last?.month ?? first.day)),
    );
    if (!named || !day) continue;
    passage.claim(word);
    const weekdays = nearest(dates.filter(({ first, last }) => first.weekday && last?.weekday));
    const title =
      passage.word(word.from).replace(/^./, (letter) => letter.toUpperCase()) +
      (word.to - word.from > 1 ? ` ${passage.word(word.to - 1)}` : '');
    return { title, place: named.place, dates: [day, ...weekdays.slice(0, 1)] };
  }
  return undefined;
}

/** In "on Saturday 19 June, and we have to be there Fri-Sun", the weekdays lie around the date. */
export function datesOf({ dates: [day, weekdays] }: Engagement, frame: Frame, context: Context) {
  const said = day && resolveDates(day, frame, context);
  if (!said) return undefined;
  const around =
    weekdays && resolveDates(weekdays, { ...frame, anchor: addDays(said.first, -3) }, context);
  const { first, last = first } = around ?? said;
  return { from: first, to: last };
}

/** With no length given: there the day before, and home after it or after the weekend that follows. */
export function tripAround(
  { from, to }: { from: IsoDate; to: IsoDate },
  [origin, place]: readonly [Place | null, Place],
  { passage }: Context,
): { start: IsoDate; end: IsoDate } {
  const margin = origin && distanceKm(origin, place) > LONG_HAUL_KM ? 2 : 1;
  const staysOn = passage.take(THROUGH_THE_WEEKEND).length > 0;
  return {
    start: addDays(from, -margin),
    end: staysOn ? weekdayOnOrAfter(addDays(to, 1), SUNDAY) : addDays(to, margin),
  };
}
