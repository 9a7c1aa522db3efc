import type { User } from '@portolan/contracts';
import clsx from 'clsx';
import { Bookmark, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { AccountMenu } from '../accounts/account-menu';
import { TripList } from '../trips/trip-list';
import { buttonStyle } from '../ui/button';
import { Wordmark } from '../ui/wordmark';

export function Sidebar({ user, onNavigate }: { user: User; onNavigate?: () => void }) {
  const t = useTranslations();
  const showsSaved = usePathname() === '/saved';
  return (
    <nav aria-label={t('trips.title')} className="flex h-full flex-col gap-2 bg-sunken p-3">
      <div className="px-2 pt-1 pb-3">
        <Wordmark />
      </div>
      <Link href="/" onClick={onNavigate} className={clsx(buttonStyle(), 'shrink-0')}>
        <Plus />
        {t('trips.new')}
      </Link>
      <h2 className="px-3 pt-4 eyebrow">{t('trips.title')}</h2>
      <div className="-m-1 min-h-0 flex-1 overflow-y-auto p-1">
        <TripList onNavigate={onNavigate} />
      </div>
      <Link
        href="/saved"
        onClick={onNavigate}
        aria-current={showsSaved ? 'page' : undefined}
        className={clsx(
          'flex items-center gap-2.5 rounded-xl px-4 py-2.5 font-medium',
          showsSaved ? 'bg-surface shadow-card' : 'hover:bg-ink/6',
        )}
      >
        <Bookmark className="text-muted" />
        {t('saved.title')}
      </Link>
      <AccountMenu user={user} onNavigate={onNavigate} />
    </nav>
  );
}
