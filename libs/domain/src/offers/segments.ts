import { type Instant, instantOf } from '../time/moment.js';
import type { Segment } from './offer.js';

export function departureOf(segments: readonly Segment[]): Instant {
  return Math.min(...segments.map(({ start }) => instantOf(start)));
}

/** From the first departure to the last arrival. */
export function durationOf(segments: readonly Segment[]): number {
  return Math.max(...segments.map(({ end }) => instantOf(end))) - departureOf(segments);
}

/** What to know before booking a connection between two flights. */
export function changeWarning(arriving: Segment, leaving: Segment): string | undefined {
  if (arriving.mode !== 'flight' || leaving.mode !== 'flight') return undefined;
  if (arriving.to.iata !== leaving.from.iata) {
    return `Change of airport: you land at ${arriving.to.name} and leave from ${leaving.from.name}.`;
  }
  // No source says which flights share a ticket, so another airline is the only hint.
  return arriving.operator === leaving.operator
    ? undefined
    : `Change of airline at ${leaving.from.name}: these may be separate tickets, with bags to collect.`;
}

export function warningsOf(segments: readonly Segment[]): string[] {
  return segments.flatMap((segment, index) => {
    const previous = segments[index - 1];
    return (previous && changeWarning(previous, segment)) ?? [];
  });
}
