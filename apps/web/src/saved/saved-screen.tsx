'use client';

import type { SavedScenario, TripView } from '@portolan/contracts';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Bookmark, BookmarkX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { QueryStatus } from '../api/query-status';
import { request } from '../api/request';
import { useErrorToast } from '../api/use-error-toast';
import { MapLayout } from '../map/map-layout';
import { ScenarioDetail } from '../scenarios/scenario-detail';
import { ScenarioTile } from '../scenarios/scenario-tile';
import { type Pane, Panes } from '../shell/panes';
import { rememberTrip } from '../trips/trip-queries';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { savedQuery, useSavedChange } from './saved-scenarios';

export function SavedScreen() {
  const t = useTranslations('saved');
  const list = useQuery(savedQuery);
  const [pane, setPane] = useState<Pane>('main');
  const [openId, setOpenId] = useState<string>();
  const all = list.data?.items ?? [];
  const open = all.find(({ id }) => id === openId) ?? all[0];

  const tiles = (
    <div className="@container relative overflow-y-auto p-4 sm:p-6">
      <ul aria-label={t('title')} className="grid gap-3 @md:grid-cols-2">
        {all.map((saved) => (
          <ScenarioTile
            key={saved.id}
            scenario={saved.scenario}
            title={saved.name}
            badge={saved.name.includes(saved.scenario.label) ? undefined : saved.scenario.label}
            isOpen={saved === open}
            onOpen={() => {
              setOpenId(saved.id);
              setPane('plan');
            }}
          />
        ))}
      </ul>
    </div>
  );
  const placeholder = list.data ? (
    <EmptyState title={t('empty')} text={t('emptyHint')} />
  ) : (
    <QueryStatus query={list} waiting={t('loading')} />
  );

  return (
    <Panes
      title={t('title')}
      shown={pane}
      onShow={setPane}
      main={{ label: t('title'), icon: Bookmark, content: open ? tiles : placeholder }}
      plan={
        <MapLayout route={open?.scenario}>
          {open && (
            <ScenarioDetail key={open.id} scenario={open.scenario}>
              <Actions saved={open} />
            </ScenarioDetail>
          )}
        </MapLayout>
      }
    />
  );
}

function Actions({ saved }: { saved: SavedScenario }) {
  const t = useTranslations();
  const client = useQueryClient();
  const router = useRouter();
  const change = useSavedChange();
  const [isConfirming, setIsConfirming] = useState(false);
  const choose = useMutation({
    mutationFn: () => request<TripView>('POST', `/saved-scenarios/${saved.id}/choose`),
    async onSuccess(trip) {
      await rememberTrip(client, trip);
      router.push(`/trips/${trip.id}`);
    },
    onError: useErrorToast(),
  });

  return (
    <>
      <Button onClick={() => setIsConfirming(true)}>
        <BookmarkX />
        {t('saved.forget')}
      </Button>
      <Button
        variant="primary"
        disabled={choose.isPending || choose.isSuccess}
        onClick={() => choose.mutate()}
      >
        {t('scenario.choose')}
      </Button>
      {isConfirming && (
        <Dialog
          title={t('saved.forgetTitle', { name: saved.name })}
          description={t('saved.forgetText')}
          submit={{
            label: t('saved.forget'),
            run: () => change.mutate({ forget: saved.id }),
            busy: change.isPending,
            danger: true,
          }}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </>
  );
}
