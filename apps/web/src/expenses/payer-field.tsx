import { MAX_LABEL_LENGTH } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { InputField, SelectField } from '../ui/field';

const SOMEONE_ELSE = '';

interface PayerFieldProps {
  people: readonly string[];
  isInvalid: boolean;
  value: string;
  onValue: (name: string) => void;
}

export function PayerField({ people, isInvalid, value, onValue }: PayerFieldProps) {
  const t = useTranslations('expenses.form');
  const [isTyping, setIsTyping] = useState(false);
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-3">
      <SelectField
        label={t('paidBy')}
        options={[...people.map((name) => [name, name] as const), [SOMEONE_ELSE, t('someoneElse')]]}
        value={isTyping ? SOMEONE_ELSE : value}
        onValue={(name) => {
          setIsTyping(name === SOMEONE_ELSE);
          onValue(name);
        }}
      />
      {isTyping && (
        <InputField
          label={t('payerName')}
          hint={t('payerHint')}
          error={isInvalid ? t('payerMissing') : undefined}
          maxLength={MAX_LABEL_LENGTH}
          autoComplete="off"
          value={value}
          onValue={onValue}
        />
      )}
    </div>
  );
}
