import type { IsoDate, Party } from '@portolan/domain';
import type { Ride } from '../routes/route.js';
import type { Spread } from './exchange.js';
import type { Market } from './markets.js';
import { adultShares, carsFor } from './party.js';
import { holidayFactor, seasonFactor } from './seasons.js';

/** One adult pays `base + rate × km ^ taper` euros where the price level is 1. */
const TARIFFS = {
  train: { base: 1, rate: 0.37, taper: 0.8 },
  bus: { base: 2, rate: 0.22, taper: 0.8 },
  ferry: { base: 10, rate: 0.55, taper: 0.87 },
  flight: { base: 45, rate: 0.044, taper: 1 },
  transfer: { base: 3, rate: 0.3, taper: 1 },
};
const FAST_TRAIN = { fromKmh: 130, factor: 1.2 };
const EXPRESS_KM = 120;
const CAR = { hirePerDay: 55, perKm: 0.14 };
const PER_CHANGE_OF_PLANES = 25;
/** Beyond this, fares are set by the world's airlines and not by local costs. */
const LONG_HAUL_KM = 5000;

export const FARE_SPREADS: Readonly<Record<Ride['mode'] | 'transfer', Spread>> = {
  flight: [0.65, 1.6],
  train: [0.6, 1.5],
  bus: [0.65, 1.4],
  ferry: [0.7, 1.4],
  car: [0.75, 1.4],
  transfer: [0.6, 2],
};

export interface FareContext {
  readonly party: Party;
  readonly date: IsoDate;
  readonly ends: readonly [Market, Market];
}

/** In euros, for the whole party, as are the fares below. */
export function groundFare({ mode, km, minutes }: Ride, { party, ends }: FareContext): number {
  if (mode === 'car') {
    const level = damped(average(ends, (market) => market.priceLevel));
    return carsFor(party) * (CAR.hirePerDay + CAR.perKm * km) * level;
  }
  const level = average(
    ends,
    (end) => end.priceLevel * (mode === 'train' ? railLevel(end, km, minutes) : 1),
  );
  return tariff(mode, km) * level * adultShares(party, 'ground');
}

export function carHire({ priceLevel }: Market, party: Party): number {
  return carsFor(party) * CAR.hirePerDay * damped(priceLevel);
}

/** What makes a railway dear is its expresses. A short hop has local trains too, at ordinary fares. */
function railLevel({ railFareLevel }: Market, km: number, minutes: number): number {
  const isFast = (60 * km) / minutes >= FAST_TRAIN.fromKmh;
  const level = railFareLevel * (isFast ? FAST_TRAIN.factor : 1);
  return Math.min(level, 1 + Math.abs(level - 1) * Math.min(1, km / EXPRESS_KM) ** 2);
}

/** Flights in a row are sold as one ticket. */
export function throughFare(flights: readonly Ride[], { party, date, ends }: FareContext): number {
  const km = flights.reduce((sum, flight) => sum + flight.km, 0);
  const localShare = Math.max(0, 1 - km / LONG_HAUL_KM);
  const level = 1 + localShare * (damped(average(ends, (market) => market.priceLevel)) - 1);
  const demand = average(ends, (end) => seasonFactor(date, end.goodMonths)) * holidayFactor(date);
  const fare = tariff('flight', km) + PER_CHANGE_OF_PLANES * (flights.length - 1);
  return fare * level * demand * adultShares(party, 'flight');
}

export function transferFare({ km }: Ride, { party, ends }: FareContext): number {
  const level = average(ends, (market) => market.priceLevel);
  return tariff('transfer', km) * level * adultShares(party, 'ground');
}

function tariff(kind: keyof typeof TARIFFS, km: number): number {
  const { base, rate, taper } = TARIFFS[kind];
  return base + rate * km ** taper;
}

/** Fuel and vehicles cost much the same everywhere, so only half the price level counts. */
function damped(priceLevel: number): number {
  return (1 + priceLevel) / 2;
}

function average([a, b]: FareContext['ends'], valueOf: (market: Market) => number): number {
  return (valueOf(a) + valueOf(b)) / 2;
}
