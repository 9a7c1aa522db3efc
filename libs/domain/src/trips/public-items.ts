import { isDailySpend } from '../items/days.js';
import type { Item } from '../items/item.js';
import { amountsIn } from '../money/stated-amounts.js';

/** A list of what is shown, so that a field added later is hidden until somebody decides otherwise. */
const SHOWN = new Set(
  `id kind title start end timeBasis notes source mode from to operator number place
  openingHours hoursBasis hoursSource purpose unverified tags rating`.split(/\s+/),
);
const HIDDEN = '•••';
/** A shorter reference would blot out parts of ordinary words. */
const SHORTEST_REFERENCE = 4;

/** Items for anyone to read. A reference or a price is blotted out of their words as well. */
export function publicItems(items: readonly Item[]): Item[] {
  const references = new Set(
    items.flatMap(({ reference = '' }) =>
      reference.length >= SHORTEST_REFERENCE ? reference : [],
    ),
  );
  const escaped = [...references].map((text) => text.replaceAll(/[^\p{L}\p{N}]/gu, '.'));
  const secret = references.size > 0 ? new RegExp(escaped.join('|'), 'giu') : undefined;
  const blot = (words: string) =>
    amountsIn(words).reduceRight(
      (text, { start, end }) => text.slice(0, start) + HIDDEN + text.slice(end),
      words,
    );
  const cleaned = (words: string) => blot(secret ? words.replaceAll(secret, HIDDEN) : words);

  return items
    .filter((item) => !isDailySpend(item))
    .map((item) => {
      const shown = Object.fromEntries(
        Object.entries(item).filter(([field]) => SHOWN.has(field)),
      ) as Item;
      return {
        ...shown,
        title: cleaned(item.title),
        ...(item.notes && { notes: cleaned(item.notes) }),
      };
    });
}
