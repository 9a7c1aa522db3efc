import type { Trip } from '@portolan/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { pathOf } from './trip-path';
import { tripListQuery, tripQuery } from './trip-queries';

/** Takes a trip that was deleted or left off the screen and out of the lists. */
export function useDropTrip() {
  const client = useQueryClient();
  const router = useRouter();
  return (trip: Pick<Trip, 'id' | 'kind'>) => {
    if (location.pathname === pathOf(trip)) router.replace('/');
    void client.invalidateQueries({ queryKey: tripQuery(trip.id).queryKey, refetchType: 'none' });
    return client.invalidateQueries({ queryKey: tripListQuery.queryKey });
  };
}
