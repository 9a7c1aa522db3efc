import {
  type Expense,
  MAX_LABEL_LENGTH,
  type TripView,
  expenseCategorySchema,
} from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { DATE_INPUT } from '../itinerary/moment-fields';
import { MoneyField } from '../money/money-field';
import { useEdit } from '../trips/use-edit';
import { Dialog } from '../ui/dialog';
import { InputField, SelectField } from '../ui/field';
import { Notice } from '../ui/notice';
import { localToday } from '../ui/local-today';
import { type ExpenseDraft, changesBetween, draftOf, readDraft, splitIn } from './expense-draft';
import { type PricedItem, blankExpense, expenseFor } from './new-expenses';
import { PayerField } from './payer-field';
import { NO_RATE } from './rate-draft';
import { RateField } from './rate-field';
import { SplitField } from './split-field';
import { useParty } from './use-party';

/** An expense to change, an item that has been paid for, or neither. */
export interface ExpenseSubject {
  expense?: Expense;
  item?: PricedItem;
}

interface ExpenseDialogProps {
  trip: TripView;
  subject: ExpenseSubject;
  onClose: () => void;
}

export function ExpenseDialog({ trip, subject: { expense, item }, onClose }: ExpenseDialogProps) {
  const t = useTranslations('expenses');
  const categories = useTranslations('money.categories');
  const { apply, busy, error } = useEdit(trip, onClose);
  const party = useParty(trip);
  const setting = { currency: trip.currency, locale: navigator.language, today: localToday() };
  const original =
    expense ?? (item ? expenseFor(item, party) : blankExpense(trip.currency, setting.today, party));
  const opened = draftOf(original, setting.locale);
  const [typed, setTyped] = useState<Partial<ExpenseDraft>>({});
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const change = (changes: Partial<ExpenseDraft>) => setTyped({ ...typed, ...changes });

  const draft = { ...opened, ...typed };
  const people = [...new Set([original.paidBy, ...party.people])];
  const split = splitIn(draft, people);
  const reading = readDraft({ ...draft, split }, setting);
  const faults: Partial<typeof reading.faults> = wasSubmitted ? reading.faults : {};
  const isGone = expense !== undefined && !trip.expenses.some(({ id }) => id === expense.id);

  function run() {
    setWasSubmitted(true);
    if (!reading.expense) return;
    if (!expense || isGone) {
      const id = item && original.id;
      return apply([{ type: 'add-expense', expense: { ...original, ...reading.expense, id } }]);
    }
    const changes = changesBetween(readDraft(opened, setting).expense, reading.expense);
    if (Object.keys(changes).length === 0) return onClose();
    apply([{ type: 'update-expense', expenseId: expense.id, changes }]);
  }

  return (
    <Dialog
      title={t(expense ? 'form.editTitle' : 'add')}
      description={item && t('form.estimated')}
      submit={{ label: t(expense ? 'form.save' : 'form.add'), run, busy }}
      error={error}
      onClose={onClose}
    >
      {isGone && <Notice tone="warning">{t('form.gone')}</Notice>}
      <InputField
        label={t('form.title')}
        maxLength={MAX_LABEL_LENGTH}
        autoComplete="off"
        error={faults.title ? t('form.titleMissing') : undefined}
        value={draft.title}
        onValue={(title) => change({ title })}
      />
      <MoneyField
        label={t('form.amount')}
        hint={t('form.amountHint')}
        isInvalid={faults.amount ?? false}
        value={draft.money}
        onValue={(money) =>
          change({ money, ...(money.currency !== draft.money.currency && { rate: NO_RATE }) })
        }
      />
      {draft.money.currency !== trip.currency && (
        <RateField
          foreign={draft.money.currency}
          own={trip.currency}
          amount={reading.amount}
          exchange={reading.faults.rate ? undefined : (reading.exchange ?? original.exchange)}
          isInvalid={faults.rate ?? false}
          value={draft.rate}
          onValue={(rate) => change({ rate })}
        />
      )}
      <div className="grid grid-cols-2 gap-3">
        <InputField
          {...DATE_INPUT}
          label={t('form.date')}
          value={draft.date}
          onValue={(date) => change({ date })}
        />
        <SelectField<Expense['category']>
          label={t('form.category')}
          options={[
            ...expenseCategorySchema.options.map((one) => [one, categories(one)] as const),
            ['repayment', t('repayment')],
          ]}
          value={draft.category}
          onValue={(category) => change({ category })}
        />
      </div>
      <PayerField
        people={people}
        isInvalid={faults.paidBy ?? false}
        value={draft.paidBy}
        onValue={(paidBy) => change({ paidBy })}
      />
      <SplitField
        label={t(draft.category === 'repayment' ? 'split.paidTo' : 'split.title')}
        currency={draft.money.currency}
        amount={reading.amount}
        parts={reading.split}
        fault={reading.faults.split}
        wasSubmitted={wasSubmitted}
        value={split}
        onValue={(next) => change({ split: next })}
      />
    </Dialog>
  );
}
