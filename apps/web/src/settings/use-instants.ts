import { useFormatter, useNow, useTranslations } from 'next-intl';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Instants, as the person at this browser would speak of them. */
export function useInstants() {
  const t = useTranslations('settings');
  const format = useFormatter();
  // Only to render again as time passes: its value can be older than an instant that just arrived.
  useNow({ updateInterval: MINUTE_MS });
  const relative = (at: string) => format.relativeTime(new Date(at), Date.now());

  return {
    relative,
    /** The server notes a visit only once an hour. */
    lastSeen: (at: string) =>
      Date.now() - Date.parse(at) < HOUR_MS ? t('withinHour') : relative(at),
    local: (at: string) =>
      format.dateTime(new Date(at), {
        dateStyle: 'medium',
        timeStyle: 'short',
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }),
  };
}
