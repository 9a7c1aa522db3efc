import { z } from 'zod';
import type { FieldError } from '../errors/failure.js';
import type { Place } from '../places/place.js';
import { type IsoDate, addDays, daysBetween } from '../time/calendar.js';
import { type Brief, partyOf } from './brief.js';

export const PLANNING_LIMITS = { days: 90, stops: 15, party: 20, yearsAhead: 3 } as const;

/** `start` stands for "when": a month will do. `days` stands for "how long": an end will do. */
export const requiredFieldSchema = z.enum(['destinations', 'origin', 'start', 'days']);
export type RequiredField = z.infer<typeof requiredFieldSchema>;

/** What has to be asked before planning can begin, in the order to ask it. */
export function missingFields(brief: Brief): RequiredField[] {
  const travelIsArranged =
    brief.alreadyBooked.includes('travel') ||
    brief.arranged.some((item) => item.kind === 'transport');
  const hasDatedStop = brief.stopWishes.some((wish) => wish.from !== null);
  const known: Record<RequiredField, boolean> = {
    destinations: brief.destinations.length > 0,
    origin: brief.origin !== null || travelIsArranged,
    start: (brief.start ?? brief.month ?? brief.end) !== null || hasDatedStop,
    days: (lengthOf(brief) ?? impliedLengthOf(brief)) !== null,
  };
  return requiredFieldSchema.options.filter((field) => !known[field]);
}

/** The trip's length in days, both ends counted. Two dates outrank a stated length. */
export function lengthOf({ start, end, days }: Brief): number | null {
  return start && end ? daysBetween(start, end) + 1 : days;
}

/** The days that the nights asked for come to, once every destination has some. Travel may add more. */
export function impliedLengthOf({ destinations, stopWishes }: Brief): number | null {
  const hasNights = ({ name }: Place) =>
    stopWishes.some(({ place, nights }) => nights && place.name === name);
  if (destinations.length === 0 || !destinations.every(hasNights)) return null;
  return stopWishes.reduce((days, { nights }) => days + (nights ?? 1), 1);
}

/** What was said but cannot be planned. */
export function briefProblems(brief: Brief, today: IsoDate): FieldError[] {
  const { days: maxDays, stops: maxStops, party: maxParty, yearsAhead } = PLANNING_LIMITS;
  const { adults, childAges } = partyOf(brief);
  const days = lengthOf(brief) ?? impliedLengthOf(brief) ?? 1;
  const reversed = brief.start !== null && brief.end !== null && brief.end < brief.start;
  const lengthIsUsable = days >= 1 && days <= maxDays;
  const start =
    brief.start ?? (brief.end && lengthIsUsable ? addDays(brief.end, 1 - days) : brief.end);
  const earliest = start ?? brief.month ?? today;

  const rules: [broken: boolean, path: string, message: string][] = [
    [reversed, 'end', `The trip ends on ${brief.end}, before it starts on ${brief.start}.`],
    [start !== null && start < today, 'start', `The start, ${start}, is in the past.`],
    [
      start === null && earliest.slice(0, 7) < today.slice(0, 7),
      'month',
      `The month ${brief.month} is in the past.`,
    ],
    [
      earliest > addDays(today, 366 * yearsAhead),
      start ? 'start' : 'month',
      `Trips can be planned up to ${yearsAhead} years ahead.`,
    ],
    [
      !reversed && !lengthIsUsable,
      'days',
      `A trip can last from 1 to ${maxDays} days, not ${days}.`,
    ],
    [adults < 1, 'adults', 'A party needs at least one adult.'],
    [
      adults + childAges.length > maxParty,
      'adults',
      `A party can have up to ${maxParty} people, not ${adults + childAges.length}.`,
    ],
    [
      Math.max(brief.destinations.length, brief.stopWishes.length, brief.stopCount ?? 0) > maxStops,
      'destinations',
      `A trip can have up to ${maxStops} stops.`,
    ],
    [brief.budget?.minorUnits === 0, 'budget', 'A budget must be more than zero.'],
  ];
  return rules.filter(([broken]) => broken).map(([, path, message]) => ({ path, message }));
}
