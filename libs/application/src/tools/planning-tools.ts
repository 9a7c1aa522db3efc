import type { Plan, RefinementRequest, TripOutline } from '@portolan/contracts';
import {
  type Brief,
  Failure,
  type Item,
  type Place,
  type Refinement,
  briefProblems,
  missingFields,
  partyOf,
  refinementSchema,
  withLearned,
} from '@portolan/domain';
import type { PlanStore, ProfileStore } from '@portolan/ports';
import type { Pictures } from '../pictures/pictures.js';
import type { Variant, TripPlanner } from '../planning/trip-planner.js';
import type { TripEditor } from '../trips/trip-editor.js';
import { nameFromBrief, nameFromText } from '../trips/trip-name.js';
import type { Trips } from '../trips/trips.js';
import { SAID_BOOKING, amendBrief, sightsAmong } from './amend-brief.js';
import { type LookupPorts, Lookups } from './lookups.js';
import { offeredItems } from './offered-items.js';
import { requireShape } from './require-shape.js';
import type { ToolContext, ToolTable } from './tool-table.js';

export interface PlanningToolPorts extends LookupPorts {
  readonly newId: () => string;
  readonly tripPlanner: TripPlanner;
  readonly tripEditor: TripEditor;
  readonly trips: Trips;
  readonly pictures: Pictures;
  readonly planStore: PlanStore;
  readonly profileStore: ProfileStore;
}

export function planningTools(ports: PlanningToolPorts) {
  const { tripPlanner, tripEditor, trips, pictures, planStore, profileStore, offerStore } = ports;

  /** Names the trip after its plan, unless a person has named it. */
  async function nameAfter(
    plan: Plan,
    { actor, tripId, opening = '' }: ToolContext,
  ): Promise<void> {
    const previous = await planStore.findLatest(actor.id, { tripId });
    const automatic = previous ? nameFromBrief(previous.brief) : nameFromText(opening);
    await tripEditor.edit(actor, tripId, {
      undoable: false,
      operations: ({ name, items }) =>
        name === automatic && items.length === 0
          ? [{ type: 'update-trip', changes: { name: nameFromBrief(plan.brief) } }]
          : [],
    });
  }

  async function offer<P extends Plan>(plan: P, context: ToolContext): Promise<P> {
    context.signal.throwIfAborted();
    await nameAfter(plan, context);
    await planStore.add({ tripId: context.tripId, userId: context.actor.id }, plan);
    return plan;
  }

  async function variantOf(outline: TripOutline, base: Brief, lookups: Lookups, userId: string) {
    const brief = { ...base };
    if (outline.stops.length > 0) {
      const stopWishes = outline.stops.map(({ place, nights = null }) => ({
        place,
        nights,
        from: null,
        to: null,
      }));
      const { stopWishes: stops } = await amendBrief(base, { stopWishes }, lookups);
      brief.destinations = stops.map(({ place }) => place);
      brief.stopWishes = [...base.stopWishes.filter(({ from, to }) => from ?? to), ...stops];
    }
    const { mustSee, unverified } = await sightsAmong(outline.mustSee, brief.destinations, lookups);
    brief.mustSee = [...base.mustSee, ...mustSee];
    brief.unverified = [...base.unverified, ...unverified];
    for (const id of new Set(outline.offerIds)) {
      const items = await offeredItems(offerStore, { userId, id, party: partyOf(base) });
      const ideas = items.flatMap((item) => (item.kind === 'visit' ? item.place : []));
      const chosen = items
        .filter(({ start }) => start)
        .map((item): Item => ({ ...item, id: ports.newId(), booked: false }));
      brief.mustSee.push(...ideas);
      brief.arranged = [...brief.arranged, ...chosen];
    }
    const label = outline.theme && lookups.label(outline.theme);
    return { brief, style: outline.style, label } satisfies Variant;
  }

  return {
    async gather_preferences({ brief: changes, remember }, context) {
      const lookups = new Lookups(ports, context);
      const { home: named, ...tastes } = remember ?? {};
      const home = await lookups.town('origin', named);
      const known = { ...context.brief, ...tastes, origin: context.brief.origin ?? home ?? null };
      const brief = await amendBrief(known, changes, lookups);
      const remembered = { ...tastes, ...(home && { home }) };
      const hasLearned = Object.keys(remembered).length > 0;
      if (hasLearned) {
        await profileStore.change(context.actor.id, (profile) => ({
          ...profile,
          preferences: withLearned(profile.preferences, remembered),
        }));
      }
      await pictures.begin({ ...context, brief });
      return {
        brief,
        missing: missingFields(brief),
        problems: [...lookups.problems, ...briefProblems(brief, context.today)],
        ...(hasLearned && { remembered }),
      };
    },

    async generate_scenarios({ brief: changes = {}, outlines = [] }, context) {
      const { actor, tripId } = context;
      const lookups = new Lookups(ports, context);
      const { items } = await trips.read(actor, tripId, 'edit');
      const brief = withBookings(await amendBrief(context.brief, changes, lookups), items);
      const variants: Variant[] = [];
      for (const outline of outlines)
        variants.push(await variantOf(outline, brief, lookups, actor.id));
      lookups.requireFound('brief.invalid');

      await pictures.begin({ ...context, brief });
      return offer(await tripPlanner.plan(brief, context, variants), context);
    },

    async refine_scenario({ scenarioId, refinement }, context) {
      const { actor, tripId } = context;
      const plan = await planStore.findLatest(actor.id, { tripId, scenarioId });
      if (!plan) throw new Failure('scenario.not-found', 'This trip has no such scenario.');
      const stops = plan.scenarios.flatMap((scenario) => scenario.stops.map(({ place }) => place));
      const change = await refinementOf(refinement, new Lookups(ports, context), stops);
      return offer(await tripPlanner.refine(plan, scenarioId, change, context), context);
    },
  } satisfies Partial<ToolTable>;
}

/** What the trip has booked on the brief's dates is planned around, whether or not anyone said so. */
function withBookings(brief: Brief, items: readonly Item[]): Brief {
  const { start, end, month } = brief;
  const isWithin = (date: string) =>
    (start ? date >= start : !month || date.startsWith(month)) && (!end || date <= end);
  const booked = items.filter((item) => item.booked && item.start && isWithin(item.start.date));
  const said = brief.arranged.filter(
    ({ id }) => id.startsWith(SAID_BOOKING) && !items.some((item) => item.id === id),
  );
  return { ...brief, arranged: [...booked, ...said] };
}

async function refinementOf(
  { type, by, ...named }: RefinementRequest,
  lookups: Lookups,
  stops: readonly Place[],
): Promise<Refinement> {
  const places: Record<string, Place | undefined> = {};
  for (const [field, where] of Object.entries(named))
    places[field] = await lookups.town(field, where, stops);
  lookups.requireFound();
  const whole = { type, by, ...places };
  return requireShape(refinementSchema, whole);
}
