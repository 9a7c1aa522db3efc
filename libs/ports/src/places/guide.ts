import type {
  DateRange,
  Destination,
  Place,
  Point,
  Sight,
  Theme,
  TravelEvent,
  ZonedPlace,
} from '@portolan/domain';

export interface CandidateQuery {
  /** A country or region. Without one, the whole guide is ranked. */
  readonly within?: Place;
  /** From 1 to 12. */
  readonly month?: number;
  readonly themes?: readonly Theme[];
  /** Nearer destinations rank higher. */
  readonly origin?: Point;
  readonly limit: number;
}

export interface RankedDestination {
  readonly destination: Destination;
  /** About 1 for the place that everyone goes to, in season. */
  readonly appeal: number;
}

/** A road trip, a rail journey or a pilgrim way that goes by a name. */
export interface NamedRoute {
  /** In the order of travel. */
  readonly stops: readonly Destination[];
  readonly isLoop: boolean;
  readonly by?: 'car' | 'train';
}

/** What is worth seeing, when, and for how long. */
export interface Guide {
  /** The destination that covers a town or point. Where the guide has none, one with no profile. */
  destinationAt(place: ZonedPlace): Destination;

  /** The few destinations that may be near enough for a day out, nearest first. */
  around(place: Point): Destination[];

  /** The sights of the destination that covers a place, with its festivals and seasons among them. */
  sightsOf(place: ZonedPlace): readonly Sight[];

  /** Where to stay in a country or region, best first: its classic stops, or else its main towns. */
  stopsIn(area: Place): Destination[];

  /** Ranked from the guide's own facts, with nothing routed or priced. The best come first. */
  candidates(query: CandidateQuery): RankedDestination[];

  routeOf(area: Place): NamedRoute | undefined;

  eventsAt(town: ZonedPlace, dates: DateRange): TravelEvent[];
}
