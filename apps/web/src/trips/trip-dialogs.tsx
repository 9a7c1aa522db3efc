import type { TripSummary } from '@portolan/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request } from '../api/request';
import { useErrorText } from '../api/use-error-text';
import { Dialog } from '../ui/dialog';
import { InputField } from '../ui/field';
import { tripListQuery } from './trip-queries';
import { useEdit } from './use-edit';

interface TripDialogProps {
  trip: TripSummary;
  onClose: () => void;
}

export function RenameTripDialog({ trip, onClose }: TripDialogProps) {
  const t = useTranslations('trips');
  const { apply, busy, error } = useEdit(trip, onClose);
  const [name, setName] = useState(trip.name);
  const run = () => apply([{ type: 'update-trip', changes: { name } }]);

  return (
    <Dialog
      title={t('renameTitle')}
      submit={{ label: t('rename'), run, busy }}
      error={error}
      onClose={onClose}
    >
      <InputField label={t('name')} value={name} onValue={setName} required />
    </Dialog>
  );
}

export function DeleteTripDialog({ trip, isOpen, onClose }: TripDialogProps & { isOpen: boolean }) {
  const t = useTranslations('trips');
  const errorText = useErrorText();
  const client = useQueryClient();
  const router = useRouter();
  const remove = useMutation({
    mutationFn: () => request('DELETE', `/trips/${trip.id}`),
    async onSuccess() {
      if (isOpen) router.replace('/');
      await client.invalidateQueries(tripListQuery);
    },
  });

  return (
    <Dialog
      title={t('deleteTitle', { name: trip.name })}
      description={t('deleteText')}
      submit={{ label: t('delete'), run: remove.mutate, busy: remove.isPending, danger: true }}
      error={remove.error && errorText(remove.error)}
      onClose={onClose}
    />
  );
}
