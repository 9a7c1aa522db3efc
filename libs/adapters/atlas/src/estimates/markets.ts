import type { ZonedPlace } from '@portolan/domain';
import type { Guide } from '@portolan/ports';
import QuickLRU from 'quick-lru';
import type { Entry, Facts } from '../bundle/bundle.js';
import type { Gazetteer } from '../places/gazetteer.js';
import { summerAt } from './seasons.js';

/** What sets the prices in a place. */
export interface Market {
  readonly priceLevel: number;
  readonly railFareLevel: number;
  readonly roomPremium: number;
  readonly goodMonths: readonly number[];
}

const UNKNOWN_COUNTRY = { priceLevel: 0.8, railFareLevel: 1, goodMonths: undefined };
const ROOM_PREMIUM = { sought: 1.1, ordinary: 0.85, soughtFromProminence: 0.6 };

export class Markets {
  private readonly markets = new QuickLRU<string, Market>({ maxSize: 2000 });

  constructor(
    private readonly gazetteer: Gazetteer,
    private readonly guide: Guide,
    private readonly facts: Pick<Facts, 'countries' | 'roomPremiums'>,
  ) {}

  at(place: ZonedPlace): Market {
    const key = [place.id, place.name, place.kind, place.countryCode, place.lat, place.lon].join();
    const market = this.markets.get(key) ?? this.survey(place);
    this.markets.set(key, market);
    return market;
  }

  private survey(place: ZonedPlace): Market {
    const town = this.gazetteer.townAt(place);
    const countryCode = place.countryCode ?? town?.place.countryCode ?? '';
    const country = this.facts.countries[countryCode] ?? UNKNOWN_COUNTRY;
    const { goodMonths } = this.guide.destinationAt(place);
    return {
      priceLevel: country.priceLevel,
      railFareLevel: country.railFareLevel,
      roomPremium: town ? this.roomPremiumOf(town) : ROOM_PREMIUM.ordinary,
      goodMonths: goodMonths.length > 0 ? goodMonths : (country.goodMonths ?? summerAt(place.lat)),
    };
  }

  private roomPremiumOf({ place, townId, prominence }: Entry): number {
    const { sought, ordinary, soughtFromProminence } = ROOM_PREMIUM;
    const listed = this.facts.roomPremiums[townId ?? place.id];
    return listed ?? (prominence >= soughtFromProminence ? sought : ordinary);
  }
}
