import { type EditContext, type Item, type Place, type Trip, isIncomplete } from '@portolan/domain';
import type { Atlas, TravelSources } from '@portolan/ports';
import type { ExchangeRates } from '../money/exchange-rates.js';
import { settleDraft } from '../places/settle-draft.js';

export interface EditPorts {
  readonly atlas: Atlas;
  readonly exchangeRates: ExchangeRates;
  readonly travelSources: TravelSources;
  readonly newId: () => string;
}

/** An edit never waits for a source. It uses what is at hand, and a job improves on that. */
export function editContext(
  { items }: Trip,
  { atlas, exchangeRates, newId }: EditPorts,
): EditContext {
  return { locate: (draft) => settleDraft(draft, atlas, items), rates: exchangeRates.known, newId };
}

/** The ids of the new or changed items that a source which is on could tell more about. */
export function itemsToComplete(before: Trip, after: Trip, { travelSources }: EditPorts): string[] {
  const [canGeocode, canRate] = [travelSources.serves('reverse'), travelSources.serves('rates')];
  if (!canGeocode && !canRate) return [];
  const untouched = new Set(before.items);
  const lacksSomething = (item: Item) =>
    (canRate && item.price?.exchange?.approximate) ||
    (canGeocode && placesOf(item).some(([, place]) => isIncomplete(place)));
  return after.items
    .filter((item) => !untouched.has(item) && lacksSomething(item))
    .map(({ id }) => id);
}

export function placesOf(item: Item): ['place' | 'from' | 'to', Place][] {
  if (item.kind === 'note') return [];
  return item.kind === 'transport'
    ? [
        ['from', item.from],
        ['to', item.to],
      ]
    : [['place', item.place]];
}
