import { type Item, say } from '@portolan/domain';
import { frameOf } from './day-frame.js';
import { dayItems, outingItems } from './day-items.js';
import type { DayRequest } from './day-request.js';
import { chooseOutings } from './day-trips.js';
import { candidatesAmong, fillDays } from './fill-days.js';

/** Visits, meals, day trips and free time for the days at one stop, in order. */
export function planDays(request: DayRequest): Item[] {
  const frames = request.days.map((day) => frameOf(day, request));
  const candidates = candidatesAmong(request.sights, request);
  const outings = chooseOutings(frames, candidates, request);
  const atBase = frames.filter((frame) => outings.every(({ home }) => home !== frame));
  const freeNotes =
    request.sights.length === 0
      ? [
          say('The guide has no sights to suggest in {place}, so this time is yours to fill.', {
            place: request.base.name,
          }),
          say('Ask the tourist office or look on Wikivoyage, and add what you like to this day.'),
        ]
      : [say('Nothing more from the guide fits here, so this time is yours to fill.')];

  const itemsByDate = new Map([
    ...outings.map((outing) => [outing.home.date, outingItems(outing)] as const),
    ...fillDays(atBase, candidates, request).map(
      (day) => [day.frame.date, dayItems(day, freeNotes)] as const,
    ),
  ]);
  return frames.flatMap(({ date }) => itemsByDate.get(date) ?? []);
}
