import type {
  Message,
  Plan,
  PlanningStep,
  ServerToolName,
  ToolInput,
  ToolOutput,
} from '@portolan/contracts';
import { Failure, type IsoDate, briefProblems, missingFields } from '@portolan/domain';
import type { PlanStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import type { TripPlanner } from '../planning/trip-planner.js';
import type { FlightFinder } from '../searches/flight-finder.js';
import type { GroundFinder } from '../searches/ground-finder.js';
import type { PlaceFinder } from '../searches/place-finder.js';
import type { StayFinder } from '../searches/stay-finder.js';
import type { WeatherFinder } from '../searches/weather-finder.js';
import type { WebFinder } from '../searches/web-finder.js';
import type { TripEditor } from '../trips/trip-editor.js';
import { nameFromBrief, nameFromText } from '../trips/trip-name.js';

export interface ToolContext {
  readonly actor: Actor;
  readonly tripId: string;
  readonly history: readonly Message[];
  readonly today: IsoDate;
  readonly signal: AbortSignal;
  readonly onStep: (step: PlanningStep) => void;
}

export type ToolTable = {
  readonly [Name in ServerToolName]: (
    input: ToolInput<Name>,
    context: ToolContext,
  ) => Promise<ToolOutput<Name>>;
};

interface Ports {
  readonly tripPlanner: TripPlanner;
  readonly tripEditor: TripEditor;
  readonly planStore: PlanStore;
  readonly flightFinder: FlightFinder;
  readonly stayFinder: StayFinder;
  readonly groundFinder: GroundFinder;
  readonly placeFinder: PlaceFinder;
  readonly weatherFinder: WeatherFinder;
  readonly webFinder: WebFinder;
}

/** The use case behind each tool that `TOOLS` declares. */
export function createToolTable({
  tripPlanner,
  tripEditor,
  planStore,
  ...finders
}: Ports): ToolTable {
  /** Names the trip after its plan, unless a person has named it. */
  async function nameAfter(plan: Plan, { actor, tripId, history }: ToolContext): Promise<void> {
    const previous = await planStore.findLatest(actor.id, { tripId });
    const automatic = previous
      ? nameFromBrief(previous.brief)
      : nameFromText(history[0]?.content ?? '');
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

  return {
    async gather_preferences({ brief }, { today }) {
      return { brief, missing: missingFields(brief), problems: briefProblems(brief, today) };
    },

    async generate_scenarios({ brief }, context) {
      return offer(await tripPlanner.plan(brief, context), context);
    },

    async refine_scenario({ scenarioId, refinement }, context) {
      const { actor, tripId } = context;
      const plan = await planStore.findLatest(actor.id, { tripId, scenarioId });
      if (!plan) throw new Failure('scenario.not-found', 'This trip has no such scenario.');
      return offer(await tripPlanner.refine(plan, scenarioId, refinement, context), context);
    },

    search_flights: (search, context) => finders.flightFinder.search(search, context),
    find_cheapest_dates: (search, context) => finders.flightFinder.cheapestDates(search, context),
    search_accommodations: (search, context) => finders.stayFinder.search(search, context),
    search_ground_transport: (search, context) => finders.groundFinder.search(search, context),
    search_places: (search, context) => finders.placeFinder.search(search, context),
    get_weather: (search, context) => finders.weatherFinder.search(search, context),
    search_web: (search, context) => finders.webFinder.search(search, context),
  };
}
