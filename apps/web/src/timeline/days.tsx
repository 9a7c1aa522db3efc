import {
  type Day,
  type Finding,
  type IsoDate,
  type Item,
  type Itinerary,
  daysOf,
} from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { SourceCredits } from '../sources/source-notes';
import { Button } from '../ui/button';
import { Section } from '../ui/section';
import { useWeather } from '../weather/use-weather';
import { DayCard } from './day-card';
import type { OnFix } from './finding-list';
import { placeFindings } from './place-findings';

/** The controls that turn a timeline to read into one to change. */
export interface Editing {
  itemActions(item: Item): ReactNode;
  dayActions(day: Day): ReactNode;
  onFix: OnFix;
}

interface DaysProps {
  itinerary: Itinerary;
  findings: readonly Finding[];
  startsOpen: 'first' | 'all';
  editing?: Editing;
}

export function Days({ itinerary, findings, startsOpen, editing }: DaysProps) {
  const t = useTranslations('days');
  const days = useMemo(() => daysOf(itinerary), [itinerary]);
  const placed = useMemo(() => placeFindings(findings), [findings]);
  const weather = useWeather(days);
  const [usual, setUsual] = useState<'first' | 'all' | 'none'>(startsOpen);
  const [toggled, setToggled] = useState<Record<IsoDate, boolean>>({});
  const isOpen = (day: Day) =>
    toggled[day.date] ?? (usual === 'all' || (usual === 'first' && day === days[0]));
  const allAreOpen = days.every(isOpen);
  if (days.length === 0) return null;

  function toggleAll() {
    setUsual(allAreOpen ? 'none' : 'all');
    setToggled({});
  }

  return (
    <Section
      title={t('title')}
      action={
        <Button variant="quiet" size="small" onClick={toggleAll}>
          {t(allAreOpen ? 'collapseAll' : 'expandAll')}
        </Button>
      }
    >
      {days.map((day) => (
        <DayCard
          key={day.date}
          day={day}
          itinerary={itinerary}
          findings={placed}
          weather={weather.byDate.get(day.date)}
          editing={editing}
          isOpen={isOpen(day)}
          onToggle={() => setToggled({ ...toggled, [day.date]: !isOpen(day) })}
        />
      ))}
      {weather.hasFailed && <p className="text-xs text-muted">{t('noWeather')}</p>}
      <SourceCredits sources={weather.sources} />
    </Section>
  );
}
