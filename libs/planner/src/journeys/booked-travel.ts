import {
  type Brief,
  type Instant,
  type IsoDate,
  type NewItem,
  type Phrase,
  type ZonedPlace,
  instantOf,
  momentAt,
  noted,
  say,
  titled,
} from '@portolan/domain';

// Travel that is booked but not entered: the brief has its times at most, and no legs.

/** With nothing more known of it, such travel is taken to need an airport's margins. */
const LANDING_TO_BASE = 90;
const BASE_TO_TAKE_OFF = 180;

type Times = Pick<Brief, 'arrivalTime' | 'departureTime'>;

/** When the party is at its first base, if the time of its arrival is known. */
export function atBaseFrom({ arrivalTime: time }: Times, date: IsoDate, zone: string) {
  return time ? instantOf({ date, time, zone }) + LANDING_TO_BASE : undefined;
}

/** When it has to leave its last base, if the time of its departure is known. */
export function atBaseUntil({ departureTime: time }: Times, date: IsoDate, zone: string) {
  return time ? instantOf({ date, time, zone }) - BASE_TO_TAKE_OFF : undefined;
}

export function arrivalNotes(times: Times, date: IsoDate, town: ZonedPlace): NewItem[] {
  const end = atBaseFrom(times, date, town.zone);
  if (end === undefined) return [];
  const title = say('Arrival and transfer to {place}', { place: town.name });
  return [transfer(title, end - LANDING_TO_BASE, end, town)];
}

export function departureNotes(times: Times, date: IsoDate, town: ZonedPlace): NewItem[] {
  const start = atBaseUntil(times, date, town.zone);
  if (start === undefined) return [];
  const title = say('Transfer and check-in for the journey home');
  return [transfer(title, start, start + BASE_TO_TAKE_OFF, town)];
}

function transfer(title: Phrase, start: Instant, end: Instant, { zone }: ZonedPlace): NewItem {
  return {
    kind: 'note',
    purpose: 'transfer',
    ...titled(title),
    ...noted(say('Add or import your booking, to have it checked and shown under Today.')),
    start: momentAt(start, zone),
    end: momentAt(end, zone),
    timeBasis: 'estimate',
  };
}
