import { type Brief, addDays } from '@portolan/domain';
import { type Hop, type Outline, type OutlineStop, dailyDriveMinutes } from '@portolan/planner';
import type { Estimator } from '@portolan/ports';

/** The outline with a real town for each night that a long drive spends on the way. */
export function withStopovers(outline: Outline, brief: Brief, estimator: Estimator): Outline {
  const stops: OutlineStop[] = [];
  const hops: (Hop | null)[] = [];
  for (const [index, hop] of outline.hops.entries()) {
    const towns = hop?.stopovers
      ? estimator.stopovers(hop.from, hop.to, hop.stopovers, dailyDriveMinutes(brief))
      : [];
    if (hop && towns.length > 0) {
      let [from, leave] = [hop.from, hop.leave];
      for (const town of towns) {
        // Where the road has too few towns, the last one takes the nights that are left.
        const depart = town === towns.at(-1) ? hop.arrive : addDays(leave, 1);
        hops.push({ from, to: town, leave, arrive: leave, stopovers: 0 });
        stops.push({ town, arrive: leave, depart });
        [from, leave] = [town, depart];
      }
      hops.push({ from, to: hop.to, leave, arrive: leave, stopovers: 0 });
    } else hops.push(hop);
    stops.push(...outline.stops.slice(index, index + 1));
  }
  return { ...outline, stops, hops };
}
