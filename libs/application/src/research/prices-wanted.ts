import {
  type Comfort,
  type Mode,
  type Party,
  type Place,
  type Price,
  SEAT_FROM_AGE,
  cityAndCountry,
} from '@portolan/domain';

/** A price to look for on the web. A query holds places alone: no date, and nothing of the party. */
export interface PriceWanted {
  readonly query: string;
  /** What exactly the price must be for. */
  readonly about: string;
  /** How many of those the party needs. */
  readonly times: number;
  readonly currency: string;
  readonly estimate?: Price;
}

interface Terms extends Pick<PriceWanted, 'currency' | 'estimate'> {
  readonly party: Party;
}

const ROOMS: Record<Comfort, string> = {
  budget: 'a budget hotel',
  standard: 'a mid-range hotel',
  premium: 'a high-end hotel',
};

/** Pages seldom give a child's fare, so everyone with a seat pays the adult's. */
export function fareWanted(
  { from, to, mode, isReturn }: { from: Place; to: Place; mode?: Mode; isReturn?: boolean },
  { party, currency, estimate }: Terms,
): PriceWanted {
  const means = mode ?? 'train or bus';
  const way = isReturn ? 'return' : 'one way';
  return {
    currency,
    estimate,
    query: `${means} ${from.city ?? from.name} to ${to.city ?? to.name} ${way} ticket price`,
    about: `one adult, ${way}, standard class, by ${means} from ${cityAndCountry(from)} to ${cityAndCountry(to)}`,
    times: headsIn(party),
  };
}

export function roomWanted(
  { town, comfort, nights }: { town: Place; comfort: Comfort; nights: number },
  { party, currency, estimate }: Terms,
): PriceWanted {
  return {
    currency,
    estimate,
    query: `${cityAndCountry(town)} average hotel price per night`,
    about: `one double room for one night in ${ROOMS[comfort]} in ${cityAndCountry(town)}`,
    times: Math.ceil(headsIn(party) / 2) * nights,
  };
}

function headsIn({ adults, childAges }: Party): number {
  return adults + childAges.filter((age) => age >= SEAT_FROM_AGE).length;
}
