import type { Brief, IsoDate } from '@portolan/domain';
import type { PricedHop, PricedOutline } from '@portolan/planner';

/** Landing before this, the party would need a bed for a night that the outline spends under way. */
const MORNING = '05:00';

/**
 * An outline is laid out from estimates, and every real flight may land a day later. The stop then
 * begins a day later too, unless dates in the brief pin it.
 */
export function withQuotedArrivals(outline: PricedOutline, brief: Brief): PricedOutline {
  if (brief.arranged.length + brief.stopWishes.length > 0) return outline;
  const arrivals = outline.stops.map((stop, index) => {
    const hop = outline.hops[index];
    const landing = hop && landingOf(hop);
    return landing && landing < stop.depart ? landing : stop.arrive;
  });
  return {
    ...outline,
    stops: outline.stops.map((stop, index) => ({
      ...stop,
      arrive: arrivals[index] ?? stop.arrive,
    })),
    hops: outline.hops.map(
      (hop, index) => hop && { ...hop, arrive: arrivals[index] ?? hop.arrive },
    ),
  };
}

function landingOf({ ways, arrive }: PricedHop): IsoDate | undefined {
  const mustFly = ways.every(({ legs }) => legs.some(({ mode }) => mode === 'flight'));
  const landings = ways.flatMap(({ legs }) => legs.at(-1)?.offered?.end ?? []);
  if (!mustFly || landings.some(({ date }) => date === arrive)) return undefined;
  return landings
    .filter(({ date, time }) => date > arrive && time >= MORNING)
    .map(({ date }) => date)
    .sort()[0];
}
