import type { Operation, PackingHint, TripView } from '@portolan/contracts';
import { Check, ListPlus, Luggage } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useErrorToast } from '../../api/use-error-toast';
import { usePlanView } from '../../plan/plan-view';
import { SourceCredits } from '../../sources/source-notes';
import { useTripChange } from '../../trips/use-trip-change';
import { Button } from '../../ui/button';
import type { CardProps } from './card-props';
import { TitledCard } from './titled-card';

export function PackingCard({ input, output }: CardProps<'suggest_packing'>) {
  const t = useTranslations('cards.packing');
  const { trip } = usePlanView();
  const { items, weather, sources } = output;
  const isForThisTrip = trip && (input.tripId ?? trip.id) === trip.id;

  return (
    <TitledCard icon={Luggage} title={t('title')}>
      {items.length === 0 && <p>{t('nothing')}</p>}
      <ul className="space-y-2 empty:hidden">
        {items.map(({ code, title, reason }) => (
          <li key={code}>
            <p className="font-medium">{title}</p>
            <p className="text-xs text-muted">{reason}</p>
          </li>
        ))}
      </ul>
      {weather !== 'ok' && <p className="text-xs text-muted">{t('noWeather')}</p>}
      {isForThisTrip && items.length > 0 && <AddToChecklist trip={trip} hints={items} />}
      <SourceCredits sources={sources} />
    </TitledCard>
  );
}

function AddToChecklist({ trip, hints }: { trip: TripView; hints: readonly PackingHint[] }) {
  const t = useTranslations('cards.packing');
  const edit = useTripChange(trip.id, 'edits');
  const onError = useErrorToast();
  const operations = hints
    .filter(({ title }) => !trip.checklist.some((task) => task.title === title))
    .map(({ title }): Operation => ({
      type: 'add-task',
      task: { title, group: 'packing', done: false },
    }));
  const isAdded = operations.length === 0;

  return (
    <Button
      size="small"
      className="w-full"
      disabled={isAdded || edit.isPending}
      onClick={() => edit.mutate({ operations }, { onError })}
    >
      {isAdded ? <Check /> : <ListPlus />}
      {t(isAdded ? 'added' : 'add')}
    </Button>
  );
}
