import type { Mode } from '../items/item.js';
import type { Price } from '../money/price.js';
import type { OfferedLeg } from '../offers/offer-items.js';
import type { Phrase } from '../phrases/phrase.js';
import type { ZonedPlace } from '../places/place.js';

/** One vehicle, from departure to arrival. A flight's ends are airports. */
export interface Leg {
  readonly mode: Mode;
  readonly from: ZonedPlace;
  readonly to: ZonedPlace;
  readonly minutes: number;
  readonly price: Price;
  /** It runs through the night, with a berth in its fare. */
  readonly sleeper?: boolean;
  /** In place of the usual title, which names its mode and its ends. */
  readonly title?: Phrase;
  /** Present when a source gave its times, which are then not the planner's to choose. */
  readonly offered?: OfferedLeg;
}

/** The short ride between a town and its airport. */
export interface Transfer {
  readonly minutes: number;
  readonly price: Price;
}

/** One way of getting from a town to another. The planner times the legs that no source has. */
export interface Connection {
  /** Present when the first leg is a flight. */
  readonly access?: Transfer;
  readonly legs: readonly Leg[];
  /** Present when the last leg is a flight. */
  readonly egress?: Transfer;
}

/** Whether a source gave any of its legs. */
export function isOffer({ legs }: Pick<Connection, 'legs'>): boolean {
  return legs.some(({ offered }) => offered);
}
