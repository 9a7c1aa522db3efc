import { dateSchema, instantOf, momentAt } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { InputField, SelectField } from '../ui/field';
import type { MomentDraft } from './item-draft';

/** The years that `dateSchema` accepts. With a `max`, browsers also stop the year at four digits. */
export const DATE_INPUT = { type: 'date', min: '1900-01-01', max: '2199-12-31' };

interface MomentFieldsProps {
  dateLabel: string;
  timeLabel: string;
  error?: string;
  zone: string | undefined;
  value: MomentDraft;
  onValue: (value: MomentDraft) => void;
}

export function MomentFields(props: MomentFieldsProps) {
  const { dateLabel, timeLabel, error, zone, value, onValue } = props;
  const t = useTranslations('itemForm.clocks');
  const readings = readingsOf(value, zone);
  const isRepeated = readings?.earlier === readings?.later;

  return (
    <div className="space-y-3">
      <div className="grid grid-cols-[1fr_8.5rem] gap-3">
        <InputField
          {...DATE_INPUT}
          label={dateLabel}
          error={error}
          value={value.date}
          onValue={(date) => onValue({ date, time: value.time })}
        />
        <InputField
          type="time"
          label={timeLabel}
          value={value.time}
          onValue={(time) => onValue({ date: value.date, time })}
        />
      </div>
      {readings && (
        <SelectField
          label={t(isRepeated ? 'repeated' : 'skipped', { time: value.time })}
          value={value.occurrence ?? ''}
          options={[
            ['', t('undecided')],
            ['earlier', t('earlier', { time: readings.earlier })],
            ['later', t('later', { time: readings.later })],
          ]}
          onValue={(occurrence) => onValue({ ...value, occurrence: occurrence || undefined })}
        />
      )}
    </div>
  );
}

/** The two clock times that may be meant, on a night when the clocks skip or repeat this one. */
function readingsOf({ date, time }: MomentDraft, zone: string | undefined) {
  if (!zone || !time || !dateSchema.safeParse(date).success) return undefined;
  const earlier = instantOf({ date, time, zone, occurrence: 'earlier' });
  const later = instantOf({ date, time, zone, occurrence: 'later' });
  if (earlier === later) return undefined;
  return { earlier: momentAt(earlier, zone).time, later: momentAt(later, zone).time };
}
