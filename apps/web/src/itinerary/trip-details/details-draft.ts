import type { Operation, Trip } from '@portolan/contracts';
import { type Parts, changedFields } from '../../conflicts/merge-drafts';
import { type MoneyDraft, amountText, parseAmount } from '../../money/parse-amount';

/** A trip's own details as they stand in the form. */
export interface DetailsDraft {
  readonly name: string;
  readonly start: string;
  readonly end: string;
  /** Its currency is also the trip's. */
  readonly budget: MoneyDraft;
}

export const DETAILS_PARTS = {
  name: { fields: ['name'] },
  dates: { fields: ['start', 'end'] },
  budget: { fields: ['budget'] },
} satisfies Parts<DetailsDraft, string>;

export function detailsDraftOf(trip: Trip, locale: string): DetailsDraft {
  const { name, start, end, budget, currency } = trip;
  return {
    name,
    start: start ?? '',
    end: end ?? '',
    budget: budget
      ? { amount: amountText(budget, locale), currency: budget.currency }
      : { amount: '', currency },
  };
}

export function setDatesOf({ start, end }: DetailsDraft, moveItems: boolean) {
  return { type: 'set-dates', start: start || null, end: end || null, moveItems } as const;
}

export function detailsOperations(
  base: DetailsDraft,
  draft: DetailsDraft,
  { moveItems, locale }: { moveItems: boolean; locale: string },
): Operation[] {
  const fieldsOf = ({ name, budget: { amount, currency } }: DetailsDraft) => ({
    name: name.trim(),
    currency,
    budget: parseAmount(amount, currency, locale) ?? null,
  });
  const changes = changedFields(fieldsOf(base), fieldsOf(draft));
  const operations: Operation[] = [];
  if (Object.keys(changes).length > 0) operations.push({ type: 'update-trip', changes });
  if (base.start !== draft.start || base.end !== draft.end)
    operations.push(setDatesOf(draft, moveItems));
  return operations;
}
