import { type TripView, personKey } from '@portolan/contracts';
import { useQuery } from '@tanstack/react-query';
import { sessionQuery } from '../accounts/session';
import { usePeople } from '../sharing/members';
import type { Party } from './new-expenses';

/** Everyone who could share an expense, once each, beginning with whoever is signed in. */
export function useParty(trip: TripView): Party {
  const me = useQuery(sessionQuery).data?.user?.name ?? '';
  const names = [me, ...usePeople(trip)].filter(Boolean);
  return {
    me,
    people: [...Map.groupBy(names, personKey).values()].flatMap(([name]) => name ?? []),
  };
}
