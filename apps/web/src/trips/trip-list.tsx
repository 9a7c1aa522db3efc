import type { TripSummary } from '@portolan/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Pencil, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useParams } from 'next/navigation';
import { useState } from 'react';
import { QueryStatus } from '../api/query-status';
import { useFormats } from '../language/use-formats';
import { Button } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { DeleteTripDialog, RenameTripDialog } from './trip-dialogs';
import { tripListQuery } from './trip-queries';

export function TripList({ onNavigate }: { onNavigate?: () => void }) {
  const t = useTranslations('trips');
  const list = useInfiniteQuery(tripListQuery);
  if (!list.data) return <QueryStatus query={list} waiting={t('loading')} />;

  const trips = list.data.pages.flatMap((page) => page.items);
  if (trips.length === 0) return <p className="px-3 py-1 text-muted">{t('none')}</p>;
  return (
    <>
      <ul className="space-y-0.5">
        {trips.map((trip) => (
          <TripRow key={trip.id} trip={trip} onNavigate={onNavigate} />
        ))}
      </ul>
      {list.hasNextPage && (
        <Button variant="quiet" size="small" onClick={() => void list.fetchNextPage()}>
          {t('more')}
        </Button>
      )}
    </>
  );
}

function TripRow({ trip, onNavigate }: { trip: TripSummary; onNavigate?: () => void }) {
  const t = useTranslations();
  const formats = useFormats();
  const isOpen = useParams().tripId === trip.id;
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <li
      className={clsx(
        'flex items-center rounded-xl pr-1',
        isOpen ? 'bg-surface shadow-card' : 'hover:bg-ink/6',
      )}
    >
      <Link
        href={`/trips/${trip.id}`}
        prefetch={false}
        onClick={onNavigate}
        aria-current={isOpen ? 'page' : undefined}
        className="min-w-0 flex-1 rounded-xl py-2 pl-3"
      >
        <span className="block truncate font-medium">{trip.name}</span>
        <span className="block truncate text-xs text-muted">
          {trip.start ? formats.dates(trip.start, trip.end, 'numeric') : t('trips.undated')}
        </span>
      </Link>
      <Menu label={t('common.actionsFor', { name: trip.name })}>
        <MenuItem icon={Pencil} onSelect={() => setDialog('rename')}>
          {t('trips.rename')}
        </MenuItem>
        <MenuItem icon={Trash2} danger onSelect={() => setDialog('delete')}>
          {t('common.delete')}
        </MenuItem>
      </Menu>
      {dialog === 'rename' && <RenameTripDialog trip={trip} onClose={close} />}
      {dialog === 'delete' && <DeleteTripDialog trip={trip} isOpen={isOpen} onClose={close} />}
    </li>
  );
}
