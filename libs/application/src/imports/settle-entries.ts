import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type Phrase, type Place, type Wording, allOf, quoted, say } from '@portolan/domain';
import type { Atlas, Entry } from '@portolan/ports';
import { PlaceNames } from '../places/place-names.js';
import type { Inquiry } from '../searches/inquiry.js';
import { EntryItems, type Found, spotsOf } from './entry-items.js';
import { Spots } from './spots.js';

const NAMED_IN_A_WARNING = 5;
const ENTRIES_AT_A_TIME = 50;

export interface Settled {
  readonly found: readonly Found[];
  readonly warnings: Wording[];
}

/** With an inquiry, the places that the atlas cannot put in any town are looked up while its time lasts. */
export async function settleEntries(
  entries: readonly Entry[],
  atlas: Atlas,
  around: readonly Place[],
  inquiry?: Inquiry,
): Promise<Settled> {
  const all = entries.flatMap(spotsOf);
  const spots = new Spots(atlas, all, [...around]);
  for (const spot of inquiry ? all : []) {
    const text = [spot.name, spot.address, spot.city].filter(Boolean).join(', ').slice(0, 200);
    const place =
      inquiry &&
      text &&
      !spots.find(spot) &&
      (await new PlaceNames(atlas, inquiry, around).geocoded(text));
    if (place) spots.learn(spot, place);
  }

  const items = new EntryItems(atlas, spots, around[0]?.zone);
  const found: Found[] = [];
  for (const entry of entries) {
    if (found.push(items.settle(entry)) % ENTRIES_AT_A_TIME === 0) await yieldToOthers();
  }
  return { found, warnings: items.warnings };
}

export function placeWarnings(found: readonly Found[]): Phrase[] {
  const lacking = (what: Found['lacks']) =>
    found.filter(({ lacks }) => lacks === what).map(({ item }) => item.title);
  return [
    ...about(
      lacking('place'),
      say('Kept as notes, because their places were not found: {titles}.'),
    ),
    ...about(
      lacking('position'),
      say('Put in the middle of their towns, for lack of a position: {titles}.'),
    ),
  ];
}

function about(titles: readonly string[], what: Phrase): Phrase[] {
  const more = titles.length - NAMED_IN_A_WARNING;
  const named = [
    ...titles.slice(0, NAMED_IN_A_WARNING).map((title) => quoted({ title })),
    ...(more > 0 ? [say('{more} {more, plural, one {other} other {others}}', { more })] : []),
  ];
  return titles.length > 0 ? [{ ...what, values: { titles: allOf(named) } }] : [];
}
