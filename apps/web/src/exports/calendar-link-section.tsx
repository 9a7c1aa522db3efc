import type { CalendarLink } from '@portolan/contracts';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { CalendarSync, Link2Off } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { QueryStatus } from '../api/query-status';
import { request } from '../api/request';
import { useErrorText } from '../api/use-error-text';
import { LinkField } from '../sharing/link-field';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Section } from '../ui/section';

export function CalendarLinkSection({ tripId }: { tripId: string }) {
  const t = useTranslations('exports.subscription');
  const errorText = useErrorText();
  const client = useQueryClient();
  const path = `/trips/${tripId}/calendar-link`;
  const queryKey = ['trip', tripId, 'calendar-link'];
  const link = useQuery({ queryKey, queryFn: () => request<CalendarLink>('GET', path) });
  const change = useMutation({
    mutationFn: (method: 'PUT' | 'DELETE') => request(method, path),
    onSettled: () => client.invalidateQueries({ queryKey }),
  });
  const url = link.data?.url;

  return (
    <div className="border-t pt-4">
      <Section
        title={t('title')}
        action={
          link.data && (
            <Button
              size="small"
              className="shrink-0"
              onClick={() => change.mutate(url ? 'DELETE' : 'PUT')}
            >
              {url ? <Link2Off /> : <CalendarSync />}
              {t(url ? 'revoke' : 'make')}
            </Button>
          )
        }
      >
        <p className="text-[0.8125rem]/5 text-muted">{t('text')}</p>
        <QueryStatus query={link} waiting={t('loading')} />
        {url && <LinkField label={t('address')} hint={t('hint')} url={url} />}
        {change.error && <Notice tone="error">{errorText(change.error)}</Notice>}
      </Section>
    </div>
  );
}
