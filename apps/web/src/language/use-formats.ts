import { type IsoDate, type Money, type Price, formatDate, formatMoney } from '@portolan/contracts';
import { useFormatter, useLocale, useTranslations } from 'next-intl';

/** Dates, lengths of time and money, as the catalogue's language writes them. */
export function useFormats() {
  const locale = useLocale();
  const format = useFormatter();
  const t = useTranslations('formats');
  const money = (amount: Money) => formatMoney(amount, locale);

  return {
    money,
    priceRange: ({ low, high, currency }: Price) =>
      low === undefined || high === undefined || low === high
        ? undefined
        : t('range', {
            from: money({ minorUnits: low, currency }),
            to: money({ minorUnits: high, currency }),
          }),
    date: (date: IsoDate) => formatDate(date, locale),
    dates: (first: IsoDate, last: IsoDate | null, year?: 'numeric') =>
      format.dateTimeRange(new Date(first), new Date(last ?? first), {
        day: 'numeric',
        month: 'short',
        year,
      }),
    month: (month: string) => format.dateTime(new Date(month), { month: 'long', year: 'numeric' }),
    duration(total: number) {
      const [hours, minutes] = [Math.floor(total / 60), total % 60];
      if (hours === 0) return t('minutes', { minutes });
      return minutes === 0 ? t('hours', { hours }) : t('hoursAndMinutes', { hours, minutes });
    },
    list: (words: readonly string[]) => format.list(words),
    country: (code: string) => new Intl.DisplayNames(locale, { type: 'region' }).of(code),
  };
}
