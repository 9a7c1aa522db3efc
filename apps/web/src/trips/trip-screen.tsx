'use client';

import { useQuery, useQueryClient } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useMemo, useState } from 'react';
import { profileQuery } from '../accounts/profile';
import { QueryStatus } from '../api/query-status';
import { problemOf } from '../api/request';
import { ConversationPane } from '../conversation/conversation-pane';
import { CopilotProvider } from '../conversation/copilot-provider';
import { latestPlanText, planIn } from '../conversation/history';
import { openingRequests } from '../conversation/opening-requests';
import { useConversation } from '../conversation/use-conversation';
import { providersQuery } from '../models/provider-queries';
import { PlanPane } from '../plan/plan-pane';
import { PlanViewContext, hasItinerary, usePlanViewState } from '../plan/plan-view';
import { type Pane, Panes } from '../shell/panes';
import { buttonStyle } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { refreshTrip, tripQuery } from './trip-queries';

export function TripScreen({ tripId }: { tripId: string }) {
  return (
    <CopilotProvider>
      <TripPanes tripId={tripId} />
    </CopilotProvider>
  );
}

function TripPanes({ tripId }: { tripId: string }) {
  const t = useTranslations();
  const client = useQueryClient();
  const conversation = useConversation(tripId, () => {
    refreshTrip(client, tripId);
    // A turn may learn a preference, and counts towards the shared model's allowance.
    void client.invalidateQueries(profileQuery);
    void client.invalidateQueries(providersQuery);
  });
  // A new trip does not exist until its first run has begun.
  const [isNew] = useState(() => openingRequests.has(tripId));
  const query = useQuery({ ...tripQuery(tripId), enabled: !isNew || conversation.hasTrip });
  const trip = query.data;

  const planText = latestPlanText(conversation.entries);
  const plan = useMemo(() => (planText ? planIn(planText) : undefined), [planText]);
  const [pane, setPane] = useState<Pane>();
  const planView = usePlanViewState(trip, plan, () => setPane('plan'));

  if (problemOf(query.error)?.status === 404) return <MissingTrip />;
  return (
    <PlanViewContext value={planView}>
      <Panes
        title={trip?.name ?? (isNew ? t('trips.new') : '')}
        shown={pane ?? (hasItinerary(trip) ? 'plan' : 'main')}
        onShow={setPane}
        main={{
          label: t('conversation.title'),
          icon: MessageCircle,
          content: <ConversationPane conversation={conversation} hasPlan={plan !== undefined} />,
        }}
        plan={
          trip || isNew ? (
            <PlanPane trip={trip} plan={plan} />
          ) : (
            <QueryStatus query={query} waiting={t('plan.loading')} />
          )
        }
      />
    </PlanViewContext>
  );
}

function MissingTrip() {
  const t = useTranslations('trips');
  return (
    <EmptyState title={t('missing')} text={t('missingHint')}>
      <Link href="/" className={buttonStyle('primary')}>
        {t('planAnother')}
      </Link>
    </EmptyState>
  );
}
