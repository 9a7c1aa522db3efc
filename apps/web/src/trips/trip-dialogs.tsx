import { MAX_LABEL_LENGTH, type Trip } from '@portolan/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { sessionQuery } from '../accounts/session';
import { request } from '../api/request';
import { useErrorText } from '../api/use-error-text';
import { Dialog } from '../ui/dialog';
import { InputField } from '../ui/field';
import { useToast } from '../ui/toasts';
import { useDropTrip } from './use-drop-trip';
import { useEdit } from './use-edit';

interface TripDialogProps {
  trip: Pick<Trip, 'id' | 'kind' | 'version' | 'name'>;
  onClose: () => void;
}

export function RenameTripDialog({ trip, onClose }: TripDialogProps) {
  const t = useTranslations('trips');
  const { apply, busy, error } = useEdit(trip, onClose);
  const [name, setName] = useState(trip.name);
  const run = () => apply([{ type: 'update-trip', changes: { name } }]);

  return (
    <Dialog
      title={t('renameTitle', { kind: trip.kind })}
      submit={{ label: t('rename'), run, busy }}
      error={error}
      onClose={onClose}
    >
      <InputField
        label={t('name')}
        maxLength={MAX_LABEL_LENGTH}
        value={name}
        onValue={setName}
        required
      />
    </Dialog>
  );
}

export function LeaveTripDialog({ trip, onClose }: TripDialogProps) {
  const t = useTranslations('trips');
  const errorText = useErrorText();
  const toast = useToast();
  const drop = useDropTrip();
  const userId = useQuery(sessionQuery).data?.user?.id;
  const leave = useMutation({
    mutationFn: () => request('DELETE', `/trips/${trip.id}/members/${userId}`),
    onSuccess() {
      toast(t('left', { name: trip.name }));
      return drop(trip);
    },
  });

  return (
    <Dialog
      title={t('leaveTitle', { name: trip.name })}
      description={t('leaveText')}
      submit={{ label: t('leave'), run: leave.mutate, busy: leave.isPending, danger: true }}
      error={leave.error && errorText(leave.error)}
      onClose={onClose}
    />
  );
}
