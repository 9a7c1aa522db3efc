import type { IsoDate, Item, Place, Trip } from '@portolan/contracts';
import { BedDouble, MapPin, StickyNote, TrainFront } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { RadioGroup } from 'radix-ui';
import { useState } from 'react';
import { useEdit } from '../trips/use-edit';
import { Dialog } from '../ui/dialog';
import {
  type ItemDraft,
  additionOf,
  blankDraft,
  changesBetween,
  draftOf,
  faultyFields,
} from './item-draft';
import { ItemFields } from './item-fields';
import { surroundingsOf } from './surroundings';

const KINDS = [
  ['visit', MapPin],
  ['transport', TrainFront],
  ['stay', BedDouble],
  ['note', StickyNote],
] as const;

interface ItemDialogProps {
  trip: Trip;
  /** The item to change. Without one, a new item is added on `date`. */
  item?: Item;
  date?: IsoDate;
  kind?: Item['kind'];
  place?: Place;
  /** What else a new item starts with. */
  preset?: Partial<ItemDraft>;
  onClose: () => void;
}

export function ItemDialog({
  trip,
  item,
  date = item?.start?.date,
  kind = 'visit',
  place,
  preset,
  onClose,
}: ItemDialogProps) {
  const t = useTranslations('itemForm');
  const locale = navigator.language;
  const { apply, busy, error } = useEdit(trip, onClose);
  const [around] = useState(() => surroundingsOf(trip, date));
  const [original] = useState(() =>
    item
      ? draftOf(item, around, locale)
      : { ...blankDraft(around), kind, ...(place && { place, title: place.name }), ...preset },
  );
  const [draft, setDraft] = useState(original);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const faults = faultyFields(draft, locale);

  function run() {
    setWasSubmitted(true);
    if (faults.length > 0) return;
    if (!item) return apply([additionOf(draft, locale)]);
    const changes = changesBetween(original, draft, locale);
    if (Object.keys(changes).length === 0) onClose();
    else apply([{ type: 'update-item', itemId: item.id, changes }]);
  }

  return (
    <Dialog
      title={item ? t('editTitle', { kind: item.kind }) : t('addTitle')}
      submit={{ label: t(item ? 'save' : 'add'), run, busy }}
      error={wasSubmitted && faults.length > 0 ? t('seeFields') : error}
      onClose={onClose}
    >
      {!item && (
        <RadioGroup.Root
          aria-label={t('kind')}
          value={draft.kind}
          onValueChange={(kind: Item['kind']) => setDraft({ ...draft, kind })}
          className="grid grid-cols-4 gap-2"
        >
          {KINDS.map(([kind, Icon]) => (
            <RadioGroup.Item
              key={kind}
              value={kind}
              className="flex flex-col items-center gap-1 rounded-xl border py-2.5 text-[0.8125rem] font-medium text-muted aria-checked:border-accent aria-checked:bg-accent-soft aria-checked:text-accent"
            >
              <Icon />
              {t(`kinds.${kind}`)}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      )}
      <ItemFields
        draft={draft}
        near={around.place}
        faults={wasSubmitted ? faults : []}
        onDraft={setDraft}
      />
    </Dialog>
  );
}
