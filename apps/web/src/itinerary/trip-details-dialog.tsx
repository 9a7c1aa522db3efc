import type { Trip } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { MoneyField } from '../money/money-field';
import { amountText, isUnreadable, parseAmount } from '../money/parse-amount';
import { useEdit } from '../trips/use-edit';
import { Dialog } from '../ui/dialog';
import { InputField } from '../ui/field';
import { DATE_INPUT } from './moment-fields';

export function TripDetailsDialog({ trip, onClose }: { trip: Trip; onClose: () => void }) {
  const t = useTranslations('tripDetails');
  const locale = navigator.language;
  const { apply, busy, error } = useEdit(trip, onClose);
  const [start, setStart] = useState(trip.start ?? '');
  const [end, setEnd] = useState(trip.end ?? '');
  const [budget, setBudget] = useState({
    amount: trip.budget ? amountText(trip.budget, locale) : '',
    currency: trip.budget?.currency ?? trip.currency,
  });
  const [isInvalid, setIsInvalid] = useState(false);

  function run() {
    if (isUnreadable(budget, locale)) return setIsInvalid(true);
    const changes = {
      start: start || null,
      end: end || null,
      budget: parseAmount(budget.amount, budget.currency, locale) ?? null,
      currency: budget.currency,
    };
    apply([{ type: 'update-trip', changes }]);
  }

  return (
    <Dialog
      title={t('title')}
      description={t('text')}
      submit={{ label: t('save'), run, busy }}
      error={error}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <InputField {...DATE_INPUT} label={t('start')} value={start} onValue={setStart} />
        <InputField {...DATE_INPUT} label={t('end')} value={end} onValue={setEnd} />
      </div>
      <MoneyField
        label={t('budget')}
        hint={t('budgetHint')}
        isInvalid={isInvalid && isUnreadable(budget, locale)}
        value={budget}
        onValue={setBudget}
      />
    </Dialog>
  );
}
