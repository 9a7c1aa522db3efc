import { z } from 'zod';
import type { Visit } from '../items/item.js';
import type { Money } from '../money/money.js';
import type { Phrase } from '../phrases/phrase.js';
import type { ZonedPlace } from '../places/place.js';

export const interestSchema = z.enum([
  'art',
  'history',
  'architecture',
  'food',
  'nature',
  'beaches',
  'nightlife',
  'shopping',
  'science',
  'family',
  'views',
  'hiking',
]);
export type Interest = z.infer<typeof interestSchema>;

export const sightKindSchema = z.enum([
  'museum',
  'gallery',
  'landmark',
  'palace',
  'religious',
  'ruins',
  'park',
  'viewpoint',
  'neighbourhood',
  'market',
  'beach',
  'nature',
  'zoo',
  'amusement',
  'experience',
]);
export type SightKind = z.infer<typeof sightKindSchema>;

export interface Sight {
  /** The same as `place.id`, so a visit can be traced to its sight. */
  readonly id: string;
  readonly place: ZonedPlace;
  readonly kind: SightKind;
  readonly interests: readonly Interest[];
  /** 5 is the reason people come; 1 is filler. */
  readonly rank: number;
  readonly minutes: number;
  readonly indoor: boolean;
  readonly suitsChildren: boolean;
  /** One adult, in local currency. Zero is free; absent is unknown. */
  readonly ticket?: Money;
  readonly openingHours?: string;
  /** What its visit is to say about where the facts came from. The guide's are estimates. */
  readonly provenance?: Pick<Visit, 'hoursBasis' | 'hoursSource' | 'source' | 'link'>;
  readonly bestTime?: 'morning' | 'afternoon' | 'evening';
  readonly note: string;
  /** Set when Portolan wrote the note, and not the guide or a source. */
  readonly notePhrase?: Phrase;
}

/** A town to sleep in or visit for the day. With no guide, it has no sights and no good months. */
export interface Destination {
  readonly place: ZonedPlace;
  readonly summary?: string;
  readonly idealNights: number;
  readonly goodMonths: readonly number[];
  readonly sights: readonly Sight[];
  readonly dayTrips: readonly ZonedPlace[];
}
