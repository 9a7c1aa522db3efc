import { isAroundTown } from '../places/nearness.js';
import { type Place, distanceKm } from '../places/place.js';
import { foldText } from '../text/text.js';
import { wordsOf } from '../text/words-of.js';
import type { Item, Transport } from './item.js';

const SAME_SPOT_KM = 0.3;

/** Whether two items stand for one journey, room or place, however differently two files describe it. */
export function isSameThing(a: Item, b: Item): boolean {
  if (a.id === b.id) return true;
  if (a.start && b.start && a.start.date !== b.start.date) return false;
  if (a.kind === 'transport' && b.kind === 'transport') return isSameJourney(a, b);
  if (a.kind === 'transport' || b.kind === 'transport') return false;
  const isSameTime =
    a.kind === 'stay' || !a.start?.time || !b.start?.time || a.start.time === b.start.time;
  if (!isSameTime && !(a.reference && a.reference === b.reference)) return false;
  if (a.kind === 'note' || b.kind === 'note') return foldText(a.title) === foldText(b.title);
  return (
    isAtOneSpot(a.place, b.place) &&
    (foldText(a.title) === foldText(b.title) ||
      (Boolean(a.start && b.start) && holdsName(a.title, b.title)))
  );
}

/** "Uffizi", saved at its door, is the guide's "Uffizi Gallery". */
export function isSameSpot(a: Place, b: Place): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  return distanceKm(a, b) <= SAME_SPOT_KM && holdsName(a.name, b.name);
}

function isSameJourney(a: Transport, b: Transport): boolean {
  if (!isAroundTown(a.from, b.from) || !isAroundTown(a.to, b.to)) return false;
  if (a.start?.time && a.start.time === b.start?.time) return true;
  const [one, other] = [a, b].map(({ number }) => foldText(number ?? '').replaceAll(/\W/g, ''));
  return Boolean(one) && one === other;
}

/** A position that was only guessed is somewhere in the right town. */
function isAtOneSpot(a: Place, b: Place): boolean {
  const isRough = [a, b].some(({ guessed }) => guessed?.includes('position'));
  return isRough ? isAroundTown(a, b) : distanceKm(a, b) <= SAME_SPOT_KM;
}

/** "Restaurant reservation: Raclette" holds "Raclette". */
function holdsName(a: string, b: string): boolean {
  const [one, other] = [wordsOf(a), wordsOf(b)];
  return one.size > 0 && other.size > 0 && (one.isSubsetOf(other) || other.isSubsetOf(one));
}
