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
import type { PlanStore, ProfileStore, TravelSources } from '@portolan/ports';
import type { Pictures } from '../pictures/pictures.js';
import type { Variant, TripPlanner } from '../planning/trip-planner.js';
import { Inquiry } from '../searches/inquiry.js';
import type { TripEditor } from '../trips/trip-editor.js';
import { nameFromBrief, nameFromText } from '../trips/trip-name.js';
import type { Trips } from '../trips/trips.js';
import { type BriefPorts, BriefWriter, SAID_BOOKING } from './brief-writer.js';
import { offeredItems } from './offered-items.js';
import type { ToolContext, ToolTable } from './tool-table.js';

export interface PlanningToolPorts extends BriefPorts {
  readonly travelSources: TravelSources;
  readonly tripPlanner: TripPlanner;
  readonly tripEditor: TripEditor;
  readonly trips: Trips;
  readonly pictures: Pictures;
  readonly planStore: PlanStore;
  readonly profileStore: ProfileStore;
}

export function planningTools(ports: PlanningToolPorts) {
  const { tripPlanner, tripEditor, trips, pictures, planStore, profileStore, offerStore } = ports;
  const writerFor = (context: ToolContext) =>
    new BriefWriter(ports, context, new Inquiry(ports.travelSources, { signal: context.signal }));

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

  async function variantOf(outline: TripOutline, base: Brief, writer: BriefWriter, userId: string) {
    const brief = { ...base };
    if (outline.stops.length > 0) {
      const stopWishes = outline.stops.map(({ place, nights = null }) => ({
        place,
        nights,
        from: null,
        to: null,
      }));
      const { stopWishes: stops } = await writer.amend(base, { stopWishes });
      brief.destinations = stops.map(({ place }) => place);
      brief.stopWishes = [...base.stopWishes.filter(({ from, to }) => from ?? to), ...stops];
    }
    const { mustSee, unverified } = await writer.sights(outline.mustSee, brief.destinations);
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
    const label = outline.theme && writer.label(outline.theme);
    return { brief, style: outline.style, label } satisfies Variant;
  }

  return {
    async gather_preferences({ brief: changes, remember }, context) {
      const writer = writerFor(context);
      const { home: named, ...tastes } = remember ?? {};
      const home = await writer.find('origin', named);
      const known = { ...context.brief, ...tastes, origin: context.brief.origin ?? home ?? null };
      const brief = await writer.amend(known, changes);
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
        problems: [...writer.problems, ...briefProblems(brief, context.today)],
        ...(hasLearned && { remembered }),
      };
    },

    async generate_scenarios({ brief: changes = {}, outlines = [] }, context) {
      const { actor, tripId } = context;
      const writer = writerFor(context);
      const { items } = await trips.open(actor, tripId, 'edit');
      const brief = withBookings(await writer.amend(context.brief, changes), items);
      const variants: Variant[] = [];
      for (const outline of outlines)
        variants.push(await variantOf(outline, brief, writer, actor.id));
      if (writer.problems.length > 0) throw Failure.inFields('brief.invalid', writer.problems);

      await pictures.begin({ ...context, brief });
      return offer(await tripPlanner.plan(brief, context, variants), context);
    },

    async refine_scenario({ scenarioId, refinement }, context) {
      const { actor, tripId } = context;
      const plan = await planStore.findLatest(actor.id, { tripId, scenarioId });
      if (!plan) throw new Failure('scenario.not-found', 'This trip has no such scenario.');
      const stops = plan.scenarios.flatMap((scenario) => scenario.stops.map(({ place }) => place));
      const change = await refinementOf(refinement, writerFor(context), stops);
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
  writer: BriefWriter,
  stops: readonly Place[],
): Promise<Refinement> {
  const places: Record<string, Place | undefined> = {};
  for (const [field, where] of Object.entries(named))
    places[field] = await writer.find(field, where, stops);
  if (writer.problems.length > 0) throw Failure.inFields('request.invalid', writer.problems);
  const { data, error } = refinementSchema.safeParse({ type, by, ...places });
  if (data) return data;
  const lacking = error.issues.map(({ path }) => `\`${String(path[0])}\``).join(' and ');
  throw new Failure('tool.invalid', `A refinement of type ${type} needs ${lacking}.`);
}
