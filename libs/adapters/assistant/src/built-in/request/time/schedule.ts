import {
  type Brief,
  type IsoDate,
  type StopWish,
  addDays,
  dateSchema,
  daysBetween,
  lengthOf,
  weekdayOf,
} from '@portolan/domain';
import { phrases } from '../../language/phrases.js';
import type { Context, Said } from '../context.js';
import { isSamePlace } from '../places/route.js';
import type { TownTime } from '../places/stop-wishes.js';
import { FRIDAY } from './calendar-words.js';
import { type DateMention, type Frame, dateAfter, findDates, resolveDates } from './dates.js';
import { type Length, daysOf, findLengths } from './lengths.js';
import { type Period, type Weekend, findPeriod, findWeekend, resolvePeriod } from './periods.js';

const DAY_TRIP = phrases('day trip', 'daytrip', 'for the day');
const HALF_WEEK_DAYS = 3;

/** All that a message says about time, before it is known what each part is about. */
export interface Times {
  readonly dates: readonly DateMention[];
  readonly lengths: readonly Length[];
  readonly startsOn?: IsoDate;
  readonly period?: Period;
  readonly weekend?: Weekend;
}

export function findTimes(context: Context): Times {
  const dates = findDates(context);
  const period = findPeriod(context);
  return {
    dates,
    period,
    ...findLengths(context),
    weekend: findWeekend(context.passage, context.today),
  };
}

/** When and for how long, for the trip and for single towns. `brief` has the places settled. */
export function readSchedule(
  times: Times,
  towns: readonly TownTime[],
  brief: Brief,
  context: Context,
): Said {
  const { known, today } = context;
  const { period, weekend } = times;
  const southern = (brief.destinations[0]?.lat ?? 0) < 0;
  const southernHome = (brief.origin?.lat ?? 0) < 0;
  const when =
    period &&
    resolvePeriod(period, { southern, southernHome, onFriday: weekend !== undefined }, context);
  const month = when?.month ?? known.start?.slice(0, 7) ?? known.month;
  const frameFrom = (opening: IsoDate | null): Frame => ({
    anchor: opening && opening > today ? opening : today,
    monthFirst: brief.origin?.countryCode === 'US',
  });
  // "The 12th" lies in the month under discussion; "12 May" is the next one there is.
  // "Friday" is the one nearest to the dates already given.
  const frameFor = ({ first, last }: DateMention) =>
    first.weekday && known.start && !when
      ? frameFrom(addDays(known.start, -HALF_WEEK_DAYS))
      : frameFrom((first.month ?? last?.month) || !month ? null : `${month}-01`);

  const ofTrip = times.dates.filter((mention) => !towns.some(({ dates }) => dates === mention));
  const said = tripDates(ofTrip, frameFor, context);
  const start = said.start ?? when?.start ?? times.startsOn ?? weekend?.start;
  const stopWishes = withWishes(brief.stopWishes, towns, context, (mention) =>
    start ? frameFrom(start) : frameFor(mention),
  );
  const lengths = times.lengths.filter((length) => !towns.some((town) => town.length === length));
  const isDayTrip = brief.destinations.length === 1 && context.passage.take(DAY_TRIP).length > 0;
  const days =
    tripDays(lengths, context) ?? weekend?.days ?? lengthOf(known) ?? (isDayTrip ? 1 : null);

  const isRedated = start !== undefined || when !== undefined;
  const keepsEnd = !isRedated && known.start === null;
  return {
    stopWishes,
    month: when ? when.month : start ? null : known.month,
    startWeekday: weekend && !start ? FRIDAY : isRedated && start ? null : known.startWeekday,
    ...reconcile({
      start: isRedated ? (start ?? null) : known.start,
      end: said.end ?? (keepsEnd ? known.end : null),
      days,
    }),
  };
}

function tripDates(
  mentions: readonly DateMention[],
  frameFor: (mention: DateMention) => Frame,
  context: Context,
): { start?: IsoDate; end?: IsoDate } {
  const opening = mentions.find(({ isEnd }) => !isEnd);
  const dates = opening && resolveDates(opening, frameFor(opening), context);
  // "14 May, landing on Friday" says one date twice.
  const isRepeat = ({ first }: DateMention) =>
    [dates?.first, dates?.last].some((date) => date && weekdayOf(date) === first.weekday);
  const others = mentions.filter((mention) => mention !== opening);
  const closing = dates?.last
    ? undefined
    : others.find((mention) => mention.isEnd || mention.first.day || !isRepeat(mention));
  for (const mention of others) {
    if (mention !== closing && !isRepeat(mention)) context.passage.setAside(mention);
  }
  if (!closing) return { start: dates?.first, end: dates?.last };

  const start = dates?.first ?? context.known.start;
  const end = resolveDates(closing, frameFor(closing), context)?.first;
  const follows = end && start && !closing.first.reversible ? dateAfter(closing.first, start) : end;
  return { start: dates?.first, end: follows };
}

function tripDays(lengths: readonly Length[], { known, passage }: Context): number | undefined {
  const [length, ...others] = lengths;
  if (!length) return undefined;
  // "5 days and 4 nights" says one thing twice.
  for (const other of others) if (daysOf(other) !== daysOf(length)) passage.setAside(other);
  const before = lengthOf(known);
  return length.change === 0 || before === null
    ? daysOf(length)
    : before + length.change * length.count;
}

function withWishes(
  earlier: readonly StopWish[],
  towns: readonly TownTime[],
  context: Context,
  frameFor: (mention: DateMention) => Frame,
): StopWish[] {
  let wishes = [...earlier];
  for (const { place, length, dates } of towns) {
    const old = wishes.find((wish) => isSamePlace(wish.place, place));
    const span = dates && resolveDates(dates, frameFor(dates), context);
    const nights =
      length &&
      (length.change === 0 ? length.count : (old?.nights ?? 0) + length.change * length.count);
    if (length && length.change !== 0 && !old?.nights) {
      context.passage.setAside(length);
      continue;
    }
    wishes = wishes.filter((wish) => wish !== old);
    wishes.push({
      place,
      nights: nights && nights > 0 ? nights : (old?.nights ?? null),
      from: span?.first ?? old?.from ?? null,
      to: span ? (span.last ?? span.first) : (old?.to ?? null),
    });
  }
  return wishes;
}

/** Any two of the start, the end and the length give the third. Two dates outrank a length. */
function reconcile({ start, end, days }: Pick<Brief, 'start' | 'end' | 'days'>): Said {
  if (start && end) return { start, end, days: end < start ? null : daysBetween(start, end) + 1 };
  if (days !== null && days < 0) return { start, end, days: null };
  const implied = start && days ? dateSchema.safeParse(addDays(start, days - 1)).data : undefined;
  return { start, end: implied ?? end, days };
}
