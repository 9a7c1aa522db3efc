import { type Brief, type IsoDate, type Place, type Stop, isAroundTown } from '@portolan/domain';
import type { Atlas, Turn } from '@portolan/ports';
import type { Memory } from '../conversation/memory.js';

/** What a search may take for granted, from the trip and the conversation so far. */
export class Situation {
  readonly brief: Brief;
  private readonly stops: readonly Omit<Stop, 'nights'>[];

  constructor(
    private readonly memory: Memory,
    private readonly turn: Pick<Turn, 'trip' | 'stops'>,
    private readonly atlas: Atlas,
  ) {
    this.brief = memory.brief;
    const beds = turn.trip.items.flatMap(({ start, end, ...item }) =>
      item.kind === 'stay' && start && end
        ? { place: atlas.townAt(item.place) ?? item.place, arrive: start.date, depart: end.date }
        : [],
    );
    this.stops = beds.length > 0 ? beds : (memory.plan?.scenarios[0]?.stops ?? []);
  }

  get towns(): Place[] {
    return [
      ...this.stops.map(({ place }) => place),
      ...this.brief.destinations,
      ...this.turn.stops,
    ];
  }

  get place(): Place | undefined {
    return this.towns[0];
  }

  currencyFor(origin: Place | null): string {
    const own = this.turn.trip.items.length > 0 ? this.turn.trip.currency : undefined;
    const planned =
      this.memory.plan?.scenarios[0]?.cost.total.currency ??
      this.brief.budget?.currency ??
      this.brief.currency;
    const country = (this.brief.origin ?? origin)?.countryCode;
    return own ?? planned ?? (country && this.atlas.currencyOf(country)) ?? this.turn.trip.currency;
  }

  /** When the trip is in a place or, if it does not stop there, when the trip is. */
  datesAt(place: Place | string): { start?: IsoDate; end?: IsoDate } {
    const stop =
      typeof place === 'string'
        ? undefined
        : this.stops.find((one) => isAroundTown(one.place, place));
    if (stop) return { start: stop.arrive, end: stop.depart };
    return {
      start: this.turn.trip.start ?? this.brief.start ?? undefined,
      end: this.turn.trip.end ?? this.brief.end ?? undefined,
    };
  }
}
