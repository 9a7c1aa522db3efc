import { type Item, type NewItem, addInPlace, endPlaceOf, startPlaceOf } from '@portolan/contracts';
import { ArrowUpRight, Check, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useErrorToast } from '../api/use-error-toast';
import { useItemWords } from '../language/use-item-words';
import { usePlanView } from '../plan/plan-view';
import { useTripChange } from '../trips/use-trip-change';
import { Button, buttonStyle } from '../ui/button';
import { OutsideLink } from '../ui/outside-link';
import { useToast } from '../ui/toasts';

interface OfferActionsProps {
  /** What adding it puts in the itinerary, as one step to undo. */
  items: readonly NewItem[];
  addLabel?: 'add' | 'addToDay';
  link?: string;
  linkLabel: 'book' | 'more';
  /** The price, or small print, which shares the line. */
  children?: ReactNode;
}

export function OfferActions({
  items,
  addLabel = 'add',
  link,
  linkLabel,
  children,
}: OfferActionsProps) {
  const t = useTranslations('sources');
  const { trip } = usePlanView();
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-1 gap-y-1.5">
      <div className="min-w-0 grow *:text-left empty:hidden">{children}</div>
      <div className="flex gap-1">
        {link && (
          <OutsideLink href={link} className={buttonStyle('quiet', 'small')}>
            {t(linkLabel)}
            <ArrowUpRight />
          </OutsideLink>
        )}
        {trip && trip.role !== 'viewer' && (
          <AddButton tripId={trip.id} label={addLabel} items={items} present={trip.items} />
        )}
      </div>
    </div>
  );
}

function AddButton({
  tripId,
  label,
  items,
  present,
}: {
  tripId: string;
  label: 'add' | 'addToDay';
  items: readonly NewItem[];
  present: readonly Item[];
}) {
  const t = useTranslations('searches');
  const edit = useTripChange(tripId, 'edits');
  const toast = useToast();
  const onError = useErrorToast();
  const worded = useItemWords();
  const name = items.map(worded)[0]?.title ?? '';
  const isAdded = items.every((item) =>
    present.some((other) => isSame({ ...item, id: '' }, other)),
  );

  function add() {
    const operations = addInPlace(present, items);
    const replaces = operations.some(({ type }) => type === 'remove-item');
    const done = replaces ? 'addedInPlace' : items[0]?.start ? 'added' : 'addedAsIdea';
    edit.mutateAsync({ operations }).then(() => toast(t(done, { name })), onError);
  }
  return (
    <Button size="small" disabled={isAdded || edit.isPending} onClick={add}>
      {isAdded ? <Check /> : <Plus />}
      {t(isAdded ? 'inTrip' : label)}
      <span className="sr-only">: {name}</span>
    </Button>
  );
}

/** An idea is already there on whatever day it has since been given. */
function isSame(offered: Item, other: Item): boolean {
  const spotsOf = (item: Item) =>
    [startPlaceOf(item), endPlaceOf(item)].map((place) => `${place?.lat},${place?.lon}`).join();
  const { start, quote } = offered;
  const isSameTime =
    !start || (start.date === other.start?.date && start.time === other.start.time);
  return (
    isSameTime &&
    spotsOf(offered) === spotsOf(other) &&
    (!quote || quote.offerId === other.quote?.offerId)
  );
}
