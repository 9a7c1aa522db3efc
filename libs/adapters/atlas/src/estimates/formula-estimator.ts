import {
  type Comfort,
  type Connection,
  type Leg,
  type Money,
  type Price,
  type RateTable,
  type Transfer,
  type ZonedPlace,
  distanceKm,
} from '@portolan/domain';
import type { Estimator, Pricing } from '@portolan/ports';
import type { RouteFinder } from '../routes/route-finder.js';
import { type Ride, type Route, transferMinutes } from '../routes/route.js';
import type { Exchange } from './exchange.js';
import {
  FARE_SPREADS,
  type FareContext,
  carHire,
  groundFare,
  throughFare,
  transferFare,
} from './fares.js';
import { DAY_SPREAD, ROOM_SPREAD, TICKET_SPREAD, dayCost, nightCost } from './living-costs.js';
import type { Markets } from './markets.js';
import { adultShares } from './party.js';

/** Roads and rails are longer than the straight line. */
const WINDING = 1.2;

/** The formulas are set out in docs/estimates.md. */
export class FormulaEstimator implements Estimator {
  constructor(
    private readonly routes: RouteFinder,
    private readonly markets: Markets,
    private readonly exchange: Exchange,
  ) {}

  connections(from: ZonedPlace, to: ZonedPlace, pricing: Pricing): Connection[] {
    return this.routes.between(from, to).map((route) => ({
      ...(route.access && { access: this.priced(route.access, pricing) }),
      legs: this.legs(route, this.context(from, to, pricing), pricing),
      ...(route.egress && { egress: this.priced(route.egress, pricing) }),
    }));
  }

  fare({ mode, from, to, minutes }: Omit<Leg, 'price'>, pricing: Pricing): Price {
    const by = mode === 'train' || mode === 'ferry' ? mode : 'bus';
    const ride = { mode: by, from, to, minutes, km: distanceKm(from, to) * WINDING } as const;
    const euros = mode === 'walk' ? 0 : groundFare(ride, this.context(from, to, pricing));
    return this.exchange.estimate(euros, FARE_SPREADS[by], pricing.currency);
  }

  transfer(from: ZonedPlace, to: ZonedPlace, pricing: Pricing): Transfer {
    const km = distanceKm(from, to);
    return this.priced(
      { mode: 'bus', from, to, km: km * WINDING, minutes: transferMinutes(km) },
      pricing,
    );
  }

  night(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price {
    const euros = nightCost(this.markets.at(place), comfort, pricing);
    return this.exchange.estimate(euros, ROOM_SPREAD, pricing.currency);
  }

  day(place: ZonedPlace, comfort: Comfort, pricing: Pricing): Price {
    const euros = dayCost(this.markets.at(place), comfort, pricing);
    return this.exchange.estimate(euros, DAY_SPREAD, pricing.currency);
  }

  parkedCar(place: ZonedPlace, { party, currency }: Pricing): Price {
    const euros = carHire(this.markets.at(place), party);
    return this.exchange.estimate(euros, FARE_SPREADS.car, currency);
  }

  tickets(adultTicket: Money, { party, currency }: Pricing): Price {
    const euros = this.exchange.toEuros(adultTicket) * adultShares(party, 'tickets');
    return this.exchange.estimate(euros, TICKET_SPREAD, currency);
  }

  get rates(): RateTable {
    return this.exchange.rates;
  }

  /** The flights share their through fare by distance. */
  private legs({ rides }: Route, journey: FareContext, pricing: Pricing): Leg[] {
    const flights = rides.filter(({ mode }) => mode === 'flight');
    const flownKm = flights.reduce((km, flight) => km + flight.km, 0);
    return rides.map((ride) => {
      const { mode, from, to, minutes } = ride;
      const euros =
        mode === 'flight'
          ? (throughFare(flights, journey) * ride.km) / flownKm
          : groundFare(ride, this.context(from, to, pricing));
      const price = this.exchange.estimate(euros, FARE_SPREADS[mode], pricing.currency);
      return { mode, from, to, minutes, price };
    });
  }

  private priced(ride: Ride, pricing: Pricing): Transfer {
    const euros = transferFare(ride, this.context(ride.from, ride.to, pricing));
    const price = this.exchange.estimate(euros, FARE_SPREADS.transfer, pricing.currency);
    return { minutes: ride.minutes, price };
  }

  private context(from: ZonedPlace, to: ZonedPlace, { party, date }: Pricing): FareContext {
    return { party, date, ends: [this.markets.at(from), this.markets.at(to)] };
  }
}
