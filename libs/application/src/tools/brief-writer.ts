import type { Booking, BriefChanges, Where } from '@portolan/contracts';
import {
  type Brief,
  Failure,
  type FieldError,
  type Item,
  KnownAmounts,
  MAX_LABEL_LENGTH,
  type Moment,
  type Place,
  clip,
  figuresIn,
  lengthOf,
} from '@portolan/domain';
import type { Atlas, OfferStore } from '@portolan/ports';
import { PlaceNames } from '../places/place-names.js';
import type { Inquiry } from '../searches/inquiry.js';
import type { ToolContext } from './tool-table.js';

/** Tells what was said in a thread from the trip's own bookings, which are read afresh each time. */
export const SAID_BOOKING = 'booking:';

export interface BriefPorts {
  readonly atlas: Atlas;
  readonly offerStore: OfferStore;
  readonly newId: () => string;
}

/** Turns an assistant's account of a trip into a brief, taking no fact on its word alone. */
export class BriefWriter {
  /** The names that led nowhere. They are left out. */
  readonly problems: FieldError[] = [];
  private readonly said: KnownAmounts;

  constructor(
    private readonly ports: BriefPorts,
    private readonly context: ToolContext,
    private readonly inquiry: Inquiry,
  ) {
    this.said = new KnownAmounts().hear(context.words);
  }

  async amend(known: Brief, changes: BriefChanges): Promise<Brief> {
    const { origin, returnTo, destinations, avoidPlaces, mustSee, stopWishes, arranged, ...plain } =
      changes;
    const brief = { ...known, ...withoutStaleDates(known, changes), ...plain };
    if (origin !== undefined) brief.origin = (await this.find('origin', origin)) ?? null;
    if (returnTo !== undefined) brief.returnTo = (await this.find('returnTo', returnTo)) ?? null;
    if (destinations) brief.destinations = await this.findAll('destinations', destinations, []);
    const around = brief.destinations;
    if (avoidPlaces) brief.avoidPlaces = await this.findAll('avoidPlaces', avoidPlaces, around);
    if (mustSee) Object.assign(brief, await this.sights(mustSee, around));
    if (stopWishes) {
      brief.stopWishes = await inTurn(stopWishes, async (wish) => {
        const place = await this.find('stopWishes', wish.place, around);
        return place && { ...wish, place };
      });
    }
    if (arranged)
      brief.arranged = await inTurn(arranged, (booking) => this.itemOf(booking, around));
    return brief;
  }

  async find(
    path: string,
    where: Where | null | undefined,
    around: readonly Place[] = [],
  ): Promise<Place | undefined> {
    if (!where) return undefined;
    try {
      return await this.names(around).require(path, where);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.problems.push(...error.errors);
      return undefined;
    }
  }

  async sights(named: readonly Where[], around: readonly Place[]) {
    const unverified: string[] = [];
    const mustSee = await inTurn(named, async (where) => {
      const place = await this.verify(where, around);
      if (!place && typeof where === 'string') unverified.push(this.label(where));
      return place;
    });
    return { mustSee, unverified };
  }

  /** An assistant's own words, on their way to a card. */
  label(text: string): string {
    return clip(this.said.mark(text), MAX_LABEL_LENGTH);
  }

  private async verify(where: Where, around: readonly Place[]): Promise<Place | undefined> {
    if (typeof where !== 'string') return where;
    const stored = await this.ports.offerStore.find(this.context.actor.id, where);
    return stored?.kind === 'place' ? stored.offer.place : this.names(around).verify(where);
  }

  private async itemOf(booking: Booking, around: readonly Place[]): Promise<Item | undefined> {
    const { mode, from, to, place, date, endDate, price } = booking;
    const end = (endDate ?? booking.endTime) && this.moment(endDate ?? date, booking.endTime);
    const common = {
      id: SAID_BOOKING + this.ports.newId(),
      title: this.label(booking.title),
      booked: true,
      start: this.moment(date, booking.time),
      ...(end && { end }),
      ...(price && this.said.has(price) && { price: { ...price, basis: 'entered' as const } }),
    };
    if (from && to) {
      const [start, finish] = [
        await this.find('arranged', from),
        await this.find('arranged', to, around),
      ];
      return (
        start &&
        finish && { kind: 'transport', ...common, mode: mode ?? 'other', from: start, to: finish }
      );
    }
    const spot = place && (await this.spotOf(place, around));
    if (!spot) return { kind: 'note', ...common };
    return { kind: endDate && endDate > date ? 'stay' : 'visit', ...common, place: spot };
  }

  /** A hotel that no source knows is placed in its town: "Casa Azul, Porto". */
  private async spotOf(where: Where, around: readonly Place[]): Promise<Place | undefined> {
    const spot = await this.verify(where, around);
    if (spot || typeof where !== 'string') return spot;
    return this.find('arranged', where.slice(where.indexOf(',') + 1).trim(), around);
  }

  /** A time is kept only if the traveller has said its hour. */
  private moment(date: string, time: string | undefined): Moment {
    const hour = Number(time?.slice(0, 2));
    const figures = figuresIn(this.context.words.replaceAll(/[:.]/g, '; ')).flat();
    return figures.some((said) => said <= 24 && said % 12 === hour % 12)
      ? { date, time }
      : { date };
  }

  private findAll(path: string, named: readonly Where[], around: readonly Place[]) {
    return inTurn(named, (where) => this.find(path, where, around));
  }

  private names(around: readonly Place[]): PlaceNames {
    return new PlaceNames(this.ports.atlas, this.inquiry, around);
  }
}

/** A new month or length outdates the exact dates, which would otherwise outrank it. */
function withoutStaleDates(
  known: Brief,
  { start, end, month, days }: BriefChanges,
): Partial<Brief> {
  const length = { days: lengthOf(known) };
  if (month && month !== known.start?.slice(0, 7)) return { ...length, start: null, end: null };
  if (start && !end && start !== known.start) return { ...length, end: null };
  return days && !end && known.start && days !== length.days ? { end: null } : {};
}

/** One at a time, so that problems are reported in order. What is not found is left out. */
async function inTurn<Given, Found>(
  given: readonly Given[],
  find: (one: Given) => Promise<Found | undefined>,
): Promise<Found[]> {
  const found: (Found | undefined)[] = [];
  for (const one of given) found.push(await find(one));
  return found.filter((one) => one !== undefined);
}
