import { type Style, type ZonedPlace, daysBetween } from '@portolan/domain';
import { type Taste, chooseJourney, tasteOf } from '../journeys/choose-journey.js';
import { drivesFromHome, isRoadTrip, waysBy } from '../journeys/means.js';
import type { Purpose } from '../journeys/timetable.js';
import type { Call, Fit } from './calls.js';
import { type OrderProblem, type Passage, orderStops } from './order-stops.js';
import { type RouteRequest, isSameTown, pairKey } from './route-request.js';

const STAYING_PUT: Passage = { nights: 0, cost: 0 };
/** For a drive on a trip with no car, or a hop of a road trip that cannot be driven. */
const OTHER_MEANS_HOURS = 12;

/** The moves between a request's towns, each costed in hours as one style of trip feels them. */
export class Network {
  readonly lastDay: number;
  readonly taste: Taste;
  private readonly known = new Map<string, Passage | undefined>();

  constructor(
    private readonly request: RouteRequest,
    style: Style,
    fit: Fit,
  ) {
    this.lastDay = daysBetween(request.start, request.end);
    this.taste = { ...tasteOf(style, request), hurried: fit === 'tight' };
  }

  readonly passage = (from: Call | null, to: Call | null): Passage | undefined => {
    const booked = from?.leavesOn ?? to?.arrivesOn;
    if (booked) {
      if (from?.leavesOn !== to?.arrivesOn) return undefined;
      return { nights: daysBetween(booked.leave, booked.arrive), cost: 0 };
    }
    const origin = from ? from.town : this.request.home;
    const target = to ? to.town : this.request.finish;
    if (!origin || !target || isSameTown(origin, target)) return STAYING_PUT;
    return this.between(origin, target, from ? (to ? 'onward' : 'homeward') : 'outward');
  };

  problemFor(stops: readonly Call[]): OrderProblem<Call> {
    return { stops, lastDay: this.lastDay, passage: this.passage };
  }

  order(calls: readonly Call[]): Call[] | undefined {
    return orderStops(this.problemFor(calls));
  }

  /** The passage into each call, then the one out of the last. */
  passagesOf(route: readonly Call[]): (Passage | undefined)[] {
    return [...route, null].map((call, index) => this.passage(route[index - 1] ?? null, call));
  }

  /** What a call adds to a route, put in at the best point. */
  detourTo(call: Call, route: readonly Call[]): number {
    const costOf = (from: Call | null, to: Call | null) => this.passage(from, to)?.cost ?? Infinity;
    const detours = [...route, null].map((next, index) => {
      const previous = route[index - 1] ?? null;
      const saved = previous || next ? (this.passage(previous, next)?.cost ?? 0) : 0;
      return costOf(previous, call) + costOf(call, next) - saved;
    });
    return Math.min(...detours);
  }

  private between(from: ZonedPlace, to: ZonedPlace, purpose: Purpose): Passage | undefined {
    const pair = pairKey(from, to);
    const key = purpose + pair;
    if (!this.known.has(key)) {
      const { brief, start, ways } = this.request;
      const slot = { from, to, leave: start, purpose };
      const passageBy = (car: boolean, extraHours = 0) => {
        const choice = chooseJourney(waysBy(car, ways[pair] ?? []), slot, this.taste);
        return choice && { nights: choice.timetable.nights, cost: choice.burden + extraHours };
      };
      const drives = purpose === 'onward' ? isRoadTrip(brief) : drivesFromHome(brief);
      this.known.set(key, passageBy(drives) ?? passageBy(!drives, OTHER_MEANS_HOURS));
    }
    return this.known.get(key);
  }
}
