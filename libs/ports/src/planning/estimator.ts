import type {
  Comfort,
  Connection,
  IsoDate,
  Leg,
  Money,
  Party,
  Price,
  RateTable,
  Transfer,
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

  /** The fare of a train, bus or ferry whose timetable has none. */
  fare(ride: Omit<Leg, 'price'>, pricing: Pricing): Price;

  /** The ride between a town and one of its airports. */
  transfer(town: ZonedPlace, airport: ZonedPlace, pricing: Pricing): Transfer;

  /** Enough rooms for one night. */
  night(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price;

  /** Food and local transport for one day. */
  day(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price;

  /** Enough hire cars for one day on which they are not driven. */
  parkedCar(place: ZonedPlace, pricing: Pricing): Price;

  /** Entry for everyone, from one adult's ticket in any currency. */
  tickets(adultTicket: Money, pricing: Pricing): Price;

  /** The bundled exchange rates. Amounts can be estimated in these currencies. */
  readonly rates: RateTable;
}
