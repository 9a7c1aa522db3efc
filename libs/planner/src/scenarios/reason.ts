import {
  type Phrase,
  type Scenario,
  allOf,
  hotelChangesIn,
  inEnglish,
  roundedUp,
  say,
} from '@portolan/domain';
import { measuresOf, travelMinutesOf } from './measures.js';
import type { Draft } from './scenario-request.js';

export type Win =
  'cheapest' | 'comfort' | 'outdoors' | 'sights' | 'calm' | 'value' | 'towns' | 'middle' | 'only';

const MOST_TOWNS_NAMED = 3;

/** Why one would choose a trip over its rivals: what it wins, and where it alone goes. */
export function reasonFor(
  trip: Draft,
  win: Win,
  rivals: readonly Draft[],
): Pick<Scenario, 'reason' | 'reasonPhrase'> {
  const elsewhere = new Set(rivals.flatMap(({ stops }) => stops.map(({ place }) => place.id)));
  const own = trip.stops.filter(({ place }) => rivals.length > 0 && !elsewhere.has(place.id));
  const towns = [...new Set(own.map(({ place }) => place.name))].slice(0, MOST_TOWNS_NAMED);
  const reasonPhrase =
    towns.length > 0
      ? say('{merit}, and it alone stays in {towns}.', {
          merit: meritOf(trip, win, rivals),
          towns: allOf(towns),
        })
      : say('{merit}.', { merit: meritOf(trip, win, rivals) });
  return { reason: inEnglish(reasonPhrase), reasonPhrase };
}

function meritOf(trip: Draft, win: Win, rivals: readonly Draft[]): Phrase {
  const { cost, sights, towns, outdoors } = measuresOf(trip);
  switch (win) {
    case 'cheapest': {
      const next = Math.min(...rivals.map((rival) => rival.cost.total.minorUnits));
      const saving = roundedUp({ minorUnits: next - cost, currency: trip.cost.total.currency });
      return say(
        'It costs {saving} less than the next{comfort, select, budget {, with simple rooms} other {}}',
        { saving, comfort: trip.comfort },
      );
    }
    case 'comfort':
      return say(
        'It has the best rooms, {comfort, select, premium {high-end} other {mid-range}} on most nights',
        { comfort: trip.comfort },
      );
    case 'outdoors':
      return say(
        'It spends {nights, plural, one {# night} other {# nights}} by the sea or in the country',
        { nights: outdoors },
      );
    case 'sights':
      return say('It fits in the most, with {sights, plural, one {# sight} other {# sights}}', {
        sights,
      });
    case 'calm':
      if (
        rivals.some((rival) => hotelChangesIn(rival.items) <= hotelChangesIn(trip.items)) &&
        trip.brief.pace === 'relaxed'
      )
        return say('It has the most unhurried days, with late starts and long lunches');
      return say(
        'It is the least tiring, with {changes, plural, =0 {no change} one {# change} other {# changes}} of hotel and {time} of travel',
        { changes: hotelChangesIn(trip.items), time: { minutes: travelMinutesOf(trip) } },
      );
    case 'value':
      return say(
        'It sees the most for the money, with {sights, plural, one {# sight} other {# sights}}',
        { sights },
      );
    case 'towns':
      return say('It covers the most ground, with {towns, plural, one {# stop} other {# stops}}', {
        towns,
      });
    case 'middle':
      return say('It has mid-range rooms, at a price between the other two');
    case 'only':
      return say('It is the trip that best fits what you asked for');
  }
}
