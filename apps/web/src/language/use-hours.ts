import { type Price, hoursInWords } from '@portolan/contracts';
import { useLocale, useTranslations } from 'next-intl';

/** Opening hours as a person would write them, after a word on where they came from. */
export function useHours(): (hours: string, basis: Price['basis']) => string {
  const t = useTranslations('item');
  const locale = useLocale();
  return (hours, basis) =>
    t('hours', {
      basis,
      hours: hoursInWords(hours, locale, {
        keyword: (name) => t(`hoursWords.${name}`),
        nth: (weekday, nth) => t(nth < 0 ? 'hoursWords.last' : 'hoursWords.nth', { weekday, nth }),
        openEnded: (time) => t('hoursWords.openEnded', { time }),
      }),
    });
}
