import {
  type IsoDate,
  type Place,
  type Wording,
  type ZonedPlace,
  distinctBy,
  inEnglish,
  say,
  weekdayOf,
} from '@portolan/domain';
import type { Wishlist } from './wishlist.js';

/** Where the plan rests on something that the brief did not say, or said in two ways. */
export function assumptionsOf(
  { brief, home, finish, towns, places }: Wishlist,
  start: IsoDate,
  end: IsoDate,
): Wording[] {
  const dates =
    start === end
      ? { date: start }
      : say('{first} to {last}', { first: { date: start }, last: { date: end } });
  const standsFor = (asked: Place | null, town?: ZonedPlace) =>
    asked &&
    town &&
    asked.name !== town.name &&
    say('{town} stands for {asked}.', { town: town.name, asked: asked.name });
  const namedTowns = [
    ...brief.destinations.filter((place) => !places.isArea(place)),
    ...brief.stopWishes.map(({ place }) => place),
  ];

  const lines = [
    brief.adults === null && 'Priced for one adult, since no number was given.',
    !brief.start &&
      !brief.end &&
      say(
        'No exact dates were given. {dates} was chosen for the season, public holidays and the fewest working days.',
        { dates },
      ),
    brief.startWeekday !== null &&
      weekdayOf(start) !== brief.startWeekday &&
      'The dates given outrank the weekday asked for.',
    standsFor(brief.origin, home),
    standsFor(brief.returnTo, finish),
    ...namedTowns
      .filter((place) => places.identify(place).kind !== 'sight')
      .map((place) => standsFor(place, places.townOf(place).place)),
    start < end &&
      towns.some(({ town, required }) => required && town.id === home?.id) &&
      say('You start in {town}, and a room there is priced as for any visitor.', {
        town: home?.name ?? '',
      }),
    brief.alreadyBooked.includes('travel') &&
      say(
        'The way there and back is booked and not counted. {arrives, select, true {You arrive at {arrival}} other {An afternoon arrival is assumed}}, and {leaves, select, true {you leave at {departure}} other {a morning departure is assumed}}.',
        {
          arrives: Boolean(brief.arrivalTime),
          arrival: brief.arrivalTime ?? '',
          leaves: Boolean(brief.departureTime),
          departure: brief.departureTime ?? '',
        },
      ),
    brief.alreadyBooked.includes('lodging') && 'Rooms are booked and not counted.',
    brief.arranged.length > 0 &&
      'What you have arranged is kept as it is, and the rest is planned around it.',
  ];
  return distinctBy(
    lines.flatMap<Wording>((line) => line || []),
    inEnglish,
  );
}
