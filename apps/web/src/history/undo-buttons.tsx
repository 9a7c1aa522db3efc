import type { TripView } from '@portolan/contracts';
import { Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent } from 'react';
import { IconButton } from '../ui/button';
import { useRevert } from './use-revert';

/** In a field the keys undo typing, and behind a dialog they would change what cannot be seen. */
const HAS_ITS_OWN_KEYS =
  'input:not([type=checkbox], [type=radio]), textarea, [contenteditable], [role=dialog]';

export function UndoButtons({ trip }: { trip: TripView }) {
  return trip.role === 'viewer' ? null : <Buttons trip={trip} />;
}

function Buttons({ trip }: { trip: TripView }) {
  const t = useTranslations('history');
  const { undo, redo } = useRevert(trip.id);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut =
      (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 'z';
    if (!isShortcut || event.repeat || event.defaultPrevented) return;
    if (document.activeElement?.closest(HAS_ITS_OWN_KEYS)) return;
    event.preventDefault();
    if (event.shiftKey && trip.canRedo) redo();
    if (!event.shiftKey && trip.canUndo) undo();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <div className="flex shrink-0">
      <IconButton
        icon={Undo2}
        label={t('undo')}
        title={t('undoKeys')}
        aria-keyshortcuts="Control+Z Meta+Z"
        disabled={!trip.canUndo}
        onClick={() => undo()}
      />
      <IconButton
        icon={Redo2}
        label={t('redo')}
        title={t('redoKeys')}
        aria-keyshortcuts="Control+Shift+Z Meta+Shift+Z"
        disabled={!trip.canRedo}
        onClick={() => redo()}
      />
    </div>
  );
}
