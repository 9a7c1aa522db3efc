import {
  type Comfort,
  type Pace,
  counted,
  formatDate,
  formatDuration,
  listOf,
  roughly,
} from '@portolan/domain';
import { isOverBudget, travelMinutesOf } from './measures.js';
import type { Draft, PricedOutline, ScenarioRequest } from './scenario-request.js';

type Trip = Omit<Draft, 'highlights' | 'reasoning'>;

const HEADLINE_SIGHTS = 3;

const COMFORT_WORDS: Record<Comfort, string> = {
  budget: 'simple rooms and cheap meals',
  standard: 'mid-range rooms and meals',
  premium: 'high-end rooms and meals',
};

const PACE_WORDS: Record<Pace, string> = {
  relaxed: 'unhurried days',
  normal: 'days of a normal pace',
  packed: 'full days',
};

export function highlightsOf({ stops, items, stress }: Trip, outline: PricedOutline): string[] {
  const visited = new Set(items.flatMap((item) => (item.kind === 'visit' ? item.place.id : [])));
  const outings = outline.stops
    .flatMap((stop) => stop.dayTrips)
    .filter(({ place }) => !stops.some((stop) => stop.place.name === place.name))
    .filter(({ sights }) => sights.some(({ id }) => visited.has(id)));
  // Each town's best comes before any town's second best.
  const headliners = [...outline.stops, ...outings]
    .flatMap(({ sights }) =>
      sights
        .filter(({ id }) => visited.has(id))
        .sort((a, b) => b.rank - a.rank)
        .map(({ place }, position) => ({ name: place.name, position })),
    )
    .sort((a, b) => a.position - b.position);
  const names = [...new Set(headliners.map(({ name }) => name))].slice(0, HEADLINE_SIGHTS);
  const outingNames = [...new Set(outings.map(({ place }) => place.name))];
  const minutes = travelMinutesOf({ stress });

  return [
    listOf(
      stops.map(({ place, nights }) =>
        nights > 0 ? `${counted(nights, 'night')} in ${place.name}` : `A day in ${place.name}`,
      ),
    ),
    names.length > 0 &&
      `${counted(visited.size, 'sight')}${visited.size > names.length ? ', including' : ':'} ${listOf(names)}`,
    outingNames.length > 0 &&
      `${outingNames.length > 1 ? 'Day trips' : 'A day trip'} to ${listOf(outingNames)}`,
    minutes > 0 && `${formatDuration(minutes)} of travel in all`,
  ].filter((line) => line !== false);
}

export function reasoningOf(
  trip: Trip,
  outline: PricedOutline,
  request: ScenarioRequest,
): string[] {
  return [
    ...request.assumptions,
    ...routeReasons(trip, outline),
    `Planned with ${COMFORT_WORDS[trip.comfort]}, and ${PACE_WORDS[trip.brief.pace ?? 'normal']}.`,
    ...moneyReasons(trip),
  ];
}

function routeReasons({ brief, stress }: Trip, { stops, hops }: PricedOutline): string[] {
  const [first, last] = [hops[0], hops.at(-1)];
  const isOpenJaw = first && last && first.to.name !== last.from.name;
  const nightsUnderWay = hops.filter((hop) => hop && hop.leave < hop.arrive);
  const unguided = new Set(
    stops.filter(({ sights }) => sights.length === 0).map(({ town }) => town.name),
  );
  const wet = new Set(stops.flatMap(({ wetDates = [] }) => wetDates));
  const hasChange = stress.journeys.some(({ transfers }) => transfers > 0);
  return [
    ...new Set(stops.flatMap(({ town, summary }) => (summary ? `${town.name}: ${summary}` : []))),
    isOpenJaw &&
      `You arrive in ${first.to.name} and leave from ${last.from.name}, which saves doubling back.`,
    nightsUnderWay.length > 0 &&
      `The way to ${listOf(nightsUnderWay.flatMap((hop) => hop?.to.name ?? []))} runs through the night, so no room is counted then.`,
    brief.directOnly &&
      hasChange &&
      'No journey changes planes. Where a town has no direct flight of its own, a ride links it to an airport that has.',
    wet.size > 0 &&
      `Rain is forecast for ${listOf([...wet].map((date) => formatDate(date)))}, so indoor sights come first then.`,
    unguided.size > 0 &&
      `The guide lists no sights in ${listOf([...unguided])}, so that time is left free.`,
  ].filter((line) => typeof line === 'string');
}

function moneyReasons(trip: Trip): string[] {
  const { budget } = trip.brief;
  const { minorUnits, currency, low = minorUnits, high = minorUnits } = trip.cost.total;
  const amount = (units: number) => roughly({ minorUnits: units, currency });
  const offered = trip.items.filter(({ quote, booked }) => quote && !booked);
  const certainty =
    offered.length > 0
      ? `${offered.some(({ price }) => price?.basis === 'sample') ? 'Some prices are sample data' : 'Quoted prices hold only until they sell out'}, and the rest are estimates`
      : 'Prices are estimates';
  const reasons = [
    `The total covers travel, rooms, tickets, food and local transport for everyone. ${certainty}: expect ${amount(low)} to ${amount(high)}.`,
  ];
  if (offered.some(({ kind }) => kind === 'transport'))
    reasons.push('Fares are for economy, with one cabin bag each.');
  if (budget && !isOverBudget(trip)) {
    const risk = high > budget.minorUnits ? ', though the top of that range is above it' : '';
    reasons.push(
      `That leaves about ${amount(budget.minorUnits - minorUnits)} of the budget${risk}.`,
    );
  }
  return reasons;
}
