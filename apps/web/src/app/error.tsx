'use client';

import { useTranslations } from 'next-intl';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

export default function ErrorPage() {
  const t = useTranslations('errors');
  return (
    <main className="flex h-dvh">
      <EmptyState title={t('crashed')} text={t('crashedHint')}>
        <Button onClick={() => location.reload()}>{t('reload')}</Button>
      </EmptyState>
    </main>
  );
}
