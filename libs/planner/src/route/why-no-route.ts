import { type Brief, counted, formatDate, listOf } from '@portolan/domain';
import { type Call, callAt, requiredCalls } from './calls.js';
import { chooseStops, townsIn } from './choose-stops.js';
import type { Network } from './network.js';
import { orderStops } from './order-stops.js';
import { type RouteRequest, isSameTown } from './route-request.js';

/** Finds the constraint to blame, by lifting one after another until a route appears. */
export function whyNoRoute(request: RouteRequest, network: Network): string {
  const { brief, candidates } = request;
  const days = counted(network.lastDay + 1, 'day');
  const routeFor = (changes: Partial<RouteRequest>) => {
    const lifted = { ...request, brief: { ...brief, stopCount: null }, ...changes };
    return chooseStops(lifted, requiredCalls(lifted, 'tight'), network, 0);
  };

  const anyCount = brief.stopCount && routeFor({});
  if (anyCount && brief.stopCount) {
    const asked = counted(brief.stopCount, 'stop');
    const needed = townsIn(anyCount, request);
    if (needed > brief.stopCount) return `What you asked for takes ${needed} stops, not ${asked}.`;
    return candidates.length < brief.stopCount
      ? `You asked for ${asked}, but only ${listOf(namesOf(candidates))} can be suggested there. Name the others.`
      : `${asked} do not fit into ${days}${restrictionsOf(brief)}. Ask for fewer stops or more days.`;
  }

  const undated = { appointments: [], bookedHops: [] };
  const dated = [
    ...request.appointments.map(({ town, from }) => `${town.name} on ${formatDate(from)}`),
    ...request.bookedHops.map(
      ({ to, leave }) => `the journey to ${to.name} on ${formatDate(leave)}`,
    ),
  ];
  if (dated.length > 0 && routeFor(undated)) {
    return `No route keeps the fixed dates (${listOf(dated)}) and leaves time for the rest.`;
  }

  const calls = essentialCalls(request, network.lastDay);
  const route = orderStops({
    stops: calls.map((call) => ({ ...call, minNights: 0, maxNights: 0 })),
    lastDay: 0,
    passage: (from, to) => {
      const way = network.passage(from, to);
      return way && { nights: 0, cost: way.nights };
    },
  });
  if (!route) return whyUnreachable(calls, request, network);

  const underWay = network.passagesOf(route).reduce((sum, way) => sum + (way?.nights ?? 0), 0);
  const travel = underWay > 0 ? ` and ${counted(underWay, 'night')} under way` : '';
  const nights = calls.reduce((sum, call) => sum + Math.max(1, call.minNights), 0);
  const asked = candidates.flatMap(({ town, nights }) =>
    nights ? `${nights} in ${town.name}` : [],
  );
  const beds =
    asked.length > 0
      ? `With the nights asked for (${listOf(asked)})`
      : `With a night in ${calls.length > 1 ? 'each of ' : ''}${listOf(namesOf(calls))}`;
  return `${beds}${travel}, the trip takes ${nights + underWay + 1} days, not ${network.lastDay + 1}.`;
}

/** The towns that were asked for, and the first of each area that has none. */
function essentialCalls({ candidates }: RouteRequest, lastDay: number): Call[] {
  const essential = candidates.filter((candidate) => candidate.required);
  for (const candidate of candidates) {
    const covered = essential.flatMap(({ areas }) => areas);
    if (candidate.areas.some((area) => !covered.includes(area))) essential.push(candidate);
  }
  return essential.map((candidate) => callAt(candidate, lastDay));
}

function whyUnreachable(calls: readonly Call[], request: RouteRequest, network: Network): string {
  const { home, finish, brief } = request;
  const noWay = (between: string) => `No way ${between} is known${restrictionsOf(brief)}.`;
  if (home && !calls.some((call) => network.passage(null, call))) {
    return noWay(`from ${home.name} to ${listOf(namesOf(calls), 'or')}`);
  }
  if (finish && !calls.some((call) => network.passage(call, null))) {
    return noWay(`from ${listOf(namesOf(calls), 'or')} to ${finish.name}`);
  }
  const cutOff = calls.find((call) =>
    calls.every((other) => isSameTown(other.town, call.town) || !network.passage(other, call)),
  );
  const others = listOf(namesOf(calls.filter((call) => call !== cutOff)), cutOff ? 'or' : 'and');
  return noWay(cutOff ? `between ${cutOff.town.name} and ${others}` : `of joining up ${others}`);
}

function namesOf(stops: readonly Pick<Call, 'town'>[]): string[] {
  return stops.map(({ town }) => town.name);
}

function restrictionsOf({ directOnly, avoidModes }: Brief): string {
  const restrictions = [
    ...(directOnly ? ['is direct'] : []),
    ...(avoidModes.length > 0 ? [`takes no ${listOf(avoidModes, 'or')}`] : []),
  ];
  return restrictions.length > 0 ? ` by a route that ${listOf(restrictions)}` : '';
}
