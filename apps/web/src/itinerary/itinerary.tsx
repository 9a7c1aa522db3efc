import {
  type IsoDate,
  type Item,
  type Listing,
  type Operation,
  type Place,
  type TripView,
  daysOf,
  endPlaceOf,
  isDailySpend,
  isNameless,
  listingItem,
} from '@portolan/contracts';
import { CalendarDays, CalendarPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps } from 'react';
import { v4 as uuid } from 'uuid';
import { DragArea } from '../dragging/drag-area';
import { useFormats } from '../language/use-formats';
import { useItemWords } from '../language/use-item-words';
import { MapLayout } from '../map/map-layout';
import { LinkedItem } from '../matches/linked-item';
import { useReprice } from '../sources/use-reprice';
import { Days } from '../timeline/days';
import type { Editing } from '../timeline/editing';
import { ItemSection } from '../timeline/item-section';
import type { InstantEdits } from '../trips/use-instant-edits';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { useToast } from '../ui/toasts';
import { AddPlace } from '../places/add-place';
import { DayFooter } from './day-footer';
import { IdeaTray } from './idea-tray';
import { DayMenu, ItemMenu } from './menus';
import { surroundingsOf } from './item-form/surroundings';
import type { Task } from './task';
import { TripSummary } from './trip-summary';

interface ItineraryProps {
  edits: InstantEdits;
  onTask: (task: Task) => void;
}

export function Itinerary({ edits, onTask }: ItineraryProps) {
  const t = useTranslations('itinerary');
  const { trip } = edits;
  const { addPlace, ...controls } = useEditing({ edits, onTask });
  const editing = trip.role === 'viewer' ? undefined : controls;

  return (
    <DragArea edits={edits}>
      <MapLayout
        route={trip}
        onPick={editing && ((place, day) => addPlace(day, place))}
        tray={
          <IdeaTray trip={trip} editing={editing}>
            {editing && (
              <AddPlace
                label={t('addIdea')}
                side="top"
                near={nearestTo(trip)}
                onPick={(place, listing) => addPlace(undefined, place, listing)}
              />
            )}
          </IdeaTray>
        }
      >
        <LinkedItem items={trip.items} />
        <div
          data-drop-zone
          className="@container relative flex min-h-0 flex-1 flex-col gap-5 overflow-y-auto p-3 sm:p-4"
        >
          {!trip.start && (
            <EmptyState title={t('undated')} text={t(editing ? 'undatedHint' : 'undatedForViewer')}>
              {editing && (
                <Button variant="primary" onClick={() => onTask({ type: 'details' })}>
                  <CalendarDays />
                  {t('setDates')}
                </Button>
              )}
            </EmptyState>
          )}
          {trip.items.some(({ start }) => start) && (
            <TripSummary trip={trip} onFix={editing?.onFix} />
          )}
          <Days
            itinerary={trip}
            tripId={trip.id}
            findings={trip.findings}
            startsOpen="all"
            editing={editing}
            action={
              editing &&
              hasFreeDays(trip) && (
                <Button
                  variant="quiet"
                  size="small"
                  onClick={() => onTask({ type: 'replan', replan: { type: 'fill-free-days' } })}
                >
                  <CalendarPlus />
                  {t('fillFreeDays')}
                </Button>
              )
            }
          />
          <ItemSection
            title={t('dailySpend')}
            items={trip.items.filter(isDailySpend)}
            actions={editing?.itemActions}
          />
        </div>
      </MapLayout>
    </DragArea>
  );
}

function useEditing({ edits: { trip, apply, isSaving }, onTask }: ItineraryProps) {
  const t = useTranslations('itinerary');
  const formats = useFormats();
  const toast = useToast();
  const worded = useItemWords();
  const reprice = useReprice(trip.id);

  async function change(operations: Operation[], done: string, strict?: 'strict') {
    if (await apply(operations, strict)) toast(done);
  }
  const remove = (item: Item) =>
    change([{ type: 'remove-item', itemId: item.id }], t('deleted', { name: worded(item).title }));

  function addPlace(date: IsoDate | undefined, place: Place, listing?: Listing) {
    if (isNameless(place)) return onTask({ type: 'add', date, place });
    const idea = listing
      ? listingItem(listing)
      : { kind: 'visit' as const, title: place.name, place };
    const item = { ...idea, id: uuid(), ...(date && { start: { date } }) };
    void apply([{ type: 'add-item', item }]);
  }

  const editing: Editing = {
    dayActions: (day) => <DayMenu day={day} onTask={onTask} />,
    dayFooter: (day) => (
      <DayFooter day={day} onTask={onTask}>
        <DayAddPlace
          trip={trip}
          date={day.date}
          label={t('addToDate', { date: formats.date(day.date) })}
          onPick={(place, listing) => addPlace(day.date, place, listing)}
        />
      </DayFooter>
    ),
    itemActions: (item) => (
      <ItemMenu
        item={item}
        onTask={onTask}
        onReprice={() => reprice(item)}
        onDelete={() => remove(item)}
      />
    ),
    // The findings on show were worked out before any edit that is still on its way.
    onFix: ({ operations }) => isSaving || change(operations, t('fixed'), 'strict'),
  };
  return { ...editing, addPlace };
}

function DayAddPlace({
  trip,
  date,
  ...box
}: { trip: TripView; date: IsoDate } & Omit<ComponentProps<typeof AddPlace>, 'near'>) {
  return <AddPlace {...box} autoFocus near={nearestTo(trip, date)} />;
}

function nearestTo(trip: TripView, date?: IsoDate): Place | undefined {
  const places = trip.items.flatMap((item) => endPlaceOf(item) ?? []);
  return surroundingsOf(trip, date).place ?? places.at(-1);
}

/** The planner needs to know where a day is spent before it can fill it. */
function hasFreeDays(trip: TripView): boolean {
  return daysOf(trip).some(({ items, stays }) => stays.length > 0 && items.length === 0);
}
