import { EntryList } from '../trips/entry-list.js';
import type { Trip } from '../trips/trip.js';
import { type Delta, type Fields, LISTS, type Listed, aspectOf, aspectsOf } from './delta.js';
import type { Touches } from './touches.js';

export function reversed(deltas: readonly Delta[]): Delta[] {
  return deltas.map(({ before, after, ...about }) => ({ ...about, before: after, after: before }));
}

/**
 * Runs an edit's deltas on the trip as it is now, for an undo or a redo. Whatever a later edit has
 * changed stays as it is, and is named in `kept`.
 */
export function replay(
  trip: Trip,
  deltas: readonly Delta[],
  later: Touches,
): { trip: Trip; kept: string[] } {
  const kept = deltas.filter((delta) => later.clashesWith(delta)).map(({ title }) => title);
  const details = deltas.find(({ list }) => list === 'details');
  const lists = LISTS.map((name) => {
    const list = new EntryList<Listed>(trip[name], name);
    // In the order of their places, so that each finds the one that it follows already there.
    const own = deltas
      .filter((delta) => delta.list === name)
      .sort((a, b) => indexOf(a) - indexOf(b));
    for (const delta of own) run(delta, list, later);
    return [name, list.entries];
  });
  return {
    trip: { ...(details ? patched(trip, details, later) : trip), ...Object.fromEntries(lists) },
    kept,
  };
}

function run(delta: Delta, list: EntryList<Listed>, later: Touches): void {
  const { id, before, after } = delta;
  const current = list.find(id);
  if (!before || !after) {
    if (later.clashesWith(delta)) return;
    if (current && !after) list.remove(id);
    if (!current && after) place(after.fields as Listed, after.at?.after, list);
  } else if (current) {
    const changed = patched(current, delta, later);
    list.replace(changed);
    if (after.at) place(list.remove(id), after.at.after, list);
  }
}

function place(entry: Listed, after: string | null | undefined, list: EntryList<Listed>): void {
  list.add(entry, after && !list.find(after) ? undefined : after);
}

function patched<Entry extends Fields>(entry: Entry, delta: Delta, later: Touches): Entry {
  const free = new Set(aspectsOf(delta).filter((aspect) => !later.covers(delta, aspect)));
  const only = (fields: Fields, isFree: boolean) =>
    Object.entries(fields).filter(([field]) => free.has(aspectOf(field)) === isFree);
  return Object.fromEntries([
    ...only(entry, false),
    ...only(delta.after?.fields ?? {}, true),
  ]) as Entry;
}

function indexOf({ after }: Delta): number {
  return after?.at?.index ?? -1;
}
