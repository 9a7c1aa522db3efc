import type { ConnectionInput, Provider } from '@portolan/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { profileQuery } from '../../accounts/profile';
import { request } from '../../api/request';
import { useErrorText } from '../../api/use-error-text';
import { ConnectionFields, connectionDraftOf, connectionOf } from '../../models/connection-fields';
import { modelsQuery, providersQuery } from '../../models/provider-queries';
import { Dialog } from '../../ui/dialog';

interface ConnectionDialogProps {
  provider: Provider;
  onClose: () => void;
}

export function ConnectDialog({
  provider,
  onConnected,
  onClose,
}: ConnectionDialogProps & { onConnected: () => void }) {
  const t = useTranslations('assistantSettings');
  const [draft, setDraft] = useState(connectionDraftOf(provider.connection));
  const { apply, busy, error } = useConnectionChange(provider, () => {
    onClose();
    onConnected();
  });
  return (
    <Dialog
      title={provider.name}
      description={t('privacy')}
      submit={{
        label: t(provider.connection ? 'save' : 'connect'),
        run: () => apply(connectionOf(draft)),
        busy,
      }}
      error={error}
      onClose={onClose}
    >
      <ConnectionFields
        provider={provider}
        stored={provider.connection}
        value={draft}
        onValue={setDraft}
      />
    </Dialog>
  );
}

export function DisconnectDialog({ provider, onClose }: ConnectionDialogProps) {
  const t = useTranslations('assistantSettings');
  const { apply, busy, error } = useConnectionChange(provider, onClose);
  return (
    <Dialog
      title={t('removeTitle', { provider: provider.name })}
      description={t('removeText')}
      submit={{ label: t('remove'), run: () => apply(undefined), busy, danger: true }}
      error={error}
      onClose={onClose}
    />
  );
}

/** Stores a connection or, given none, removes it. */
function useConnectionChange({ id }: Provider, onDone: () => void) {
  const client = useQueryClient();
  const errorText = useErrorText();
  const change = useMutation({
    mutationFn: (connection: ConnectionInput | undefined) =>
      request(connection ? 'PUT' : 'DELETE', `/chat/providers/${id}/connection`, connection),
    async onSuccess() {
      client.removeQueries(modelsQuery(id));
      await Promise.all([
        client.invalidateQueries(providersQuery),
        client.invalidateQueries(profileQuery),
      ]);
    },
  });
  return {
    apply: (connection: ConnectionInput | undefined) =>
      change.mutate(connection, { onSuccess: onDone }),
    busy: change.isPending,
    error: change.error && errorText(change.error),
  };
}
