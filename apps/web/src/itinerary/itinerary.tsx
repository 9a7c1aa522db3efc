import { type Operation, type TripView, isDailySpend } from '@portolan/contracts';
import { Plus, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useErrorToast } from '../api/use-error-toast';
import { useFormats } from '../language/use-formats';
import { useReprice } from '../sources/use-reprice';
import { Days, type Editing } from '../timeline/days';
import { ItemSection, isIdea } from '../timeline/item-section';
import { useTripChange } from '../trips/use-trip-change';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { useToast } from '../ui/toasts';
import { DayMenu, ItemMenu, TripMenu } from './menus';
import { type Task, TaskDialog } from './task';
import { TripSummary } from './trip-summary';

export function Itinerary({ trip }: { trip: TripView }) {
  const t = useTranslations('itinerary');
  const formats = useFormats();
  const [task, setTask] = useState<Task>();
  const editing = useEditing(trip, setTask);

  return (
    <>
      <header className="flex items-center gap-1 border-b py-2 pr-2 pl-4 sm:pr-4 sm:pl-6">
        <h2 className="min-w-0 flex-1 truncate font-medium">
          {trip.start ? formats.dates(trip.start, trip.end, 'numeric') : t('undated')}
        </h2>
        {editing && (
          <>
            <UndoButton trip={trip} />
            <Button variant="primary" size="small" onClick={() => setTask({ type: 'add' })}>
              <Plus />
              {t('add')}
            </Button>
            <TripMenu onTask={setTask} />
          </>
        )}
      </header>
      <div className="@container relative flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto p-4 sm:px-6">
        {trip.items.length > 0 ? (
          <TripSummary trip={trip} onFix={editing?.onFix} />
        ) : (
          <EmptyState title={t('empty')} text={t('emptyHint')} />
        )}
        <Days itinerary={trip} findings={trip.findings} startsOpen="all" editing={editing} />
        <ItemSection
          title={t('ideas')}
          items={trip.items.filter(isIdea)}
          actions={editing?.itemActions}
        />
        <ItemSection
          title={t('dailySpend')}
          items={trip.items.filter(isDailySpend)}
          actions={editing?.itemActions}
        />
      </div>
      {task && <TaskDialog trip={trip} task={task} onTask={setTask} />}
    </>
  );
}

function useEditing(trip: TripView, onTask: (task: Task) => void): Editing | undefined {
  const t = useTranslations('itinerary');
  const toast = useToast();
  const onError = useErrorToast();
  const edit = useTripChange(trip.id, 'edits');
  const reprice = useReprice(trip.id);
  if (trip.role === 'viewer') return undefined;

  function apply(operations: Operation[], done: string, version?: number) {
    edit.mutateAsync({ operations, version }).then(() => toast(done), onError);
  }
  return {
    dayActions: (day) => <DayMenu day={day} onTask={onTask} />,
    itemActions: (item) => (
      <ItemMenu
        item={item}
        onTask={onTask}
        onReprice={() => reprice(item)}
        onDelete={() =>
          apply([{ type: 'remove-item', itemId: item.id }], t('deleted', { name: item.title }))
        }
      />
    ),
    // A fix is right only for the version that it was worked out for.
    onFix({ operations }) {
      if (!edit.isPending) apply(operations, t('fixed'), trip.version);
    },
  };
}

function UndoButton({ trip }: { trip: TripView }) {
  const t = useTranslations('itinerary');
  const toast = useToast();
  const onError = useErrorToast();
  const undo = useTripChange(trip.id, 'undo');
  return (
    <Button
      variant="quiet"
      size="small"
      disabled={!trip.canUndo || undo.isPending}
      onClick={() => undo.mutateAsync(undefined).then(() => toast(t('undone')), onError)}
    >
      <Undo2 />
      {t('undo')}
    </Button>
  );
}
