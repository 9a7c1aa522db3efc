import { type Segment, daysBetween, durationOf, minutesBetween } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useFormats } from '../language/use-formats';

/** One way of an offer. Every time is local to where it happens. */
export function JourneySummary({
  segments,
  dated,
}: {
  segments: readonly Segment[];
  dated?: boolean;
}) {
  const t = useTranslations();
  const formats = useFormats();
  const [first, last] = [segments[0], segments.at(-1)];
  if (!first || !last) return null;
  const shift = daysBetween(first.start.date, last.end.date);
  const nameOf = ({ iata, name }: Segment['from']) => iata ?? name;

  return (
    <div>
      <p className="tabular-nums">
        <span className="mr-2 font-semibold">
          {dated && `${formats.date(first.start.date)}, `}
          {formats.time(first.start.time, last.end.time)}
          {shift !== 0 && <sup>{t('item.dayShift', { shift })}</sup>}
        </span>
        <span className="inline-block text-muted">
          {formats.duration(durationOf(segments))} ·{' '}
          {t('searches.changes', { count: segments.length - 1 })}
        </span>
      </p>
      <ol className="text-xs/5 text-muted">
        {segments.map(({ mode, from, to, start, end, operator, number }, index) => {
          const next = segments[index + 1];
          const facts = [
            t('item.fromTo', { from: nameOf(from), to: nameOf(to) }),
            segments.length > 1 && formats.time(start.time, end.time),
            [operator, number].filter(Boolean).join(' ') || t(`modes.${mode}`),
            next && t('searches.wait', { wait: formats.duration(minutesBetween(end, next.start)) }),
          ];
          return <li key={index}>{facts.filter(Boolean).join(' · ')}</li>;
        })}
      </ol>
    </div>
  );
}
