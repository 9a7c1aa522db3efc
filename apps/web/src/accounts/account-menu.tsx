import type { Invitation, User } from '@portolan/contracts';
import { useMutation } from '@tanstack/react-query';
import { ChevronsUpDown, LogOut, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { request } from '../api/request';
import { useErrorToast } from '../api/use-error-toast';
import { Menu, MenuItem } from '../ui/menu';
import { InvitationDialog } from './invitation-dialog';

export function AccountMenu({ user }: { user: User }) {
  const t = useTranslations('account');
  const onError = useErrorToast();
  const invite = useMutation({
    mutationFn: () => request<Invitation>('POST', '/invitations'),
    onError,
  });
  const signOut = useMutation({
    mutationFn: () => request('POST', '/auth/logout'),
    onSuccess: () => location.assign('/sign-in'),
    onError,
  });

  return (
    <>
      <Menu
        trigger={
          <button
            aria-label={t('menu', { name: user.name })}
            className="flex w-full items-center gap-2.5 rounded-xl p-2 text-left hover:bg-ink/6"
          >
            <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent uppercase">
              {[...user.name][0]}
            </span>
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">{user.name}</span>
              <span className="block truncate text-xs text-muted">{user.email}</span>
            </span>
            <ChevronsUpDown className="text-muted" />
          </button>
        }
      >
        {user.admin && (
          <MenuItem icon={UserPlus} onSelect={() => invite.mutate()}>
            {t('invite')}
          </MenuItem>
        )}
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate()}>
          {t('signOut')}
        </MenuItem>
      </Menu>
      {invite.data && <InvitationDialog invitation={invite.data} onClose={invite.reset} />}
    </>
  );
}
