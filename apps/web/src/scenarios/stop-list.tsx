import type { Stop } from '@portolan/contracts';
import { useTranslations } from 'next-intl';

export function StopList({ stops }: { stops: readonly Stop[] }) {
  const t = useTranslations('scenario');
  return (
    <ol aria-label={t('stops')} className="space-y-1 text-[0.8125rem]">
      {stops.map(({ place, nights }, index) => (
        <li key={index} className="flex items-baseline gap-1.5">
          <span className="grid size-4 shrink-0 place-items-center rounded-full bg-accent-soft text-[0.625rem] font-semibold text-accent">
            {index + 1}
          </span>
          <span className="min-w-0 flex-1">{place.name}</span>
          <span className="shrink-0 text-xs text-muted tabular-nums">
            {t('nights', { count: nights })}
          </span>
        </li>
      ))}
    </ol>
  );
}
