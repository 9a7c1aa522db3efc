import type { TripSummary } from '@portolan/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Ellipsis, Paintbrush, Pencil, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useParams } from 'next/navigation';
import { useState } from 'react';
import { QueryStatus } from '../api/query-status';
import { useFormats } from '../language/use-formats';
import { Backdrop, ON_PICTURE, PictureLabel } from '../pictures/backdrop';
import { RepaintDialog } from '../pictures/repaint-dialog';
import { Button, IconButton } from '../ui/button';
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
      <ul className="space-y-2">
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
  const [dialog, setDialog] = useState<'rename' | 'repaint' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <li
      className={clsx(
        ON_PICTURE,
        'flex items-center rounded-xl pr-1 ring-offset-2 ring-offset-sunken transition',
        isOpen ? 'ring-2 ring-accent' : 'ring-line-strong hover:ring-2',
      )}
    >
      <Backdrop picture={trip.picture} />
      <Link
        href={`/trips/${trip.id}`}
        prefetch={false}
        onClick={onNavigate}
        aria-current={isOpen ? 'page' : undefined}
        className="min-w-0 flex-1 rounded-xl py-2.5 pl-3"
      >
        <span className="block truncate font-medium">{trip.name}</span>
        <span className="flex gap-2 text-xs text-on-shade/90">
          <span className="truncate">
            {trip.start ? formats.dates(trip.start, trip.end, 'numeric') : t('trips.undated')}
          </span>
          <PictureLabel picture={trip.picture} short />
        </span>
      </Link>
      <Menu
        trigger={
          <IconButton
            icon={Ellipsis}
            label={t('common.actionsFor', { name: trip.name })}
            className="text-on-shade! hover:bg-on-shade/15!"
          />
        }
      >
        <MenuItem icon={Pencil} onSelect={() => setDialog('rename')}>
          {t('trips.rename')}
        </MenuItem>
        {trip.role !== 'viewer' && (
          <MenuItem icon={Paintbrush} onSelect={() => setDialog('repaint')}>
            {t('picture.repaint.title')}
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onSelect={() => setDialog('delete')}>
          {t('common.delete')}
        </MenuItem>
      </Menu>
      {dialog === 'rename' && <RenameTripDialog trip={trip} onClose={close} />}
      {dialog === 'repaint' && <RepaintDialog tripId={trip.id} onClose={close} />}
      {dialog === 'delete' && <DeleteTripDialog trip={trip} isOpen={isOpen} onClose={close} />}
    </li>
  );
}
