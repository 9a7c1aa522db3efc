import { type Place, modeSchema } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { MoneyField } from '../money/money-field';
import { CheckField } from '../ui/choices';
import { Disclosure } from '../ui/disclosure';
import { InputField, SelectField, TextAreaField } from '../ui/field';
import { type DraftField, type ItemDraft, withStart } from './item-draft';
import { MomentFields } from './moment-fields';
import { PlaceField } from './place-field';

interface ItemFieldsProps {
  draft: ItemDraft;
  near: Place | undefined;
  faults: readonly DraftField[];
  onDraft: (draft: ItemDraft) => void;
}

export function ItemFields({ draft, near, faults, onDraft }: ItemFieldsProps) {
  const t = useTranslations('itemForm');
  const modeName = useTranslations('modes');
  const { kind } = draft;
  const isTransport = kind === 'transport';
  const zone = kind === 'note' ? draft.noteZone : draft.place?.zone;
  const bind = <Name extends keyof ItemDraft>(name: Name) => ({
    value: draft[name],
    onValue: (value: ItemDraft[Name]) => onDraft({ ...draft, [name]: value }),
  });
  const placeField = (name: 'place' | 'to') => ({
    ...bind(name),
    near,
    error: faults.includes(name) ? t('pickPlace') : undefined,
  });

  return (
    <>
      <InputField
        {...bind('title')}
        label={t('title')}
        placeholder={t('titleExample', { kind })}
        required
      />
      {isTransport && (
        <>
          <PlaceField {...placeField('place')} label={t('from')} />
          <PlaceField {...placeField('to')} label={t('to')} />
          <SelectField
            {...bind('mode')}
            label={t('mode')}
            options={modeSchema.options.map((mode) => [mode, modeName(mode)])}
          />
        </>
      )}
      {(kind === 'visit' || kind === 'stay') && (
        <PlaceField {...placeField('place')} label={t('place')} hint={t('placeHint')} />
      )}
      <MomentFields
        dateLabel={t('startDate', { kind })}
        timeLabel={t('startTime', { kind })}
        error={faults.includes('start') ? t('needsDate') : undefined}
        zone={zone}
        value={draft.start}
        onValue={(start) => onDraft(withStart(draft, start))}
      />
      <MomentFields
        {...bind('end')}
        dateLabel={t('endDate', { kind })}
        timeLabel={t('endTime', { kind })}
        zone={isTransport ? draft.to?.zone : zone}
      />
      <MoneyField
        {...bind('price')}
        label={t('price')}
        hint={t('priceHint')}
        isInvalid={faults.includes('price')}
      />
      <CheckField {...bind('booked')} label={t('booked')} hint={t('bookedHint')} />
      <Disclosure summary={t('more')}>
        <div className="space-y-4">
          <TextAreaField {...bind('notes')} label={t('notes')} rows={3} />
          {kind === 'visit' && (
            <InputField {...bind('openingHours')} label={t('hours')} hint={t('hoursHint')} />
          )}
          <InputField {...bind('participants')} label={t('people')} hint={t('peopleHint')} />
        </div>
      </Disclosure>
    </>
  );
}
