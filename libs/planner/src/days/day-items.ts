import {
  type Item,
  type Note,
  type Transport,
  type Visit,
  type ZonedPlace,
  instantOf,
  momentAt,
  timeOfDay,
} from '@portolan/domain';
import { HOUR, type Span, nextQuarter } from './clock.js';
import type { DayFrame } from './day-frame.js';
import { type Outing, STATION_MINUTES } from './day-trips.js';
import { type TimedMeal, type TimedVisit, Timetable } from './timetable.js';

/** A shorter gap is only a pause, and needs no note. */
const FREE_TIME_MINUTES = 2 * HOUR;
const MAX_TITLE_LENGTH = 200;

/** A day at the base. `freeNote` is what its free time says, when it is all there is. */
export function dayItems(timetable: Timetable, freeNote: string): Item[] {
  const { frame, visits } = timetable;
  const free = freeSpans(timetable).map((span) => freeTimeItem(frame, span));
  if (visits.length > 0 || frame.appointments.length > 0) {
    return inTimeOrder([...plannedItems(timetable), ...free]);
  }
  // With nothing to arrange them around, mealtimes would only be clutter.
  if (frame.until - frame.from < FREE_TIME_MINUTES) return plannedItems(timetable);
  const title = `Free time in ${frame.town.name}`;
  const span: Span = [frame.from, frame.until];
  return [{ ...freeTimeItem(frame, span, title), notes: freeNote }];
}

export function outingItems({ trip, home, leaves, timetable }: Outing): Item[] {
  const { frame, visits, meals } = timetable;
  const last = visits.at(-1);
  const done = Math.max(
    last ? spanOfVisit(last)[1] : frame.from,
    ...meals.map((meal) => spanOfMeal(meal)[1]),
  );
  const returns = nextQuarter(
    done + (last?.chance.spot.minutesTo(frame.base) ?? 0) + STATION_MINUTES,
  );
  const ride = (from: ZonedPlace, to: ZonedPlace, at: number, title: string): Transport => {
    const start = { date: home.date, time: timeOfDay(at), zone: home.town.zone };
    return {
      kind: 'transport',
      id: idAt(home, 'ride', at),
      title: title.slice(0, MAX_TITLE_LENGTH),
      mode: trip.ride.mode,
      from,
      to,
      start,
      end: momentAt(instantOf(start) + trip.ride.minutes, to.zone),
      timeBasis: 'estimate',
      price: trip.ride.price,
    };
  };
  const evening = Timetable.empty({
    ...home,
    from: returns + trip.ride.minutes + 15,
    meals: home.meals.slice(1),
  });
  return [
    ride(home.town, trip.place, leaves, `Day trip to ${trip.place.name}`),
    ...inTimeOrder(plannedItems(timetable)),
    ride(trip.place, home.town, returns, `Back to ${home.town.name}`),
    ...plannedItems(evening),
  ];
}

function plannedItems(timetable: Timetable): Item[] {
  return [
    ...timetable.visits.map((visit) => visitItem(timetable.frame, visit)),
    ...timetable.meals.map((meal) => mealItem(timetable, meal)),
  ];
}

function visitItem(frame: DayFrame, visit: TimedVisit): Visit {
  const { place, price, openingHours, note } = visit.chance.sight;
  return {
    kind: 'visit',
    ...timed(frame, 'visit', spanOfVisit(visit), place.name),
    place,
    ...(price && { price }),
    ...(openingHours && { openingHours, hoursBasis: 'estimate' }),
    ...(note && { notes: note }),
  };
}

function mealItem({ frame, visits }: Timetable, timedMeal: TimedMeal): Note {
  const { meal, start, spot, duringVisit } = timedMeal;
  const before = visits.find(({ chance }) => chance.spot === spot);
  const isStillThere = before && start - spanOfVisit(before)[1] < FREE_TIME_MINUTES;
  const title = isStillThere
    ? `${meal.name} ${duringVisit ? 'at' : 'near'} ${spot.place.name}`
    : meal.name;
  return { kind: 'note', ...timed(frame, 'meal', spanOfMeal(timedMeal), title), purpose: 'meal' };
}

function freeTimeItem(frame: DayFrame, span: Span, title = `Free ${partOfDay(span)}`): Note {
  return { kind: 'note', ...timed(frame, 'free', span, title), purpose: 'free-time' };
}

function partOfDay([from, until]: Span): string {
  const middle = (from + until) / 2;
  if (middle < 12 * HOUR) return 'morning';
  return middle < 18 * HOUR ? 'afternoon' : 'evening';
}

/** The long gaps of the daytime, less the way to whatever follows. */
function freeSpans({ frame, visits, meals }: Timetable): Span[] {
  const busy: Span[] = [
    ...visits.map((visit): Span => [visit.start - visit.travel, spanOfVisit(visit)[1]]),
    ...meals.map(spanOfMeal),
    ...frame.appointments.map(({ from, until }): Span => [from - HOUR / 2, until]),
    [Math.min(frame.until, 20 * HOUR), Infinity],
  ];
  const spans: Span[] = [];
  let now = frame.from;
  for (const [from, until] of busy.sort((a, b) => a[0] - b[0])) {
    if (from - now >= FREE_TIME_MINUTES) spans.push([nextQuarter(now), nextQuarter(from - 14)]);
    now = Math.max(now, until);
  }
  return spans;
}

function spanOfVisit({ start, chance }: TimedVisit): Span {
  return [start, start + chance.minutes];
}

function spanOfMeal({ start, meal }: TimedMeal): Span {
  return [start, start + meal.minutes];
}

function timed(frame: DayFrame, what: string, [from, until]: Span, title: string) {
  const moment = (minutes: number) => ({
    date: frame.date,
    time: timeOfDay(minutes),
    zone: frame.town.zone,
  });
  return {
    id: idAt(frame, what, from),
    title: title.slice(0, MAX_TITLE_LENGTH),
    start: moment(from),
    end: moment(until),
    timeBasis: 'estimate',
  } as const;
}

/** Unique across a trip: on a day shared by two stops, their times differ. */
function idAt({ date }: DayFrame, what: string, minutes: number): string {
  return `${what}-${date}-${timeOfDay(minutes).replace(':', '')}`;
}

function inTimeOrder(items: Item[]): Item[] {
  return items.sort((a, b) => ((a.start?.time ?? '') < (b.start?.time ?? '') ? -1 : 1));
}
