import type { TimeOfDay, Where } from '@portolan/contracts';
import { Failure, type IsoDate, type Segment, type ZonedPlace, addDays } from '@portolan/domain';
import type { Atlas, Estimator, Guide, TravelSources } from '@portolan/ports';
import type { ExchangeRates } from '../money/exchange-rates.js';
import { Gazetteer } from '../planning/gazetteer.js';
import type { Inquiry } from './inquiry.js';

export interface SearchPorts {
  readonly atlas: Atlas;
  readonly guide: Guide;
  readonly estimator: Estimator;
  readonly travelSources: TravelSources;
  readonly exchangeRates: ExchangeRates;
}

export interface SearchContext {
  readonly today: IsoDate;
  readonly signal?: AbortSignal;
}

export const HOURS: Record<TimeOfDay, readonly [first: number, last: number]> = {
  morning: [4, 11],
  afternoon: [12, 17],
  evening: [18, 23],
};

export function leavesIn(timeOfDay: TimeOfDay | undefined, [first]: readonly Segment[]): boolean {
  const hour = Number(first?.start.time.slice(0, 2));
  return !timeOfDay || (HOURS[timeOfDay][0] <= hour && hour <= HOURS[timeOfDay][1]);
}

/** The spot that a search is about. A country stands for its main town. */
export async function resolve(
  path: string,
  where: Where,
  { atlas, guide }: SearchPorts,
  inquiry: Inquiry,
): Promise<ZonedPlace> {
  const place = typeof where === 'string' ? await lookUp(path, where, atlas, inquiry) : where;
  const places = new Gazetteer(atlas, guide);
  return places.isArea(place) ? places.townOf(place).place : places.identify(place);
}

async function lookUp(
  path: string,
  text: string,
  atlas: Atlas,
  inquiry: Inquiry,
): Promise<ZonedPlace> {
  const [name = '', within] = text.split(',').map((part) => part.trim());
  const named = [...atlas.named(text), ...atlas.named(name, within)];
  const known = named.find(({ place }) => place.iata === text) ?? named[0];
  if (known) return known.place;

  const { rows, status } = await inquiry.ask('geocode', { text });
  const found = rows[0] ?? atlas.resembling(text)[0];
  if (found) return found.place;
  const caveat = status === 'failed' ? ' in the atlas, and the geocoder did not answer' : '';
  throw Failure.invalid(path, `No place called “${text}” was found${caveat}.`);
}

/** Sources answer a past date with an empty list, which would read as nothing on offer. */
export function requireFuture(path: string, date: IsoDate, today: IsoDate): void {
  // It may still be yesterday where the journey begins.
  if (date < addDays(today, -1)) throw Failure.invalid(path, `${date} is in the past.`);
}

export function requireRate(currency: string, { estimator }: SearchPorts): void {
  if (!estimator.rates.has(currency))
    throw Failure.invalid('currency', `There is no exchange rate for ${currency}.`);
}
