import type { Announcements, UniqueIdentifier } from '@dnd-kit/core';
import type { Trip } from '@portolan/contracts';
import { useTranslations } from 'next-intl';
import { useFormats } from '../language/use-formats';
import { type DropTarget, listAt, planDrop } from './plan-drop';
import { targetOf } from './slots';

/** What a drag would do, for the eye and for a screen reader. */
export function useDragWords(trip: Trip) {
  const t = useTranslations('move.drag');
  const formats = useFormats();
  const itemOf = (itemId: UniqueIdentifier) => trip.items.find(({ id }) => id === itemId);

  function hint(itemId: UniqueIdentifier, target: DropTarget): string {
    const item = itemOf(itemId);
    const drop = item && planDrop(trip, item, target);
    if (drop?.outcome !== 'moved') return t(drop?.outcome ?? 'unmoved');
    if (target.date === null) return t('ideas');
    const date = formats.date(target.date);
    return drop.time ? t('at', { date, time: drop.time }) : date;
  }

  function position(itemId: UniqueIdentifier, target: DropTarget): string {
    const next = listAt(trip, target.date).find(({ id }) => id === target.beforeId);
    const where = hint(itemId, target);
    if (next?.id === itemId) return where;
    return next ? t('before', { where, name: next.title }) : t('last', { where });
  }

  const name = (itemId: UniqueIdentifier) => ({ name: itemOf(itemId)?.title ?? '' });
  const announcements: Announcements = {
    onDragStart: ({ active }) => t('pickedUp', name(active.id)),
    onDragOver: ({ active, over }) => (over ? position(active.id, targetOf(over.id)) : undefined),
    onDragEnd: ({ active }) => t('dropped', name(active.id)),
    onDragCancel: ({ active }) => t('putBack', name(active.id)),
  };
  return {
    hint,
    accessibility: { announcements, screenReaderInstructions: { draggable: t('instructions') } },
  };
}
