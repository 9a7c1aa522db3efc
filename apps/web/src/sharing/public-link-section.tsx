import type { PublicLink } from '@portolan/contracts';
import { useQuery } from '@tanstack/react-query';
import { Globe, Link2Off } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { QueryStatus } from '../api/query-status';
import { request } from '../api/request';
import { useErrorText } from '../api/use-error-text';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Section } from '../ui/section';
import { LinkField } from './link-field';
import { type SharedTrip, useSharingChange } from './shared-trip';

export function PublicLinkSection({ trip }: { trip: SharedTrip }) {
  const t = useTranslations('sharing.public');
  const errorText = useErrorText();
  const path = `/trips/${trip.id}/public-link`;
  const link = useQuery({
    queryKey: ['trip', trip.id, 'public-link'],
    queryFn: () => request<PublicLink>('GET', path),
  });
  const change = useSharingChange(trip.id, (method: 'PUT' | 'DELETE') => request(method, path));
  const url = link.data?.url;

  return (
    <div className="border-t pt-4">
      <Section
        title={t('title')}
        action={
          link.data && (
            <Button size="small" onClick={() => change.mutate(url ? 'DELETE' : 'PUT')}>
              {url ? <Link2Off /> : <Globe />}
              {t(url ? 'revoke' : 'create')}
            </Button>
          )
        }
      >
        <p className="text-[0.8125rem]/5 text-muted">{t('text', { kind: trip.kind })}</p>
        <QueryStatus query={link} waiting={t('loading')} />
        {url && <LinkField label={t('address')} hint={t('revokeHint')} url={url} />}
        {change.error && <Notice tone="error">{errorText(change.error)}</Notice>}
      </Section>
    </div>
  );
}
