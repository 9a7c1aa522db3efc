import type { CollectionPlan, TripView } from '@portolan/contracts';
import {
  Failure,
  type Item,
  PLANNING_LIMITS,
  type Place,
  type Scenario,
  applyOperations,
  briefFrom,
  distanceKm,
  isDailySpend,
} from '@portolan/domain';
import type { ProfileStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import type { PlanningOptions } from '../planning/drafter.js';
import type { TripPlanner } from '../planning/trip-planner.js';
import type { Replanner } from '../replanning/replanner.js';
import { blankTrip } from '../trips/blank-trip.js';
import { type EditPorts, editContext } from '../trips/edit-context.js';
import { townOf } from '../trips/trip-stops.js';
import type { Trips } from '../trips/trips.js';

/** A place this near a town is seen from that town. */
const IN_REACH_KM = 25;
const DAYS_PER_TOWN = 2;

interface Ports extends EditPorts {
  readonly trips: Trips;
  readonly profileStore: ProfileStore;
  readonly tripPlanner: TripPlanner;
  readonly replanner: Replanner;
}

/** Plans a route through a collection's towns, and then the days around its places. */
export class CollectionPlanner {
  constructor(private readonly ports: Ports) {}

  async plan(
    actor: Actor,
    collectionId: string,
    asked: CollectionPlan,
    options: PlanningOptions,
  ): Promise<TripView> {
    const { trips, profileStore, tripPlanner, replanner } = this.ports;
    const { itemIds, origin = null, ...when } = asked;
    const { name, items } = await trips.read(actor, collectionId);
    const ideas = items.filter(({ id }) => itemIds?.includes(id) ?? true).map(asIdea);
    const towns = this.townsOf(ideas, when.days);
    if (towns.length === 0)
      throw Failure.invalid('itemIds', 'Add a place to the collection first.');

    const alreadyBooked = origin ? [] : ['travel' as const];
    const usual = briefFrom((await profileStore.find(actor.id)).preferences);
    const brief = { ...usual, ...when, origin, destinations: towns, alreadyBooked };
    const { scenarios } = await tripPlanner.plan(brief, options);
    const scenario =
      scenarios.find(({ style }) => style === 'balanced') ?? (scenarios[0] as Scenario);
    const { start, end } = scenario;
    const details = { name, start, end, brief, currency: scenario.cost.total.currency };

    const frame = { ...blankTrip('', name), ...details, items: [...frameOf(scenario), ...ideas] };
    const { operations } = await replanner.propose(
      frame,
      { type: 'fill-free-days' },
      options.signal,
    );
    const filled = applyOperations(frame, operations, editContext(frame, this.ports));
    return trips.create(actor, { ...details, items: filled.items });
  }

  /** Those with the most places first, and no more than the days can do justice to. */
  private townsOf(ideas: readonly Item[], days: number): Place[] {
    const counts = new Map<Place, number>();
    for (const idea of ideas.filter((item) => 'place' in item)) {
      const near = [...counts.keys()].find((town) => distanceKm(town, idea.place) <= IN_REACH_KM);
      const town = near ?? townOf(idea.place, this.ports.atlas);
      counts.set(town, (counts.get(town) ?? 0) + 1);
    }
    const most = Math.min(PLANNING_LIMITS.stops, Math.max(1, Math.floor(days / DAYS_PER_TOWN)));
    return [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, most)
      .map(([town]) => town);
  }
}

/** The files stay with the collection, and so does the record of an earlier visit. */
function asIdea(item: Item): Item {
  const { attachments, ...idea } = item;
  return {
    ...idea,
    id: `idea:${item.id}`.slice(0, 100),
    ...('visitedOn' in idea && { visitedOn: undefined }),
  };
}

/** A scenario's beds and the journeys between them, with its days emptied. */
function frameOf({ items, stops }: Scenario): Item[] {
  const moves = new Set(stops.flatMap(({ arrive, depart }) => [arrive, depart]));
  const [first, last] = [stops[0]?.arrive ?? '', stops.at(-1)?.depart ?? ''];
  const isUnderWay = (date = '') => moves.has(date) || date < first || date > last;
  return items.filter((item) => {
    const isTravel =
      item.kind === 'transport' || (item.kind === 'note' && item.purpose === 'transfer');
    return isTravel ? isUnderWay(item.start?.date) : item.kind === 'stay' || isDailySpend(item);
  });
}
