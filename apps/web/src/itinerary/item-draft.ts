import {
  type IsoDate,
  type Item,
  type ItemChanges,
  type Mode,
  type Moment,
  type NewItem,
  type Operation,
  type Place,
  addDays,
  daysBetween,
  endPlaceOf,
  legTitle,
  startPlaceOf,
} from '@portolan/contracts';
import { type MoneyDraft, amountText, isUnreadable, parseAmount } from '../money/parse-amount';

export interface MomentDraft {
  readonly date: string;
  readonly time: string;
  readonly occurrence?: Moment['occurrence'];
}

/** An item as it stands in the form: the fields of every kind, as typed. */
export interface ItemDraft {
  readonly kind: Item['kind'];
  readonly title: string;
  readonly mode: Mode;
  /** For transport, where it leaves from. */
  readonly place: Place | undefined;
  readonly to: Place | undefined;
  /** The clock of a note, which has no place to take one from. */
  readonly noteZone: string | undefined;
  readonly start: MomentDraft;
  readonly end: MomentDraft;
  readonly price: MoneyDraft;
  readonly booked: boolean;
  readonly openingHours: string;
  readonly participants: string;
  readonly notes: string;
}

export type DraftField = 'place' | 'to' | 'start' | 'price';

export interface Surroundings {
  readonly date: IsoDate | undefined;
  /** Where the traveller is on that date. */
  readonly place: Place | undefined;
  readonly currency: string;
}

export function blankDraft({ date = '', place, currency }: Surroundings): ItemDraft {
  return {
    kind: 'visit',
    title: '',
    mode: 'train',
    place,
    to: undefined,
    noteZone: place?.zone,
    start: { date, time: '' },
    end: { date: '', time: '' },
    price: { amount: '', currency },
    booked: false,
    openingHours: '',
    participants: '',
    notes: '',
  };
}

export function draftOf(item: Item, around: Surroundings, locale: string): ItemDraft {
  const blank = blankDraft(around);
  return {
    kind: item.kind,
    title: item.title,
    mode: item.kind === 'transport' ? item.mode : blank.mode,
    place: startPlaceOf(item),
    to: endPlaceOf(item),
    noteZone: item.start?.zone ?? blank.noteZone,
    start: momentDraftOf(item.start),
    end: momentDraftOf(item.end),
    price: item.price
      ? { amount: amountText(item.price, locale), currency: item.price.currency }
      : blank.price,
    booked: item.booked ?? false,
    openingHours: (item.kind === 'visit' && item.openingHours) || '',
    participants: item.participants?.join(', ') ?? '',
    notes: item.notes ?? '',
  };
}

export function legDraft(mode: Mode, from: Place, to: Place, date = ''): Partial<ItemDraft> {
  const title = legTitle({ mode, from, to });
  return { kind: 'transport', title, mode, place: from, to, start: { date, time: '' } };
}

export function stayDraft(place: Place, checkIn = '', checkOut = ''): Partial<ItemDraft> {
  return {
    kind: 'stay',
    place,
    start: { date: checkIn, time: '' },
    end: { date: checkOut, time: '' },
  };
}

/** Moving the first date takes the last one along, so that the item keeps its length. */
export function withStart(draft: ItemDraft, start: MomentDraft): ItemDraft {
  const shift = daysBetween(draft.start.date, start.date);
  const date = draft.end.date && shift ? addDays(draft.end.date, shift) : draft.end.date;
  return { ...draft, start, end: { ...draft.end, date } };
}

/** What is missing or unreadable. Everything else is the server's to judge. */
export function faultyFields(draft: ItemDraft, locale: string): DraftField[] {
  const { kind, place, to, start, end, price } = draft;
  const faults: [DraftField, boolean][] = [
    ['place', kind !== 'note' && !place],
    ['to', kind === 'transport' && !to],
    ['start', !start.date && Boolean(start.time || end.time || end.date)],
    ['price', isUnreadable(price, locale)],
  ];
  return faults.filter(([, isFaulty]) => isFaulty).map(([field]) => field);
}

/** Adds the item that a draft without faults describes. */
export function additionOf(draft: ItemDraft, locale: string): Operation {
  const given = Object.entries(fieldsOf(draft, locale)).filter(([, value]) => value !== null);
  return { type: 'add-item', item: { kind: draft.kind, ...Object.fromEntries(given) } as NewItem };
}

/** Only what the person changed, so that an untouched estimate stays an estimate. */
export function changesBetween(before: ItemDraft, after: ItemDraft, locale: string): ItemChanges {
  const old: Record<string, unknown> = fieldsOf(before, locale);
  return Object.fromEntries(
    Object.entries(fieldsOf(after, locale)).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(old[field]),
    ),
  );
}

function fieldsOf(draft: ItemDraft, locale: string): ItemChanges {
  const { kind, mode, place, to, start, end } = draft;
  const money = parseAmount(draft.price.amount, draft.price.currency, locale);
  const participants = draft.participants.split(',').flatMap((name) => name.trim() || []);
  const zone = kind === 'note' ? draft.noteZone : undefined;
  const endDate = end.date || (end.time && start.date);

  return {
    title: draft.title.trim(),
    start: momentOf(start, zone),
    end: momentOf({ ...end, date: endDate }, zone),
    price: money ? { ...money, basis: 'entered' } : null,
    booked: draft.booked || null,
    participants: participants.length > 0 ? participants : null,
    notes: draft.notes.trim() || null,
    ...(kind === 'transport' && { mode, from: place, to }),
    ...(kind === 'stay' && { place }),
    ...(kind === 'visit' && { place, openingHours: draft.openingHours.trim() || null }),
  };
}

function momentDraftOf(moment: Moment | undefined): MomentDraft {
  return { date: moment?.date ?? '', time: moment?.time ?? '', occurrence: moment?.occurrence };
}

function momentOf({ date, time, occurrence }: MomentDraft, zone: string | undefined) {
  return date ? { date, ...(time && { time, occurrence }), zone } : null;
}
