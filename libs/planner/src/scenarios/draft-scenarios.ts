import {
  type Comfort,
  Failure,
  type Item,
  type NewItem,
  type Wording,
  allOf,
  checkItinerary,
  costOf,
  daysBetween,
  inEnglish,
  say,
  stressOf,
} from '@portolan/domain';
import { arrivalNotes, departureNotes } from '../journeys/booked-travel.js';
import { highlightsOf, reasoningOf } from './explain.js';
import { type DayPlanner, fillStops, sharedDayPlanner } from './fill-stops.js';
import { parkedCarAt } from './hired-car.js';
import { dailySpendAt, staysAt } from './living-costs.js';
import { isOverBudget } from './measures.js';
import type { Draft, PricedOutline, ScenarioRequest } from './scenario-request.js';
import { seasonFindings } from './season.js';
import { STYLES } from './styles.js';
import { timeHops } from './time-hops.js';
import { Unworkable } from './unworkable.js';

/** Turns each outline that can work into a whole trip: timed, filled, priced and checked. */
export function draftScenarios(request: ScenarioRequest): Draft[] {
  const obstacles: Wording[] = [];
  const dayPlanner = sharedDayPlanner();
  const drafts = request.outlines.flatMap((outline) => {
    try {
      return draftsOf(outline, request, dayPlanner);
    } catch (error) {
      if (!(error instanceof Unworkable)) throw error;
      obstacles.push(error.wording);
      return [];
    }
  });
  if (drafts.length > 0) return drafts;
  throw new Failure('plan.impossible', obstacles[0] ?? 'There is no route to plan.');
}

/** The trip in its style's comfort and, if that breaks the budget, in plainer rooms as well. */
function draftsOf(
  outline: PricedOutline,
  request: ScenarioRequest,
  dayPlanner: DayPlanner,
): Draft[] {
  const { brief, start, end, currency, holidays } = request;
  const leanings = STYLES[outline.style];
  const pace = brief.pace ?? leanings.pace;
  const hops = timeHops(outline, request);
  const sightseeing = fillStops(outline, hops, pace, request, dayPlanner);
  requireMustSees([...brief.arranged, ...sightseeing.flat()], request);
  // With the way there booked, it is too late to hear of better months.
  const isCommitted = brief.alreadyBooked.includes('travel') || Boolean(outline.hops[0]?.booked);
  const last = outline.stops.at(-1);
  const homeward = hops.at(-1)?.items ?? (last ? departureNotes(brief, end, last.town) : []);
  const timed = withArranged(
    [...hops.flatMap((hop) => hop?.items ?? []), ...sightseeing.flat()],
    brief.arranged,
  );

  const draftIn = (comfort: Comfort): Draft => {
    const planned = outline.stops.flatMap((stop, index) => [
      ...(hops[index]?.items ?? (index === 0 ? arrivalNotes(brief, start, stop.town) : [])),
      ...staysAt(stop, comfort, request),
      ...dailySpendAt(stop, comfort, request),
      ...parkedCarAt(stop, timed, request),
      ...(sightseeing[index] ?? []),
    ]);
    const items = withArranged([...planned, ...homeward], brief.arranged);
    const cost = costOf(items, currency);
    const { budget, childAges } = brief;
    const trip = {
      start,
      end,
      brief: pace === 'normal' ? brief : { ...brief, pace },
      comfort,
      style: outline.style,
      stops: outline.stops.map(({ town, arrive, depart }) => {
        return { place: town, arrive, depart, nights: daysBetween(arrive, depart) };
      }),
      items,
      cost,
      stress: stressOf(items),
      findings: [
        ...checkItinerary({ items, start, end, budget, pace, childAges, holidays }),
        ...(isCommitted ? [] : seasonFindings(outline.stops, items)),
      ],
      estimated: items.some((item) => item.price?.basis === 'estimate'),
    };
    const [highlights, reasoning] = [
      highlightsOf(trip, outline),
      reasoningOf(trip, outline, request),
    ];
    return {
      ...trip,
      highlights: highlights.map(inEnglish),
      highlightPhrases: highlights,
      reasoning: reasoning.map(inEnglish),
      reasoningPhrases: reasoning,
    };
  };

  const draft = draftIn(brief.comfort ?? leanings.comfort);
  const canEconomise = brief.comfort === null && draft.comfort !== 'budget';
  return canEconomise && isOverBudget(draft) ? [draft, draftIn('budget')] : [draft];
}

function requireMustSees(items: readonly Item[], { mustSee }: ScenarioRequest): void {
  const visited = new Set(items.flatMap((item) => (item.kind === 'visit' ? item.place.id : [])));
  const missed = mustSee.filter(({ id }) => !visited.has(id)).map(({ name }) => name);
  if (missed.length === 0) return;
  throw new Unworkable(
    say(
      'There is no time to see {sights} during opening hours on these dates. Add a day or change the dates.',
      { sights: allOf(missed) },
    ),
  );
}

/** Numbers the planned items, and sets the arranged ones among them by date. */
function withArranged(planned: readonly NewItem[], arranged: readonly Item[]): Item[] {
  const taken = new Set(arranged.map(({ id }) => id));
  let count = 0;
  const items = planned.map((item): Item => {
    let id: string;
    do id = `${item.kind}-${++count}`;
    while (taken.has(id));
    return { ...item, id };
  });
  const clockOf = ({ start }: Item) => (start ? `${start.date} ${start.time ?? ''}` : '~');
  for (const item of arranged) {
    const later = items.findIndex((other) => clockOf(other) > clockOf(item));
    items.splice(later < 0 ? items.length : later, 0, item);
  }
  return items;
}
