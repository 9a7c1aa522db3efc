import type { Sight } from '@portolan/domain';
import { HOUR } from './clock.js';
import type { TimedVisit, Timetable } from './timetable.js';

/** In the points that sights are worth: an hour at a middling one is 70. */
const POINTS = {
  perMinuteOfTravel: 0.4,
  /** On top of that between two sights, where it means the day is spread across town. */
  perMinuteAcrossTown: 1,
  perIdleMinute: 0.15,
  perHourOfFullDay: 22,
  emptyDay: 40,
  missedMeal: 400,
  perMinuteOfLateMeal: 0.2,
  repeatedKind: 8,
  museumAfterMuseum: 30,
  perMuseumMinuteTooMany: 1.2,
  perHourFromBestTime: 12,
};

const SHORT_WALK_MINUTES = 12;
const MUSEUM_MINUTES_A_DAY = 3.5 * HOUR;

/** What a good guide would hold against a day, to be weighed against what its sights are worth. */
export function discomfortOf(timetable: Timetable): number {
  return (
    weight(timetable) +
    wandering(timetable) +
    hunger(timetable) +
    monotony(timetable) +
    badTiming(timetable)
  );
}

/** Grows with the square of the load, so two even days beat a crammed one and an empty one. */
function weight({ load, frame }: Timetable): number {
  if (load === 0) return POINTS.emptyDay;
  const room = Math.max(HOUR, frame.allowance);
  return POINTS.perHourOfFullDay * (load / HOUR) * (load / room);
}

function wandering({ travel, visits }: Timetable): number {
  let points = POINTS.perMinuteOfTravel * travel;
  for (const visit of visits) {
    if (visit === visits[0]) continue;
    points += POINTS.perMinuteAcrossTown * Math.max(0, visit.travel - SHORT_WALK_MINUTES);
    points += POINTS.perIdleMinute * Math.min(visit.idle, 2 * HOUR);
  }
  return points;
}

function hunger({ meals, missedMeals }: Timetable): number {
  let points = POINTS.missedMeal * missedMeals;
  for (const { meal, start } of meals) {
    points += POINTS.perMinuteOfLateMeal * Math.max(0, start - meal.usual - HOUR / 2);
  }
  return points;
}

function monotony({ visits }: Timetable): number {
  let points = 0;
  let museumMinutes = 0;
  let previous: Sight | undefined;
  for (const visit of visits) {
    const { sight, minutes } = visit.chance;
    for (const earlier of visits) {
      if (earlier === visit) break;
      if (earlier.chance.sight.kind === sight.kind) points += POINTS.repeatedKind;
    }
    if (isMuseum(sight)) {
      const tooMany = Math.min(minutes, museumMinutes + minutes - MUSEUM_MINUTES_A_DAY);
      if (museumMinutes > 0 && tooMany > 0) points += POINTS.perMuseumMinuteTooMany * tooMany;
      if (previous && isMuseum(previous)) points += POINTS.museumAfterMuseum;
      museumMinutes += minutes;
    }
    previous = sight;
  }
  return points;
}

function isMuseum({ kind, indoor }: Sight): boolean {
  return kind === 'museum' || kind === 'gallery' || (kind === 'palace' && indoor);
}

function badTiming({ visits, frame }: Timetable): number {
  let minutes = 0;
  for (const visit of visits) minutes += minutesFromBestTime(visit, frame.sunset);
  return (POINTS.perHourFromBestTime * minutes) / HOUR;
}

function minutesFromBestTime({ chance, start }: TimedVisit, sunset: number): number {
  switch (chance.sight.bestTime) {
    case 'morning':
      return Math.max(0, start - 10.25 * HOUR);
    case 'afternoon':
      return Math.max(0, 13.5 * HOUR - start);
    case 'evening':
      return Math.max(0, Math.min(sunset, 20 * HOUR) - (start + chance.minutes)) / 2;
    default:
      return 0;
  }
}
