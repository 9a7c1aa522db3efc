import type { TripPage, TripView } from '@portolan/contracts';
import { type QueryClient, infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { request } from '../api/request';

export const tripListQuery = infiniteQueryOptions({
  queryKey: ['trips'],
  queryFn: ({ pageParam }) => request<TripPage>('GET', `/trips${pageParam}`),
  initialPageParam: '',
  getNextPageParam: ({ next }) => next && `?${new URLSearchParams({ cursor: next })}`,
});

export const tripQuery = (tripId: string) =>
  queryOptions({
    queryKey: ['trip', tripId],
    queryFn: () => request<TripView>('GET', `/trips/${tripId}`),
  });

/** Takes in a trip that the server has just answered with. */
export async function rememberTrip(client: QueryClient, trip: TripView): Promise<void> {
  const { queryKey } = tripQuery(trip.id);
  // A read that began before the change would put the old version back.
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, trip);
  void client.invalidateQueries(tripListQuery);
}

export function refreshTrip(client: QueryClient, tripId: string): void {
  void client.invalidateQueries(tripQuery(tripId));
  void client.invalidateQueries(tripListQuery);
}
