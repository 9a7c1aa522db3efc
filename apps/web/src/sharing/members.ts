import type { MemberList, Trip } from '@portolan/contracts';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { request } from '../api/request';

export const membersQuery = (tripId: string) =>
  queryOptions({
    queryKey: ['trip', tripId, 'members'],
    queryFn: () => request<MemberList>('GET', `/trips/${tripId}/members`),
  });

/** Everyone a trip names, members first. Participants and payers need no account. */
export function usePeople(trip: Pick<Trip, 'id' | 'items' | 'expenses'>): string[] {
  const members = useQuery(membersQuery(trip.id)).data?.items ?? [];
  return [
    ...new Set([
      ...members.map(({ name }) => name),
      ...trip.items.flatMap(({ participants = [] }) => participants),
      ...trip.expenses.flatMap(({ paidBy, split }) => [
        paidBy,
        ...split.map(({ person }) => person),
      ]),
    ]),
  ];
}
