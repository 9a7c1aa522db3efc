import type {
  Brief,
  Comfort,
  Connection,
  DateRange,
  DestinationProfile,
  Holidays,
  IsoDate,
  Price,
  Scenario,
  StayOffer,
  Style,
  TravelEvent,
  Wording,
  ZonedPlace,
} from '@portolan/domain';
import type { DayTrip, PricedSight } from '../days/day-request.js';
import type { Hop, OutlineStop } from '../route/route-request.js';

export interface DateRates {
  readonly date: IsoDate;
  readonly night: Readonly<Record<Comfort, Price>>;
  readonly day: Readonly<Record<Comfort, Price>>;
  readonly carHire: Price;
}

export interface PricedStop extends OutlineStop {
  readonly profile?: DestinationProfile;
  /** Whether the party has a car there, whatever it came by. */
  readonly needsCar?: boolean;
  /** Those that fall within the stay. */
  readonly events?: readonly TravelEvent[];
  /** Dates that something of the party's own takes up. */
  readonly engagements?: readonly (DateRange & { readonly title?: string })[];
  readonly goodMonths: readonly number[];
  readonly sights: readonly PricedSight[];
  readonly dayTrips: readonly DayTrip[];
  /** Each date of the trip belongs to one stop: that of the next bed, or else the last. */
  readonly rates: readonly DateRates[];
  /** Offers for its nights, cheapest first. */
  readonly rooms?: readonly StayOffer[];
  /** When heavy rain is forecast. */
  readonly wetDates?: readonly IsoDate[];
}

export interface PricedHop extends Hop {
  readonly ways: readonly Connection[];
}

/** An outline, with everything that could fill it on its dates. */
export interface PricedOutline {
  readonly style: Style;
  readonly stops: readonly PricedStop[];
  readonly hops: readonly (PricedHop | null)[];
  /** Ways for the first hop and the last that are only sold together. */
  readonly returnTickets?: readonly (readonly [Connection, Connection])[];
}

export interface ScenarioRequest {
  /** Its arranged items have their zones. */
  readonly brief: Brief;
  readonly start: IsoDate;
  readonly end: IsoDate;
  readonly currency: string;
  readonly dayCost: number;
  /** Each has the id of a sight in the outlines. */
  readonly mustSee: readonly ZonedPlace[];
  /** Whether a trip that misses some of those is better than none. */
  readonly mayMiss?: boolean;
  readonly holidays: Holidays;
  /** What was assumed in reading the brief, for the reasoning. */
  readonly assumptions: readonly Wording[];
  readonly outlines: readonly PricedOutline[];
}

/** A whole trip, before it is set beside its rivals. */
export type Draft = Omit<Scenario, 'id' | 'label' | 'labelPhrase' | 'reason' | 'reasonPhrase'>;
