import type {
  Comfort,
  Connection,
  IsoDate,
  Money,
  Party,
  Price,
  ZonedPlace,
} from '@portolan/domain';

export interface Pricing {
  readonly party: Party;
  readonly currency: string;
  /** Decides the season. */
  readonly date: IsoDate;
}

/** Prices from formulas. Each is for the whole party, a range, and labelled `estimate`. */
export interface Estimator {
  /** Every plausible way between two towns. Empty when there is none. */
  connections(from: ZonedPlace, to: ZonedPlace, pricing: Pricing): Connection[];

  /** Enough rooms for one night. */
  night(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price;

  /** Food and local transport for one day. */
  day(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price;

  /** Entry for everyone, from one adult's ticket in any currency. */
  tickets(adultTicket: Money, pricing: Pricing): Price;

  /** Whether amounts can be estimated in this currency. */
  knowsCurrency(currency: string): boolean;
}
