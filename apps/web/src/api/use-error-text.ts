import { useTranslations } from 'next-intl';
import { problemOf } from './request';

export function useErrorText(): (error: unknown) => string {
  const t = useTranslations('errors');
  return (error) => problemOf(error)?.detail ?? t('unreachable');
}
