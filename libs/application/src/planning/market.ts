import {
  type Comfort,
  type Connection,
  type Destination,
  type IsoDate,
  type Price,
  type ZonedPlace,
  datesFrom,
  partyOf,
  roundedUp,
} from '@portolan/domain';
import {
  type DateRates,
  type DayTrip,
  type Outline,
  type OutlineStop,
  type PricedOutline,
  type PricedSight,
  type PricedStop,
  allowedWays,
  goesBy,
  isRoadTrip,
  isSameTown,
  pairKey,
} from '@portolan/planner';
import type { Estimator, Pricing } from '@portolan/ports';
import type { Wishlist } from './wishlist.js';

/** Each way. Any further and the day is spent on the road. */
const LONGEST_OUTING_MINUTES = 180;

/** What things cost for one brief, and the ways to travel that it allows. It chooses nothing. */
export class Market {
  constructor(
    private readonly estimator: Estimator,
    private readonly wishlist: Pick<Wishlist, 'brief' | 'places' | 'mustSee' | 'home' | 'finish'>,
    private readonly currency: string,
  ) {}

  /** A night and a day at the usual standard, in minor units. */
  dayCost(town: ZonedPlace, date: IsoDate): number {
    const pricing = this.pricingOn(date);
    const night = this.estimator.night(town, 'standard', pricing);
    return night.minorUnits + this.estimator.day(town, 'standard', pricing).minorUnits;
  }

  waysBetween(from: ZonedPlace, to: ZonedPlace, date: IsoDate): Connection[] {
    const ways = this.estimator.connections(from, to, this.pricingOn(date));
    const { brief, home, finish } = this.wishlist;
    // The ride to the airport is whatever there is. A road trip may begin too far away to drive.
    const isFree =
      brief.flyIfNoOtherWay &&
      [from, to].some((end) => [home, finish].some((own) => own && isSameTown(end, own))) &&
      (isRoadTrip(brief) || ways.every((way) => goesBy('flight', way)));
    return allowedWays(ways, isFree ? { ...brief, avoidModes: [] } : brief);
  }

  /** Between every two towns that a route could join. */
  network(
    { home, finish, towns, bookedHops }: Wishlist,
    date: IsoDate,
  ): Record<string, Connection[]> {
    const stops = [
      ...towns.map(({ town }) => town),
      ...bookedHops.flatMap(({ from, to }) => [from, to]),
    ];
    const ways: Record<string, Connection[]> = {};
    for (const from of new Set([home, ...stops])) {
      for (const to of new Set([...stops, finish])) {
        if (from && to && from !== to) ways[pairKey(from, to)] = this.waysBetween(from, to, date);
      }
    }
    return ways;
  }

  priceOutline({ style, stops, hops }: Outline, start: IsoDate, end: IsoDate): PricedOutline {
    const datesByStop = Map.groupBy(
      datesFrom(start, end),
      (date) => stops.find(({ depart }) => date < depart) ?? stops.at(-1),
    );
    return {
      style,
      stops: stops.map((stop) => this.priceStop(stop, datesByStop.get(stop) ?? [])),
      hops: hops.map(
        (hop) =>
          hop && { ...hop, ways: hop.booked ? [] : this.waysBetween(hop.from, hop.to, hop.leave) },
      ),
    };
  }

  /** What there is to do in a town, and around it: on the guide's day trips and in the towns `nearby`. */
  attractionsOf(
    town: Destination,
    date: IsoDate,
    nearby: readonly Destination[] = [],
  ): Pick<PricedStop, 'sights' | 'dayTrips'> {
    const targets = [...new Set([...this.wishlist.places.dayTripsFrom(town), ...nearby])];
    return {
      sights: this.sightsOf(town, date),
      dayTrips: targets.flatMap((target) => this.dayTrip(town.place, target, date)),
    };
  }

  private priceStop(stop: OutlineStop, dates: readonly IsoDate[]): PricedStop {
    const destination = this.wishlist.places.townOf(stop.town);
    return {
      ...stop,
      summary: destination.summary,
      goodMonths: destination.goodMonths,
      ...this.attractionsOf(destination, stop.arrive),
      rates: dates.map((date) => this.ratesAt(stop.town, date)),
    };
  }

  private sightsOf({ place, sights }: Destination, date: IsoDate): PricedSight[] {
    const musts = this.wishlist.mustSee.filter(({ town }) => town === place);
    return [...new Set([...sights, ...musts.map(({ sight }) => sight)])]
      .filter((sight) => !this.isAvoided(sight.place))
      .map((sight) => ({
        ...sight,
        ...(sight.ticket && { price: this.estimator.tickets(sight.ticket, this.pricingOn(date)) }),
      }));
  }

  private dayTrip(town: ZonedPlace, target: Destination, date: IsoDate): DayTrip[] {
    if (this.isAvoided(target.place)) return [];
    const [ride] = this.waysBetween(town, target.place, date)
      .flatMap(({ legs: [leg, ...changes] }) => {
        if (!leg || changes.length > 0 || leg.minutes > LONGEST_OUTING_MINUTES) return [];
        const { mode, minutes, price } = leg;
        const isOutingMode =
          mode === 'train' || mode === 'bus' || mode === 'ferry' || mode === 'car';
        return isOutingMode ? { mode, minutes, price } : [];
      })
      .sort((a, b) => Number(a.mode === 'car') - Number(b.mode === 'car') || a.minutes - b.minutes);
    if (!ride) return [];
    const price =
      ride.mode === 'car'
        ? lessHalfOf(this.estimator.parkedCar(town, this.pricingOn(date)), ride.price)
        : ride.price;
    return [{ place: target.place, sights: this.sightsOf(target, date), ride: { ...ride, price } }];
  }

  private ratesAt(town: ZonedPlace, date: IsoDate): DateRates {
    const pricing = this.pricingOn(date);
    const byComfort = (price: (comfort: Comfort) => Price) => ({
      budget: price('budget'),
      standard: price('standard'),
      premium: price('premium'),
    });
    return {
      date,
      night: byComfort((comfort) => this.estimator.night(town, comfort, pricing)),
      day: byComfort((comfort) => this.estimator.day(town, comfort, pricing)),
      parkedCar: this.estimator.parkedCar(town, pricing),
    };
  }

  private isAvoided(place: ZonedPlace): boolean {
    const { brief, places } = this.wishlist;
    return brief.avoidPlaces.some((area) => places.contains(area, place));
  }

  private pricingOn(date: IsoDate): Pricing {
    return { party: partyOf(this.wishlist.brief), currency: this.currency, date };
  }
}

/** A drive's price has a day's hire in it, which the ways out and back on one day share. */
function lessHalfOf(hire: Price, drive: Price): Price {
  const [minorUnits = 0, low, high] = (['minorUnits', 'low', 'high'] as const).map((bound) => {
    const rest = (drive[bound] ?? drive.minorUnits) - (hire[bound] ?? hire.minorUnits) / 2;
    return roundedUp({ minorUnits: rest, currency: drive.currency }).minorUnits;
  });
  return { ...drive, minorUnits, low, high };
}
