import type { Picture, TripPage, TripView } from '@portolan/contracts';
import { type QueryClient, infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { request } from '../api/request';

const PICTURE_POLL_MS = 2000;

const isPending = (picture: Picture | undefined) => picture?.status === 'pending';

export const tripListQuery = infiniteQueryOptions({
  queryKey: ['trips'],
  queryFn: ({ pageParam }) => request<TripPage>('GET', `/trips${pageParam}`),
  initialPageParam: '',
  getNextPageParam: ({ next }) => next && `?${new URLSearchParams({ cursor: next })}`,
  refetchInterval: ({ state }) =>
    state.data?.pages.some(({ items }) => items.some(({ picture }) => isPending(picture)))
      ? PICTURE_POLL_MS
      : false,
});

export const tripQuery = (tripId: string) =>
  queryOptions({
    queryKey: ['trip', tripId],
    queryFn: () => request<TripView>('GET', `/trips/${tripId}`),
  });

export const pictureQuery = (tripId: string) =>
  queryOptions({
    queryKey: ['picture', tripId],
    queryFn: () => request<Picture>('GET', `/trips/${tripId}/picture`),
    refetchInterval: ({ state }) => isPending(state.data) && PICTURE_POLL_MS,
  });

/** Takes in a trip that the server has just answered with. */
export async function rememberTrip(client: QueryClient, trip: TripView): Promise<void> {
  const { queryKey } = tripQuery(trip.id);
  // A read that began before the change would put the old version back.
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, trip);
  refreshSummary(client, trip.id);
}

export function refreshTrip(client: QueryClient, tripId: string): void {
  void client.invalidateQueries(tripQuery(tripId));
  refreshSummary(client, tripId);
}

/** The trip's row in the list, and its picture, which may be drawn from its route. */
export function refreshSummary(client: QueryClient, tripId: string): void {
  void client.invalidateQueries({ queryKey: tripListQuery.queryKey });
  void client.invalidateQueries({ queryKey: pictureQuery(tripId).queryKey });
}
