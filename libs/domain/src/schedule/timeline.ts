import type { Item, Stay, Transport, Visit } from '../items/item.js';
import { type Entry, isKind } from './entry.js';
import { type Legs, journeysOf } from './journeys.js';

/** Something that keeps a person busy: stays and notes do not. */
export type Activity = Entry<Transport | Visit>;

/** What one person does, in order. */
export interface Timeline {
  /** Absent when no item names anybody, so that the whole party moves as one. */
  readonly person?: string;
  readonly activities: readonly Activity[];
  readonly stays: readonly Entry<Stay>[];
  readonly journeys: readonly Legs[];
}

/** Each person costs a pass over the items, so the number followed has to be bounded. */
const MAX_PEOPLE = 100;

export function timelinesOf(entries: readonly Entry[]): Timeline[] {
  const placed = entries.filter(isKind('transport', 'visit', 'stay'));
  const people = new Set(placed.flatMap(({ item }) => item.participants ?? []));
  if (people.size === 0) return [timelineOf(placed)];
  return [...people].slice(0, MAX_PEOPLE).map((person) => ({
    person,
    ...timelineOf(placed.filter(({ item }) => isFor(item, person))),
  }));
}

function timelineOf(entries: readonly Entry[]): Timeline {
  const activities = entries.filter(isKind('transport', 'visit'));
  const stays = entries.filter(isKind('stay'));
  return { activities, stays, journeys: journeysOf(activities, stays) };
}

function isFor({ participants }: Item, person: string): boolean {
  return !participants?.length || participants.includes(person);
}

/** Whether anybody takes part in both. */
export function shareAPerson(a: Item, b: Item): boolean {
  return !a.participants?.length || a.participants.some((person) => isFor(b, person));
}
