import type { Invitation } from '@portolan/contracts';
import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useFormats } from '../language/use-formats';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { InputField } from '../ui/field';

interface InvitationDialogProps {
  invitation: Invitation;
  onClose: () => void;
}

export function InvitationDialog({ invitation, onClose }: InvitationDialogProps) {
  const t = useTranslations('invitation');
  const formats = useFormats();
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(invitation.url) });
  return (
    <Dialog
      title={t('title')}
      description={t('text', { date: formats.date(invitation.expiresAt.slice(0, 10)) })}
      error={copy.isError ? t('copyFailed') : null}
      onClose={onClose}
    >
      <InputField
        label={t('link')}
        value={invitation.url}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      {/* Browsers offer no clipboard over plain http. */}
      {isSecureContext && (
        <Button size="small" onClick={() => copy.mutate()}>
          {copy.isSuccess ? <Check /> : <Copy />}
          {t(copy.isSuccess ? 'copied' : 'copy')}
        </Button>
      )}
    </Dialog>
  );
}
