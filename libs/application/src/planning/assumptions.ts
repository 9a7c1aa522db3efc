import { type IsoDate, type Place, type ZonedPlace, formatDate, weekdayOf } from '@portolan/domain';
import type { Wishlist } from './wishlist.js';

/** Where the plan rests on something that the brief did not say, or said in two ways. */
export function assumptionsOf(
  { brief, home, finish, towns, places }: Wishlist,
  start: IsoDate,
  end: IsoDate,
): string[] {
  const dates = start === end ? formatDate(start) : `${formatDate(start)} to ${formatDate(end)}`;
  const standsFor = (asked: Place | null, town?: ZonedPlace) =>
    asked && town && asked.name !== town.name && `${town.name} stands for ${asked.name}.`;
  const namedTowns = [
    ...brief.destinations.filter((place) => !places.isArea(place)),
    ...brief.stopWishes.map(({ place }) => place),
  ];

  const lines = [
    brief.adults === null && 'Priced for one adult, since no number was given.',
    !brief.start &&
      !brief.end &&
      `No exact dates were given. ${dates} was chosen for the season, public holidays and the fewest working days.`,
    brief.startWeekday !== null &&
      weekdayOf(start) !== brief.startWeekday &&
      'The dates given outrank the weekday asked for.',
    standsFor(brief.origin, home),
    standsFor(brief.returnTo, finish),
    ...namedTowns
      .filter((place) => places.identify(place).kind !== 'sight')
      .map((place) => standsFor(place, places.townOf(place).place)),
    start < end &&
      towns.some(({ town, required }) => required && town === home) &&
      `You start in ${home?.name}, and a room there is priced as for any visitor.`,
    brief.alreadyBooked.includes('travel') &&
      'The way there and back is booked and not counted. An afternoon arrival and a morning departure are assumed.',
    brief.alreadyBooked.includes('lodging') && 'Rooms are booked and not counted.',
    brief.arranged.length > 0 &&
      'What you have arranged is kept as it is, and the rest is planned around it.',
  ];
  return [...new Set(lines.filter((line) => typeof line === 'string'))];
}
