import {
  type Day,
  type Item,
  type Mode,
  type Place,
  type Transport,
  daysOf,
  distanceKm,
} from '@portolan/contracts';
import { type LonLat, greatCircle, lonLatOf, unwrap } from './sphere';

export interface Line {
  /** `local` joins the visits of one day. */
  readonly mode: Mode | 'local';
  readonly path: LonLat[];
}

export interface Pin {
  readonly kind: 'stop' | 'visit' | 'stay' | 'terminal';
  readonly name: string;
  readonly at: LonLat;
  /** Several when the same place comes up again. */
  readonly numbers: number[];
}

/** What the map draws for a trip or for one of its days. */
export interface Scene {
  readonly lines: Line[];
  readonly pins: Pin[];
  /** Points around everything, the way there and back included. */
  readonly whole: LonLat[];
  /** Points around where the time is spent. */
  readonly close: LonLat[];
}

/** An airport or station this near a stop belongs to it, and needs no pin of its own. */
const SAME_TOWN_KM = 45;

export function tripScene(items: readonly Item[]): Scene {
  const legs = items.filter((item) => item.kind === 'transport');
  const beds = [...new Set(daysOf({ items }).flatMap((day) => day.stays))].map(({ place }) => ({
    ...place,
    name: place.city ?? place.name,
  }));
  const stops = beds.filter((place, index) => keyOf(place) !== keyOf(beds[index - 1]));
  const sights = items.flatMap((item) => (item.kind === 'visit' ? [item.place] : []));
  const pins = [...terminals(legs, stops), ...numbered('stop', stops.length ? stops : sights)];
  return framed(legs.map(lineOf), pins, [...stops, ...sights]);
}

export function dayScene({ items, arrivals, stays }: Day): Scene {
  const legs = [...arrivals, ...items.filter((item) => item.kind === 'transport')];
  const sights = items.flatMap((item) =>
    item.kind === 'visit' ? [{ ...item.place, name: item.title }] : [],
  );
  const beds = stays.map((stay) => stay.place);
  const walk: Line[] =
    sights.length > 1 ? [{ mode: 'local', path: unwrap(sights.map(lonLatOf)) }] : [];
  const pins = [
    ...terminals(legs, beds),
    ...beds.map((place) => pinAt('stay', place)),
    ...numbered('visit', sights),
  ];
  return framed([...legs.map(lineOf), ...walk], pins, sights.length ? [...sights, ...beds] : []);
}

function framed(lines: Line[], pins: Pin[], centre: readonly Place[]): Scene {
  const close = centre.map(lonLatOf);
  const whole = [...close, ...pins.map(({ at }) => at), ...lines.flatMap(({ path }) => path)];
  return { lines, pins, whole, close: close.length > 0 ? close : whole };
}

function lineOf({ mode, from, to }: Transport): Line {
  const path = mode === 'flight' ? greatCircle(from, to) : unwrap([from, to].map(lonLatOf));
  return { mode, path };
}

function numbered(kind: Pin['kind'], places: readonly Place[]): Pin[] {
  const pins = new Map<string, Pin>();
  places.forEach((place, index) => {
    const pin = pins.get(keyOf(place)) ?? pinAt(kind, place);
    pins.set(keyOf(place), { ...pin, numbers: [...pin.numbers, index + 1] });
  });
  return [...pins.values()];
}

function terminals(legs: readonly Transport[], stops: readonly Place[]): Pin[] {
  const ends = new Map(legs.flatMap(({ from, to }) => [from, to]).map((end) => [keyOf(end), end]));
  return [...ends.values()]
    .filter((end) => stops.every((stop) => distanceKm(stop, end) > SAME_TOWN_KM))
    .map((end) => pinAt('terminal', end));
}

function pinAt(kind: Pin['kind'], place: Place): Pin {
  return { kind, name: place.name, at: lonLatOf(place), numbers: [] };
}

function keyOf(place: Place | undefined): string {
  return `${place?.lat},${place?.lon}`;
}
